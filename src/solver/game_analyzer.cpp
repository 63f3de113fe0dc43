#include "solver/game_analyzer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "rules/geometry.hpp"
#include "solver/infinite.hpp"

namespace chomp {
namespace {

constexpr std::size_t kMostMovesByFormula = 1'000'000;
constexpr const char* kOnlyOutcomes = "only outcomes were asked for";

/// For one or two rows or columns (Brouwer's formula), and for an L, whose arms are heaps of Nim.
std::optional<std::int64_t> grundy_by_formula(const Solid& solid) {
  const std::vector<std::size_t> axes = solid.long_axes(2);
  if (axes.size() > 2) return std::nullopt;
  Solid board = solid.along(axes);
  if (board.sides()[0] > board.sides()[1]) board = board.along({1, 0});
  const std::int64_t first = board.sides()[1];
  const std::int64_t second = board.line_length({2, 1}, 1);
  if (second <= 1) return (first - 1) ^ (board.sides()[0] - 1);
  if (board.sides()[0] > 2) return std::nullopt;
  const std::int64_t gap = first - second;
  return (gap % 2 == 0 ? gap + (((3 * second) + 1) / 2) : std::min(gap + (second / 2), ((3 * gap) - 1) / 2)) -
         1;
}

Outcome outcome_of_grundy(std::int64_t value) { return value == 0 ? Outcome::kP : Outcome::kN; }

}  // namespace

GameAnalyzer::GameAnalyzer(AnalysisOptions options, bool wants_grundy)
    : options_(std::move(options)), wants_grundy_(wants_grundy), boards_(options_) {}

GameAnalysis GameAnalyzer::grundy_values(const Solid& solid, std::size_t most_moves, const Budget& budget) {
  if (!solid.is_finite()) throw LimitError("the Grundy value of an infinite board is not computed");
  GameAnalysis analysis{.grundy = grundy_by_formula(solid), .method = "closed form"};
  if (!analysis.grundy) {
    analysis.settle(grundy_solves_.moves(SolidValue::kGrundy, solid, budget));
    analysis.method = "stack table";
  } else if (auto bites = solid.legal_bites(most_moves)) {
    std::vector<GameMove> moves;
    for (Cell& bite : *bites) {
      const std::optional<std::int64_t> left = grundy_by_formula(solid.after(bite));
      moves.push_back(
          {.cell = std::move(bite), .outcome = outcome_of_grundy(left.value_or(0)), .grundy = left});
    }
    analysis.settle(std::move(moves));
  }
  return analysis;
}

GameAnalysis GameAnalyzer::analyze_finite_solid(const Solid& solid, const Budget& budget) {
  GameAnalysis analysis{.method = "stack table"};
  std::string why_no_lengths = kOnlyOutcomes;
  try {
    if (!options_.outcome_only) {
      analysis.settle(solves_.moves(SolidValue::kLength, solid, budget));
      analysis.line = solves_.best_line(solid, budget);
      return analysis;
    }
  } catch (const LimitError& limit) {
    why_no_lengths = limit.what();
  }
  for (const char* key : {"length", "moves.length", "line"}) analysis.unknown[key] = why_no_lengths;
  try {
    analysis.settle(solves_.moves(SolidValue::kOutcome, solid, budget));
    analysis.method = "stack sieve, outcomes only";
  } catch (const LimitError& limit) {
    const bool is_whole = solid.corners().empty();
    analysis.method = is_whole ? "strategy stealing" : "none";
    if (is_whole) analysis.outcome = Outcome::kN;
    if (is_whole)
      analysis.unknown["winning_moves"] =
          fmt::format("strategy stealing names no move, and {}", limit.what());
    analysis.explain_gaps(limit.what(), false);
  }
  return analysis;
}

void GameAnalyzer::add_grundy_values(const Solid& solid, GameAnalysis& analysis, const Budget& budget) {
  try {
    const GameAnalysis values = grundy_values(solid, analysis.moves ? analysis.moves->size() : 0, budget);
    analysis.grundy = values.grundy;
    if (!values.moves || !analysis.moves) return;
    std::map<Cell, std::optional<std::int64_t>> by_cell;
    for (const GameMove& move : *values.moves) by_cell[move.cell] = move.grundy;
    for (GameMove& move : *analysis.moves) move.grundy = by_cell[move.cell];
  } catch (const LimitError& limit) {
    if (analysis.outcome == Outcome::kP) analysis.grundy = 0;
    analysis.unknown[analysis.grundy ? "moves.grundy" : "grundy"] = limit.what();
  }
}

void GameAnalyzer::drop_unwanted(GameAnalysis& analysis) const {
  using enum AnalysisOptions::Moves;
  const bool are_many =
      analysis.moves && analysis.moves->size() >= kMostCellsListed && options_.moves != kAlways;
  if (options_.values_only) {
    analysis.winning_moves.reset();
    analysis.winning_moves_complete = false;
  }
  if (options_.values_only || options_.moves == kNever || are_many) {
    analysis.moves.reset();
    analysis.line.reset();
  }
  if (!wants_grundy_) analysis.grundy.reset();
  analysis.explain_gaps(are_many ? "there are more than 10,000 cells; --all-moves lists the moves"
                                 : "the moves were not asked for",
                        wants_grundy_);
}

GameAnalysis GameAnalyzer::analyze(const Solid& solid, const Context& context) {
  const Budget budget(context);
  const std::vector<std::size_t> axes = solid.long_axes(2);
  GameAnalysis analysis;
  if (axes.size() > 2) {
    analysis = solid.is_finite() ? analyze_finite_solid(solid, budget) : analyze_infinite_solid(solid);
  } else {
    const Solid board = solid.along(axes);
    analysis = board.is_finite() ? as_game_analysis(boards_.analyze(board.position(), context))
                                 : analyze_infinite_board(board, context);
    analysis.rename_moves([&](const Cell& cell) { return widened(cell, axes, solid.axes()); });
  }
  if (wants_grundy_ && solid.is_finite()) add_grundy_values(solid, analysis, budget);
  drop_unwanted(analysis);
  return analysis;
}

GameAnalysis GameAnalyzer::analyze_sum(std::span<const Solid> parts, const Context& context) {
  const Budget budget(context);
  GameAnalysis analysis{.method = "sum of Grundy values"};
  std::vector<GameAnalysis> values;
  std::int64_t sum = 0;
  try {
    for (const Solid& part : parts)
      sum ^= values.emplace_back(grundy_values(part, kMostMovesByFormula, budget)).grundy.value_or(0);
  } catch (const LimitError& limit) {
    analysis.explain_gaps(fmt::format("part {}: {}", values.size() + 1, limit.what()), wants_grundy_);
    return analysis;
  }
  std::vector<GameMove> moves;
  for (std::int64_t number = 0; GameAnalysis & part : values) {
    ++number;
    if (!part.moves) continue;
    for (GameMove& move : *part.moves) {
      const std::int64_t left = sum ^ part.grundy.value_or(0) ^ move.grundy.value_or(0);
      move.cell.insert(move.cell.begin(), number);
      moves.push_back({.cell = std::move(move.cell), .outcome = outcome_of_grundy(left), .grundy = left});
    }
  }
  analysis.settle(std::move(moves));
  analysis.grundy = sum;
  analysis.outcome = outcome_of_grundy(sum);
  if (!std::ranges::all_of(values, [](const GameAnalysis& part) { return part.moves.has_value(); })) {
    analysis.moves.reset();
    analysis.length.reset();
    analysis.winning_moves_complete = sum == 0;
    for (const char* key : {"moves", "winning_moves_complete"})
      analysis.unknown[key] = "the bites of a part with over a million cells are not tried";
  }
  for (const char* key : {"length", "moves.length", "line"})
    analysis.unknown[key] = "the length of a sum does not follow from its parts";
  drop_unwanted(analysis);
  return analysis;
}

Estimate GameAnalyzer::estimate(std::span<const Solid> parts, const Context& context) const {
  const Budget budget(context);
  Estimate dearest{.method = "closed form"};
  const auto consider = [&](Estimate estimate) {
    if (!dearest.refusal && (estimate.refusal || estimate.seconds >= dearest.seconds))
      dearest = std::move(estimate);
  };
  const auto estimate_solve = [&](SolidValue value, const Solid& solid) {
    SolidPlan plan = plan_solid_analysis(value, solid, budget);
    plan.estimate.method += ": " + plan.task;
    return plan.estimate;
  };
  for (const Solid& solid : parts) {
    if (!solid.is_finite()) {
      consider({.method = "infinite board"});
      continue;
    }
    if ((wants_grundy_ || parts.size() > 1) && !grundy_by_formula(solid))
      consider(estimate_solve(SolidValue::kGrundy, solid));
    if (parts.size() > 1) continue;
    if (const auto axes = solid.long_axes(2); axes.size() == 2) {
      consider(boards_.estimate(solid.along(axes).position(), context));
      continue;
    }
    const Estimate first =
        estimate_solve(options_.outcome_only ? SolidValue::kOutcome : SolidValue::kLength, solid);
    consider(first.refusal && !options_.outcome_only ? estimate_solve(SolidValue::kOutcome, solid) : first);
  }
  return dearest;
}

}  // namespace chomp
