#include "chomp/cells.hpp"

#include <algorithm>
#include <numeric>

#include "engines/cells/cell_sieve.hpp"
#include "rules/known_losses.hpp"
#include "solver/length_census.hpp"
#include "solver/outlet.hpp"

namespace chomp {
namespace {

Box square(int cells) { return {.rows = cells, .cols = cells}; }

/// The plan is checked first, since a refused one may be for any number of cells.
std::vector<Rows> known_within(const CellPlan& plan, const Known& known) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  return known_within_cells(known, plan.cells);
}

CellPlan plan_with_all_threads(int cells, bool with_lengths, const Budget& budget) {
  return plan_cells(cells, with_lengths, budget, budget.threads());
}

CellPlan plan_list(int cells, const ListOptions& options, const Budget& budget) {
  check_filters(options);
  return plan_cells(cells, !options.outcome_only, budget, 1);
}

}  // namespace

Estimate estimate_count_by_cells(int cells, const Context& context) {
  return plan_with_all_threads(cells, false, Budget(context)).estimate;
}

std::vector<std::uint64_t> count_by_cells(int cells, const Context& context) {
  const Budget budget(context);
  const CellTally tally = sieve_cells(plan_with_all_threads(cells, false, budget), {}, nullptr, budget);
  return {tally.p_positions.begin() + 1, tally.p_positions.end()};
}

Estimate estimate_lengths_by_cells(int cells, const Context& context) {
  return plan_with_all_threads(cells, true, Budget(context)).estimate;
}

CellLengths solve_lengths_by_cells(int cells, const Known& known, const Context& context) {
  const Budget budget(context);
  const CellPlan plan = plan_with_all_threads(cells, true, budget);
  const std::vector<Rows> lost_at_once = known_within(plan, known);
  const CellRanking ranking(cells);
  const auto position_at = [&](std::uint64_t rank) {
    Rows rows(ranking.levels());
    ranking.unrank(rank, rows);
    return to_position(rows);
  };
  std::vector censuses(plan.threads, LengthCensus<std::uint8_t>(position_at));
  const CellTally tally = sieve_cells(
      plan, lost_at_once,
      [&](const CellBlock& block) { censuses[block.thread].add(block.first_rank, block.scores()); }, budget);

  BoxLengths all = LengthCensus<std::uint8_t>::sum(censuses).result(square(cells));
  CellLengths result{.histogram = std::move(all.histogram),
                     .longest = std::move(all.longest),
                     .short_losses = std::move(all.short_losses)};
  for (const auto [length, rank] : std::span(tally.longest).subspan(1))
    result.longest_by_cells.push_back({.length = length, .example = position_at(rank)});
  return result;
}

Estimate estimate_list_by_cells(int cells, const ListOptions& options, const Context& context) {
  return plan_list(cells, options, Budget(context)).estimate;
}

void list_by_cells(int cells, const ListOptions& options,
                   const std::function<bool(const ListedPosition&)>& visit, const Context& context) {
  const Budget budget(context);
  const CellPlan plan = plan_list(cells, options, budget);
  const std::vector<Rows> lost_at_once = known_within(plan, options.known);
  const CellRanking ranking(cells);
  Outlet outlet(square(cells), options, visit, budget, ranking.size());
  RankLister<CellRanking, std::uint8_t> lister(ranking, options, outlet);
  std::uint64_t listed = 0;
  const auto list_block = [&](const CellBlock& block) {
    listed = block.first_rank + block.size;
    if (plan.with_lengths) return lister.offer_scores(block.first_rank, block.scores());
    return lister.offer_outcomes(block.first_rank, block.size, std::bind_front(&CellBlock::is_p, &block));
  };
  sieve_cells_in_order(plan, lost_at_once, list_block, [&] { outlet.tick(listed); });
  outlet.tick(listed);
}

}  // namespace chomp
