// The cell sieve takes every position with at most so many cells.
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "engines/all.hpp"
#include "engines/board/cells/cell_sieve.hpp"
#include "planner/score_runs.hpp"
#include "questions/census/length_census.hpp"
#include "questions/sets/list_sink.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

Census census_by_cells(const CellPlan& plan, const Known& known, const Budget& budget) {
  const CellRanking ranking(plan.cells);
  const auto position_at = [&](std::uint64_t rank) {
    Rows rows(ranking.levels());
    ranking.unrank(rank, rows);
    return to_position(rows);
  };
  std::vector censuses(plan.threads, LengthCensus(position_at));
  const CellTally tally = sieve_cells(
      plan, known_within_cells(known, plan.cells),
      [&](const CellBlock& block) { censuses[block.thread].add(block.first_rank, block.scores()); }, budget);
  Census census = LengthCensus::sum(censuses).result({.cells = plan.cells});
  for (const auto [length, rank] : std::span(tally.longest).subspan(1))
    census.longest_by_cells.push_back({.length = length, .examples = {Solid(position_at(rank))}});
  return census;
}

std::monostate list_by_cell_sieve(const ListQuery& query, const CellPlan& plan, const Budget& budget) {
  const CellRanking ranking(plan.cells);
  ListSink sink(query, budget, ranking.size());
  RankLister<CellRanking, std::uint8_t> lister(ranking, sink);
  std::uint64_t listed = 0;
  const auto list_block = [&](const CellBlock& block) {
    listed = block.first_rank + block.size;
    if (plan.value == CellValue::kLength) return lister.offer_scores(block.first_rank, block.scores());
    return lister.offer_outcomes(block.first_rank, block.size, [&](std::uint64_t index) {
      return block.is_p(index) ? Outcome::kP : Outcome::kN;
    });
  };
  sieve_cells_in_order(plan, known_within_cells(query.options.known, plan.cells), list_block,
                       [&] { sink.tick(listed); });
  sink.tick(listed);
  return {};
}

std::monostate losses_by_cells(const LossesQuery& query, const CellPlan& plan, const Budget& budget) {
  const CellRanking ranking(plan.cells);
  const auto pass_block = [&](const CellBlock& block) {
    Rows rows(ranking.levels());
    for (std::uint64_t start = 0; start < block.size; start += kWordBits) {
      for (Word losses = block.values[start / kWordBits]; losses != 0; losses &= losses - 1) {
        const std::uint64_t index = start + static_cast<std::uint64_t>(std::countr_zero(losses));
        if (index >= block.size) break;
        ranking.unrank(block.first_rank + index, rows);
        query.visit(block.thread, rows);
      }
    }
    return true;
  };
  if (query.threads == 1) {
    sieve_cells_in_order(plan, {}, pass_block, [&] { budget.check(); });
  } else {
    sieve_cells(plan, {}, pass_block, budget);
  }
  return {};
}

std::monostate scores_by_cells(const ScoresQuery& query, const CellPlan& plan, const Budget& budget) {
  const auto pass_block = [&](const CellBlock& block) {
    ScoreRuns runs(query, block.thread, block.first_rank);
    runs.add(block.scores());
    runs.flush();
  };
  sieve_cells(plan, known_within_cells(query.known, plan.cells), pass_block, budget);
  return {};
}

class CellSieveMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<CountQuery> offer(const CountQuery& query, const Terms& terms) const override {
    const CellPlan plan = plan_cells(query.cells, CellValue::kOutcome, terms.budget, terms.budget.threads());
    const auto run = [plan, &budget = terms.budget] {
      const CellTally tally = sieve_cells(plan, {}, nullptr, budget);
      return std::vector(tally.p_positions.begin() + 1, tally.p_positions.end());
    };
    return {{.estimate = plan.estimate, .run = run}};
  }

  [[nodiscard]] Offer<CensusQuery> offer(const CensusQuery& query, const Terms& terms) const override {
    if (!query.set.sides.empty()) return {};
    const CellPlan plan =
        plan_cells(query.set.cells, CellValue::kLength, terms.budget, terms.budget.threads());
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return census_by_cells(plan, query.known, budget);
             }}};
  }

  [[nodiscard]] Offer<ListQuery> offer(const ListQuery& query, const Terms& terms) const override {
    if (!query.set.sides.empty()) return {};
    const CellPlan plan =
        plan_cells(query.set.cells, query.options.outcome_only ? CellValue::kOutcome : CellValue::kLength,
                   terms.budget, 1);
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return list_by_cell_sieve(query, plan, budget);
             }}};
  }

  [[nodiscard]] Offer<LossesQuery> offer(const LossesQuery& query, const Terms& terms) const override {
    if (!query.set.sides.empty()) return {};
    const CellPlan plan = plan_cells(query.set.cells, CellValue::kOutcome, terms.budget, query.threads);
    return {{.estimate = plan.estimate,
             .run = [&query, plan, &budget = terms.budget] { return losses_by_cells(query, plan, budget); }}};
  }

  [[nodiscard]] Offer<ScoresQuery> offer(const ScoresQuery& query, const Terms& terms) const override {
    if (!query.set.sides.empty()) return {};
    const CellPlan plan =
        plan_cells(query.set.cells, CellValue::kLength, terms.budget, terms.budget.threads());
    return {{.estimate = plan.estimate,
             .run = [&query, plan, &budget = terms.budget] { return scores_by_cells(query, plan, budget); }}};
  }

  [[nodiscard]] Offer<MeasureQuery> offer(const MeasureQuery& query, const Terms& terms) const override {
    if (!query.set.sides.empty()) return {};
    const CellValue value = query.measure == Measure::kGrundy ? CellValue::kGrundy : CellValue::kWinningMoves;
    const CellPlan plan = plan_cells(query.set.cells, value, terms.budget, terms.budget.threads());
    return {
        {.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget]() -> MeasureQuery::Answer {
           const auto values = std::make_shared<const RankValues>(measure_cells(plan, query.largest, budget));
           return [values](std::uint64_t rank) { return values->at(rank); };
         }}};
  }
};

}  // namespace

std::unique_ptr<Method> cell_sieve_method() { return std::make_unique<CellSieveMethod>(); }

}  // namespace chomp
