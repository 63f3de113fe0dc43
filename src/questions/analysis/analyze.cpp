#include "questions/analysis/analyze.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "questions/analysis/bite_search.hpp"
#include "questions/analysis/gaps.hpp"
#include "questions/analysis/infinite.hpp"
#include "questions/analysis/one_position.hpp"
#include "read/notation.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

void add_grundy_values(Solver& solver, const Solid& solid, GameAnalysis& analysis, Gaps& gaps,
                       const Budget& budget) {
  const SolidRequests grundy(solid, Value::kGrundy, analysis.moves ? analysis.moves->size() : 0);
  const auto values = solver.attempt(grundy, budget, gaps.grundy);
  if (analysis.outcome == Outcome::kP) analysis.grundy = 0;
  if (!values) return;
  analysis.grundy = values->grundy;
  if (!values->moves || !analysis.moves) return;
  std::map<Cell, Computed<std::int64_t>> by_cell;
  for (const GameMove& move : *values->moves) by_cell[move.cell] = move.grundy;
  for (GameMove& move : *analysis.moves) move.grundy = by_cell[move.cell];
}

/// A solve that misses the time limit leaves no time for a lesser answer, so that one comes first. This gives
/// the seconds that the solve should take, unless it is refused or is in time even on a very busy machine.
template <typename Requests>
std::optional<double> seconds_at_risk(Solver& solver, const Requests& requests, const Budget& budget) {
  constexpr double kWorstSlowdown = 50;
  if (!budget.time_limit()) return std::nullopt;
  const Estimate plan = solver.plan_of(requests, budget).estimate;
  if (plan.refusal || kWorstSlowdown * plan.seconds <= budget.seconds_left(0)) return std::nullopt;
  return plan.seconds;
}

/// What is known with no work, which may be nothing.
GameAnalysis known_at_once(Solver& solver, Moves position, const Budget& budget) {
  position.is_at_once = true;
  const auto offer = solver.choose(position, budget);
  return offer ? solver.run(*offer, budget) : GameAnalysis();
}

GameAnalysis known_at_once(Solver& solver, const Position& position, const Wanted& wanted, bool with_moves,
                           const Budget& budget) {
  const bool with_lengths_of_moves = with_moves && !wanted.outcome_only;
  return known_at_once(
      solver,
      {.board = &position, .known = wanted.known.get(), .most_moves = with_lengths_of_moves ? SIZE_MAX : 0},
      budget);
}

/// Asks for what is not known at once: best play, else lengths, else outcomes alone. take(requests, gap) says
/// whether it got them. If not, that member of Gaps is the one to hold the reason.
template <typename Take>
void ask_for_board(Solver& solver, const Position& position, const Wanted& wanted, bool with_moves,
                   const GameAnalysis& known, const Budget& budget, const Take& take) {
  const bool lacks_lengths = !wanted.outcome_only && (!known.length || (with_moves && !known.moves));
  const bool lacks_outcomes = wanted.values_only ? !known.outcome : !known.winning_moves_complete;
  if (!lacks_lengths && !lacks_outcomes) return;
  BoardRequests board(position, wanted.known);
  const Detail bites = wanted.values_only ? Detail::kVerdict : Detail::kWinningMoves;
  const Detail moves = with_moves ? Detail::kAllMoves : bites;
  const bool outcomes_first =
      lacks_outcomes && (!lacks_lengths || seconds_at_risk(solver, board.of(Value::kLength, moves), budget));
  if (outcomes_first) take(board.of(Value::kOutcome, bites), &Gaps::outcomes);
  if (!lacks_lengths) return;
  if (with_moves && take(board.of(Value::kLength, Detail::kBestPlay), &Gaps::line)) return;
  if (take(board.of(Value::kLength, moves), &Gaps::lengths)) return;
  if (lacks_outcomes && !outcomes_first) take(board.of(Value::kOutcome, bites), &Gaps::outcomes);
}

/// The same for a solid: its lengths, else its outcomes.
template <typename Take>
void ask_for_solid(Solver& solver, const Solid& solid, const Wanted& wanted, const GameAnalysis& known,
                   const Budget& budget, const Take& take) {
  const SolidRequests outcomes(solid, Value::kOutcome, 0, wanted.checkpoint);
  const SolidRequests lengths(solid, Value::kLength);
  const bool lacks_outcomes = !wanted.values_only || !known.outcome;
  const bool outcomes_first = wanted.outcome_only || seconds_at_risk(solver, lengths, budget);
  if (lacks_outcomes && outcomes_first) take(outcomes, &Gaps::outcomes);
  if (!wanted.outcome_only && take(lengths, &Gaps::lengths)) return;
  if (lacks_outcomes && !outcomes_first) take(outcomes, &Gaps::outcomes);
}

Plans plans_of_known(const GameAnalysis& known) {
  if (!known.outcome) return {};
  return {{.estimate = {.method = known.method}, .work = Work::kLookUp}};
}

/// A plan that is refused gives way to the next. False if this one is refused.
bool add_plan(Plans& plans, Plan plan) {
  if (!plans.empty() && plans.back().estimate.refusal) plans.pop_back();
  if (!plan.task.empty()) plan.estimate.method += ": " + plan.task;
  return !plans.emplace_back(std::move(plan)).estimate.refusal;
}

/// Puts the answer in place of the analysis, if there is one.
template <typename Requests>
bool improve(Solver& solver, const Requests& requests, GameAnalysis& analysis, Message& why_not,
             const Budget& budget) {
  auto answer = solver.attempt(requests, budget, why_not);
  if (!answer) return false;
  if (!answer->length) answer->length = analysis.length;
  if (!answer->line) answer->line = std::move(analysis.line);
  analysis = std::move(*answer);
  return true;
}

/// Outcomes come by a solve, or else by single bites.
void solve_board(Solver& solver, const Position& position, const Wanted& wanted, GameAnalysis& analysis,
                 Gaps& gaps, const Budget& budget) {
  constexpr double kShareForEarlySearch = 0.1;
  const auto take = [&](const BoardRequests& requests, auto gap) {
    const bool may_search = gap == &Gaps::outcomes && wanted.search != Search::kNone;
    if (const auto seconds = may_search ? seconds_at_risk(solver, requests, budget) : std::nullopt)
      search_bites(solver, position, wanted, analysis, gaps.*gap,
                   budget.for_at_most(kShareForEarlySearch * *seconds));
    if (improve(solver, requests, analysis, gaps.*gap, budget)) return true;
    if (may_search && !analysis.winning_moves_complete)
      search_bites(solver, position, wanted, analysis, gaps.*gap, budget);
    if (gap == &Gaps::lengths) gaps.line = "";
    return false;
  };
  ask_for_board(solver, position, wanted, gaps.moves.empty(), analysis, budget, take);
}

void drop_lengths(GameAnalysis& analysis) {
  analysis.length.reset();
  analysis.line.reset();
  if (!analysis.winning_moves) return;
  for (GameMove& win : *analysis.winning_moves) win.length.reset();
}

/// With no solve of lengths, a bite to a known position still wins in 1.
void add_wins_in_one(const Position& position, const Known& known, GameAnalysis& analysis) {
  if (!analysis.winning_moves) return;
  for (GameMove& win : *analysis.winning_moves) {
    if (win.length || !is_known(known, position.after(bite_of(win.cell)))) continue;
    win.length = 0;
    analysis.length = 1;
  }
}

/// A move for every legal bite, with its outcome alone, given all the winning ones.
std::vector<GameMove> moves_by_outcome(const Position& position, const std::vector<Bite>& wins) {
  std::vector<GameMove> moves;
  moves.reserve(static_cast<std::size_t>(position.cells()));
  for (const Bite win : wins) moves.push_back({.cell = cell_of(win), .outcome = Outcome::kP});
  for (const Bite bite : legal_bites(position)) {
    if (!std::ranges::binary_search(wins, bite)) moves.push_back({.cell = cell_of(bite)});
  }
  return moves;
}

GameAnalysis solve_solid(Solver& solver, const Solid& solid, const Wanted& wanted, Gaps& gaps,
                         const Budget& budget) {
  GameAnalysis analysis = known_at_once(solver, {.solid = &solid}, budget);
  ask_for_solid(solver, solid, wanted, analysis, budget, [&](const SolidRequests& requests, auto gap) {
    return improve(solver, requests, analysis, gaps.*gap, budget);
  });
  if (wanted.grundy) add_grundy_values(solver, solid, analysis, gaps, budget);
  return analysis;
}

Position board_of_two_axes(const Solid& board, const Budget& budget) {
  budget.require("the board", {.memory_bytes = bytes_of_rows(std::min(board.sides()[0], kMaxRows))});
  return board.position();
}

}  // namespace

GameAnalysis analyze(Solver& solver, const Position& position, const Wanted& wanted, const Budget& budget) {
  if (budget.stop().stop_requested()) throw Interrupted();
  Gaps gaps{.lengths = wanted.outcome_only ? kOnlyOutcomes : "",
            .moves = why_no_moves(position.cells(), wanted, budget)};
  const bool with_moves = gaps.moves.empty();
  GameAnalysis analysis = known_at_once(solver, position, wanted, with_moves, budget);
  if (wanted.outcome_only) drop_lengths(analysis);
  solve_board(solver, position, wanted, analysis, gaps, budget);
  if (!wanted.outcome_only) add_wins_in_one(position, *wanted.known, analysis);
  if (with_moves && !analysis.moves && analysis.winning_moves_complete)
    analysis.moves = moves_by_outcome(position, analysis.winning_bites());
  if (wanted.grundy) add_grundy_values(solver, Solid(position), analysis, gaps, budget);
  return finished(std::move(analysis), gaps, wanted);
}

GameAnalysis analyze(Solver& solver, const Solid& solid, const Wanted& wanted, const Budget& budget) {
  Gaps gaps{.lengths = kOnlyOutcomes, .moves = why_no_moves(0, wanted, budget)};
  const std::vector<std::size_t> axes = solid.long_axes(2);
  if (axes.size() > 2) {
    GameAnalysis analysis = solid.is_finite() ? solve_solid(solver, solid, wanted, gaps, budget)
                                              : analyze_infinite_solid(solver, solid, wanted, gaps, budget);
    return finished(std::move(analysis), gaps, wanted);
  }
  const Solid board = solid.along(axes);
  GameAnalysis analysis;
  if (board.is_finite()) {
    analysis = analyze(solver, board_of_two_axes(board, budget), wanted, budget);
  } else {
    analysis = analyze_infinite_board(solver, board, gaps, budget);
    analysis = finished(std::move(analysis), gaps, wanted);
  }
  analysis.rename_moves([&](const Cell& cell) { return widened(cell, axes, solid.axes()); });
  return analysis;
}

GameAnalysis analyze_poset(Solver& solver, Moves position, const Wanted& wanted, const Budget& budget) {
  Gaps gaps{.lengths = kOnlyOutcomes, .moves = why_no_moves(0, wanted, budget)};
  position.value = wanted.outcome_only ? Value::kOutcome : Value::kLength;
  auto analysis = solver.attempt(position, budget, gaps.outcomes);
  if (!analysis) gaps.lengths = gaps.grundy = gaps.outcomes;
  if (analysis && analysis->unknown.contains("length"))
    gaps.outcomes = gaps.lengths = gaps.grundy = analysis->unknown.at("length");
  return finished(std::move(analysis).value_or(GameAnalysis()), gaps, wanted);
}

Plans plan_analysis(Solver& solver, const Position& position, const Wanted& wanted, const Budget& budget) {
  const bool with_moves = why_no_moves(position.cells(), wanted, budget).empty();
  const GameAnalysis known = known_at_once(solver, position, wanted, with_moves, budget);
  Plans plans = plans_of_known(known);
  ask_for_board(solver, position, wanted, with_moves, known, budget,
                [&](const BoardRequests& requests, auto /*gap*/) {
                  return add_plan(plans, solver.plan_of(requests, budget));
                });
  if (wanted.grundy) add_plan(plans, solver.plan_of(SolidRequests(Solid(position), Value::kGrundy), budget));
  return plans;
}

Plans plan_analysis(Solver& solver, const Solid& solid, const Wanted& wanted, const Budget& budget) {
  if (const std::vector<std::size_t> axes = solid.long_axes(2); axes.size() == 2) {
    return solid.is_finite()
               ? plan_analysis(solver, board_of_two_axes(solid.along(axes), budget), wanted, budget)
               : plan_infinite_board(solver, solid.along(axes), budget);
  }
  if (!solid.is_finite()) return plan_infinite_solid(solver, solid, wanted, budget);
  const GameAnalysis known = known_at_once(solver, {.solid = &solid}, budget);
  Plans plans = plans_of_known(known);
  ask_for_solid(solver, solid, wanted, known, budget, [&](const SolidRequests& requests, auto /*gap*/) {
    return add_plan(plans, solver.plan_of(requests, budget));
  });
  if (wanted.grundy) add_plan(plans, solver.plan_of(SolidRequests(solid, Value::kGrundy), budget));
  return plans;
}

void announce_analysis(Solver& solver, const Position& position, const Wanted& wanted, const Budget& budget) {
  if (budget.stop().stop_requested()) throw Interrupted();
  const bool with_moves = why_no_moves(position.cells(), wanted, budget).empty();
  ask_for_board(
      solver, position, wanted, with_moves, known_at_once(solver, position, wanted, with_moves, budget),
      budget, [&](const BoardRequests& requests, auto /*gap*/) { return solver.announce(requests, budget); });
}

}  // namespace chomp
