#include "solver/grundy_list.hpp"

#include "solver/solid_solves.hpp"

namespace chomp {
namespace {

/// With rows as the stacks, the table is in the order of the list.
SolidPlan plan_by_rows(Box box, const Budget& budget) {
  const Solid solid(Cell{box.rows, box.cols});
  return plan_solid(SolidValue::kGrundy, solid, solid_name(solid), budget);
}

}  // namespace

Estimate estimate_list_by_grundy(Box box, const Context& context) {
  return plan_by_rows(box, Budget(context)).estimate;
}

void list_by_grundy(Box box, int value, const ListOptions& options, const ListVisit& visit,
                    const Context& context) {
  const Budget budget(context);
  const SolidValues table(plan_by_rows(box, budget), budget);
  const Ranking ranking(to_rows(Position::rectangle(box)));
  Outlet outlet(box, options, visit, budget, ranking.size());
  const Outcome outcome = value == 0 ? Outcome::kP : Outcome::kN;
  Rows rows(ranking.levels());
  for (std::uint64_t rank = 1; rank < ranking.size() && options.outcome.value_or(outcome) == outcome;
       ++rank) {
    if (rank % kTickEvery == 0) outlet.tick(rank);
    if (table.at_rank(rank) != value) continue;
    ranking.unrank(rank, rows);
    if (!outlet.offer(rows, outcome, std::nullopt)) return;
  }
  outlet.tick(ranking.size());
}

}  // namespace chomp
