#include <fmt/format.h>

#include <algorithm>

#include "questions/analysis/gaps.hpp"
#include "questions/analysis/one_position.hpp"

namespace chomp {

// By Sprague and Grundy, the value of a sum is the exclusive or of its parts' values.
GameAnalysis analyze_sum(Solver& solver, std::span<const Solid> parts, const Wanted& wanted,
                         const Budget& budget) {
  constexpr double kMostMoves = 1e6;
  constexpr const char* kMethod = "sum of Grundy values";
  Gaps gaps{.lengths = "the length of a sum does not follow from its parts",
            .moves = why_no_moves(0, wanted, budget)};
  const double share =
      static_cast<double>(budget.memory_bytes()) / kBytesPerMove / static_cast<double>(parts.size());
  const auto most_moves = static_cast<std::size_t>(std::min(kMostMoves, share));
  std::vector<GameAnalysis> values;
  for (const Solid& part : parts) {
    Message why_not = "the Grundy value of an infinite position is computed only if that is P";
    auto value = part.is_finite()
                     ? solver.attempt(SolidRequests(part, Value::kGrundy, most_moves), budget, why_not)
                     : std::nullopt;
    if (value && !value->moves)
      why_not = fmt::format("the bites of a part with over {} cells are not tried", most_moves);
    if (!value &&
        analyze(solver, part, {.outcome_only = true, .values_only = true}, budget).outcome == Outcome::kP)
      value = {.grundy = 0};
    if (!value || !value->moves) gaps.outcomes = worded("part {}: {}", values.size() + 1, why_not);
    if (!value) {
      gaps.grundy = gaps.outcomes;
      return finished({.method = kMethod}, gaps, wanted);
    }
    values.push_back(std::move(*value));
  }
  std::int64_t sum = 0;
  for (const GameAnalysis& part : values) sum ^= *part.grundy;
  std::vector<GameMove> moves;
  for (std::int64_t number = 0; GameAnalysis & part : values) {
    ++number;
    if (!part.moves) continue;
    for (GameMove& move : *part.moves) {
      move.cell.insert(move.cell.begin(), number);
      moves.push_back(move_by_grundy(std::move(move.cell), sum ^ *part.grundy ^ *move.grundy));
    }
  }
  gaps.moves = why_no_moves(std::ssize(moves) + 1, wanted, budget);
  GameAnalysis analysis = GameAnalysis::of_moves(std::move(moves));
  analysis.method = kMethod;
  analysis.grundy = sum;
  analysis.outcome = sum == 0 ? Outcome::kP : Outcome::kN;
  if (!gaps.outcomes.empty()) {
    analysis.moves.reset();
    analysis.length.reset();
    analysis.winning_moves_complete = sum == 0;
  }
  return finished(std::move(analysis), gaps, wanted);
}

Plans plan_sum(Solver& solver, std::span<const Solid> parts, const Budget& budget) {
  Plans plans;
  for (const Solid& part : parts) {
    plans = std::move(plans) + (part.is_finite()
                                    ? Plans{solver.plan_of(SolidRequests(part, Value::kGrundy), budget)}
                                    : plan_analysis(solver, part, Wanted::outcomes(), budget));
  }
  return plans;
}

}  // namespace chomp
