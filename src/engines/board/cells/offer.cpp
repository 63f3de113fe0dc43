// The cell sieve takes every position with at most so many cells.
#include <bit>
#include <memory>
#include <span>

#include "engines/all.hpp"
#include "engines/board/cells/cell_sieve.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

bool pass_cell_losses(const CellBlock& block, const CellRanking& ranking, const Sink& sink) {
  Rows rows(ranking.levels());
  for (std::uint64_t start = 0; start < block.size; start += kWordBits) {
    for (Word losses = block.values[start / kWordBits]; losses != 0; losses &= losses - 1) {
      const std::uint64_t index = start + static_cast<std::uint64_t>(std::countr_zero(losses));
      if (index >= block.size) break;
      ranking.unrank(block.first_rank + index, rows);
      if (!sink.loss(block.thread, rows, 0)) return false;
    }
  }
  return true;
}

CellTotals stream_cells(const Stream& request, const CellPlan& plan, const Sink& sink, const Budget& budget) {
  const CellRanking ranking(plan.cells);
  const std::vector<Rows> known = known_within_cells(*request.known, plan.cells);
  const auto pass = [&](const CellBlock& block) {
    if (request.value == Value::kOutcome) return pass_cell_losses(block, ranking, sink);
    return sink.run({.thread = block.thread, .first = block.first_rank, .scores = block.scores()});
  };
  if (request.order == Stream::Order::kSorted) {
    sieve_cells_in_order(plan, known, pass, budget);
    return {};
  }
  const CellTally tally = request.of == Stream::Of::kTotals ? sieve_cells(plan, known, nullptr, budget)
                                                            : sieve_cells(plan, known, pass, budget);
  CellTotals totals{.losses = {tally.p_positions.begin() + 1, tally.p_positions.end()}};
  for (const auto [length, rank] : std::span(tally.longest).subspan(1))
    totals.longest.emplace_back(length, rank);
  return totals;
}

Offer<Streamer> stream_by_cells(const Stream& request, const Terms& terms) {
  if (request.set.cells() == nullptr) return {};
  const Budget& budget = terms.budget;
  const CellPlan plan = plan_cells(*request.set.cells(), request.value, budget,
                                   request.order == Stream::Order::kSorted ? 1 : budget.threads());
  return streaming(
      {.estimate = plan.estimate, .task = plan.task, .threads = plan.threads},
      [&request, plan, &budget](const Sink& sink) { return stream_cells(request, plan, sink, budget); });
}

Offer<SharedLookUps> values_by_cells(const Values& request, const Terms& terms) {
  if (request.set.cells() == nullptr || request.value < Value::kGrundy) return {};
  const CellPlan plan = plan_cells(*request.set.cells(), request.value, terms.budget, terms.budget.threads());
  return {{.plan = {plan.estimate, plan.task}, .run = [&request, plan, &budget = terms.budget] {
             const auto values =
                 std::make_shared<const RankValues>(measure_cells(plan, request.largest, budget));
             return shared({.at_rank = [values](std::uint64_t rank) { return values->at(rank); }});
           }}};
}

}  // namespace

Engine cell_sieve() { return {.values = values_by_cells, .stream = stream_by_cells}; }

}  // namespace chomp
