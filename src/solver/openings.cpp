#include <fmt/core.h>

#include <algorithm>

#include "chomp/box.hpp"
#include "chomp/error.hpp"
#include "engines/block/box_outcomes.hpp"
#include "engines/block/outcome_table.hpp"
#include "engines/disk/scan.hpp"
#include "rules/winning_bites.hpp"
#include "solver/boards.hpp"
#include "solver/thin_openings.hpp"

namespace chomp {
namespace {

std::string name_of(Box box) { return fmt::format("{}x{}", box.rows, box.cols); }

SievePlan plan_openings(Box box, const Budget& budget) {
  SievePlan plan = plan_outcomes(Position::rectangle(sieved_box(box)), budget, name_of(box));
  if (auto& refusal = plan.estimate.refusal;
      refusal && !plan.shape.empty() &&
      plan.estimate.memory_bytes > static_cast<double>(budget.memory_bytes()))
    *refusal += "; 'chomp table build' solves on disk, for --table";
  return plan;
}

std::optional<PlanePlan> plan_planes_if_better(Box box, const Budget& budget) {
  // Up to here the block sieve is slower at every size, and its refusals point to tables that are too.
  constexpr std::int64_t kRowsAlwaysInPlanes = 5;
  const Position flat = Position::rectangle(lying_flat(box));
  if (!suits_planes(flat)) return std::nullopt;
  PlanePlan plan = plan_planes(flat, budget, name_of(box));
  if (flat.rows() <= kRowsAlwaysInPlanes || is_preferred(plan.estimate, plan_openings(box, budget).estimate))
    return plan;
  return std::nullopt;
}

/// `is_p` answers for the box lying flat.
BoxOpenings openings_from(Box box, std::uint64_t p_positions, const FlatBoxOutcomes::IsP& is_p,
                          const Budget& budget) {
  return {.positions = Ranking(to_rows(Position::rectangle(lying_flat(box)))).size() - 1,
          .p_positions = p_positions,
          .boards = all_boards(box, budget, [&](Box board) {
            std::vector<Bite> openings;
            for_each_winning_bite(to_rows(Position::rectangle(board)), is_p, [&](Level row, int length) {
              openings.push_back({.row = static_cast<std::int64_t>(row) + 1, .column = length + 1});
            });
            return openings;
          })};
}

/// From answers for the sieved_box().
BoxOpenings openings_by_symmetry(Box box, const FlatBoxOutcomes::IsP& is_p,
                                 const std::function<std::uint64_t(int)>& count_p, const Budget& budget) {
  const FlatBoxOutcomes outcomes(lying_flat(box), is_p);
  return openings_from(
      box, outcomes.p_positions(count_p), [&](std::span<const int> rows) { return outcomes.is_p(rows); },
      budget);
}

bool is_stored(Box box, const Context& context) {
  return context.table && context.table->holds(sieved_box(box));
}

BoxOpenings stored_openings(Box box, const Budget& budget) {
  TableReader reader(budget.context());
  const auto is_p = [&](std::span<const int> rows) { return reader.is_p(rows); };
  // Where the table has both halves of a square, each board is read from its own.
  if (const Box flat = lying_flat(box); reader.table().holds(flat))
    return openings_from(box, count_stored_losses(reader, flat, budget), is_p, budget);
  const auto count_p = [&](int width) {
    return count_stored_losses(reader, {.rows = box.rows - 1, .cols = width}, budget);
  };
  return openings_by_symmetry(box, is_p, count_p, budget);
}

}  // namespace

Estimate estimate_openings(Box box, const Context& context) {
  const Budget budget(context);
  const Position flat = Position::rectangle(lying_flat(box));
  if (flat.rows() <= 2) return estimate_two_row_openings(box, budget);
  const auto cells = static_cast<double>(flat.cells());
  if (is_stored(box, context)) return estimate_look_ups(cells * cells / 8);
  if (flat.rows() == 3) return estimate_three_row_box(box, budget);
  if (const auto plan = plan_planes_if_better(box, budget)) return plan->estimate;
  return plan_openings(box, budget).estimate;
}

BoxOpenings solve_openings(Box box, const Context& context) {
  const Budget budget(context);
  const std::int64_t side = Position::rectangle(lying_flat(box)).rows();
  if (side <= 2) return two_row_openings(box, budget);
  if (is_stored(box, context)) return stored_openings(box, budget);
  if (side == 3) return three_row_openings(box, solve_three_row_box(box, budget), budget);
  if (const auto plan = plan_planes_if_better(box, budget)) return plane_openings(box, *plan, budget);
  const OutcomeTable table(plan_openings(box, budget), budget);
  return openings_by_symmetry(
      box, [&](std::span<const int> rows) { return table.is_p(rows); },
      [&](int width) { return table.count_p(width); }, budget);
}

}  // namespace chomp
