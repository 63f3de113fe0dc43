#include "questions/analysis/analyze.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "engines/formulas/formulas.hpp"
#include "questions/analysis/bite_search.hpp"
#include "questions/analysis/infinite.hpp"
#include "questions/analysis/infinite_solid.hpp"
#include "read/notation.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

constexpr const char* kOnlyOutcomes = "only outcomes were asked for";
/// A move, a bite of the line, and room to write them.
constexpr double kBytesPerMove = 400;
constexpr double kSecondsPerMove = 1e-6;

/// Empty if the moves are to be listed.
std::string why_no_moves(std::int64_t cells, const Wanted& wanted, const Budget& budget) {
  using enum AnalysisOptions::Moves;
  if (wanted.moves == kNever || wanted.values_only) return "the moves were not asked for";
  if (cells <= kMostCellsListed) return "";
  if (wanted.moves != kAlways) return "the board has more than 10,000 cells; --all-moves lists the moves";
  const auto moves = static_cast<double>(cells);
  return budget
      .refusal(
          "the list of moves",
          {.positions = moves, .memory_bytes = moves * kBytesPerMove, .seconds = moves * kSecondsPerMove})
      .value_or("");
}

void drop_unwanted(GameAnalysis& analysis, const Gaps& gaps, const Wanted& wanted) {
  if (wanted.values_only) {
    analysis.winning_moves.reset();
    analysis.winning_moves_complete = false;
    analysis.open_bites.reset();
  }
  if (!gaps.moves.empty()) {
    analysis.moves.reset();
    analysis.line.reset();
  }
  if (!wanted.grundy) analysis.grundy.reset();
}

void explain_gaps(GameAnalysis& analysis, const Gaps& gaps, const Wanted& wanted) {
  const auto either = [](const std::string& first, const std::string& second) {
    return first.empty() ? second : first;
  };
  auto& unknown = analysis.unknown;
  if (!analysis.outcome) unknown["outcome"] = gaps.outcomes;
  if (wanted.values_only) {
    unknown["winning_moves"] = gaps.moves;
  } else if (!analysis.winning_moves_complete) {
    unknown[analysis.winning_moves ? "winning_moves_complete" : "winning_moves"] =
        (analysis.method == kStrategyStealingMethod ? "strategy stealing names no move, and " : "") +
        gaps.outcomes;
  }
  if (!analysis.length) unknown["length"] = gaps.lengths;
  if (!analysis.line) unknown["line"] = either(gaps.line, either(gaps.moves, gaps.lengths));
  if (wanted.grundy && !analysis.grundy) unknown["grundy"] = gaps.grundy;
  if (!analysis.moves) unknown["moves"] = either(gaps.moves, gaps.outcomes);
  if (!analysis.moves || analysis.moves->empty()) return;
  if (!analysis.moves->front().length) unknown["moves.length"] = gaps.lengths;
  if (analysis.grundy && !analysis.moves->front().grundy) unknown["moves.grundy"] = gaps.grundy;
}

GameAnalysis finished(GameAnalysis analysis, const Gaps& gaps, const Wanted& wanted) {
  if (analysis.method.empty()) analysis.method = "none";
  drop_unwanted(analysis, gaps, wanted);
  explain_gaps(analysis, gaps, wanted);
  return analysis;
}

void add_grundy_values(Solver& solver, const Solid& solid, GameAnalysis& analysis, Gaps& gaps,
                       const Budget& budget) {
  const SolidQuery query{
      .solid = solid, .value = Value::kGrundy, .most_moves = analysis.moves ? analysis.moves->size() : 0};
  const auto values = solver.attempt(query, budget, gaps.grundy);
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
template <typename Query>
std::optional<double> seconds_at_risk(Solver& solver, const Query& query, const Budget& budget) {
  constexpr double kWorstSlowdown = 50;
  const auto plan = budget.time_limit() ? solver.estimate(query, budget) : std::nullopt;
  if (!plan || plan->refusal || kWorstSlowdown * plan->seconds <= budget.seconds_left(0)) return std::nullopt;
  return plan->seconds;
}

/// Puts the answer in place of the analysis, if there is one.
bool improve(Solver& solver, const BoardQuery& query, GameAnalysis& analysis, std::string& why_not,
             const Budget& budget) {
  auto answer = solver.attempt(query, budget, why_not);
  if (!answer) return false;
  if (!answer->length) answer->length = analysis.length;
  if (!answer->line) answer->line = std::move(analysis.line);
  analysis = std::move(*answer);
  return true;
}

/// By a solve, or else by single bites.
void find_outcomes(Solver& solver, const BoardQuery& query, const Wanted& wanted, GameAnalysis& analysis,
                   std::string& why_not, const Budget& budget) {
  constexpr double kShareForEarlySearch = 0.1;
  const bool may_search = wanted.search != Search::kNone && solver.is_solving();
  if (const auto seconds = may_search ? seconds_at_risk(solver, query, budget) : std::nullopt)
    search_bites(solver, query.position, wanted, analysis, why_not,
                 budget.for_at_most(kShareForEarlySearch * *seconds));
  if (!improve(solver, query, analysis, why_not, budget) && may_search && !analysis.winning_moves_complete)
    search_bites(solver, query.position, wanted, analysis, why_not, budget);
}

/// Asks for what the formulas left open: best play, else lengths, else outcomes alone.
void solve_board(Solver& solver, const Position& position, const Wanted& wanted, GameAnalysis& analysis,
                 Gaps& gaps, const Budget& budget) {
  const bool with_moves = gaps.moves.empty();
  const bool lacks_lengths = !wanted.outcome_only && (!analysis.length || (with_moves && !analysis.moves));
  const bool lacks_outcomes = wanted.values_only ? !analysis.outcome : !analysis.winning_moves_complete;
  if (!lacks_lengths && !lacks_outcomes) return;
  const Position essential = essential_shape(position);
  const auto query = [&](Value value, Detail detail) {
    return BoardQuery{.position = position,
                      .essential = essential,
                      .value = value,
                      .detail = detail,
                      .known = wanted.known};
  };
  const Detail bites = wanted.values_only ? Detail::kVerdict : Detail::kWinningMoves;
  const BoardQuery outcomes = query(Value::kOutcome, bites);
  const BoardQuery lengths = query(Value::kLength, with_moves ? Detail::kAllMoves : bites);
  const bool outcomes_first = lacks_outcomes && (!lacks_lengths || seconds_at_risk(solver, lengths, budget));
  if (outcomes_first) find_outcomes(solver, outcomes, wanted, analysis, gaps.outcomes, budget);
  if (!lacks_lengths) return;
  if (with_moves && improve(solver, query(Value::kLength, Detail::kBestPlay), analysis, gaps.line, budget))
    return;
  if (improve(solver, lengths, analysis, gaps.lengths, budget)) return;
  gaps.line.clear();
  if (lacks_outcomes && !outcomes_first)
    find_outcomes(solver, outcomes, wanted, analysis, gaps.outcomes, budget);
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
  const SolidQuery outcomes{.solid = solid, .value = Value::kOutcome, .checkpoint = wanted.checkpoint};
  const SolidQuery lengths{.solid = solid, .value = Value::kLength};
  // With nothing but the outcome wanted, strategy stealing is enough for a whole box.
  const bool lacks_outcomes = !wanted.values_only || !solid.corners().empty();
  const bool outcomes_first = wanted.outcome_only || seconds_at_risk(solver, lengths, budget);
  std::optional<GameAnalysis> answer;
  if (lacks_outcomes && outcomes_first) answer = solver.attempt(outcomes, budget, gaps.outcomes);
  if (auto whole = wanted.outcome_only ? std::nullopt : solver.attempt(lengths, budget, gaps.lengths))
    answer = std::move(whole);
  if (!answer && lacks_outcomes && !outcomes_first) answer = solver.attempt(outcomes, budget, gaps.outcomes);
  if (!answer && solid.corners().empty()) {
    answer = {.outcome = Outcome::kN, .method = kStrategyStealingMethod};
    if (wanted.values_only) solver.note({.method = kStrategyStealingMethod});
  }
  GameAnalysis analysis = std::move(answer).value_or(GameAnalysis());
  if (wanted.grundy) add_grundy_values(solver, solid, analysis, gaps, budget);
  return analysis;
}

}  // namespace

const SharedKnown& Wanted::nothing_known() {
  static const Known kNothing;
  // It owns nothing, so that threads need not share a count of its users.
  static const SharedKnown kShared(SharedKnown(), &kNothing);
  return kShared;
}

GameAnalysis analyze(Solver& solver, const Position& position, const Wanted& wanted, const Budget& budget) {
  if (budget.stop().stop_requested()) throw Interrupted();
  Gaps gaps{.lengths = wanted.outcome_only ? kOnlyOutcomes : "",
            .moves = why_no_moves(position.cells(), wanted, budget)};
  const bool with_moves = gaps.moves.empty();
  GameAnalysis analysis = closed_form_analysis(position, *wanted.known, with_moves && !wanted.outcome_only);
  if (wanted.outcome_only) drop_lengths(analysis);
  if (analysis.outcome) solver.note({.method = analysis.method});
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
    budget.require("the board", {.memory_bytes = bytes_of_rows(std::min(board.sides()[0], kMaxRows))});
    analysis = analyze(solver, board.position(), wanted, budget);
  } else {
    analysis = analyze_infinite_board(solver, board, gaps, budget);
    analysis = finished(std::move(analysis), gaps, wanted);
  }
  analysis.rename_moves([&](const Cell& cell) { return widened(cell, axes, solid.axes()); });
  return analysis;
}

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
    std::string why_not = "the Grundy value of an infinite position is computed only if that is P";
    auto value =
        part.is_finite()
            ? solver.attempt(SolidQuery{.solid = part, .value = Value::kGrundy, .most_moves = most_moves},
                             budget, why_not)
            : std::nullopt;
    if (value && !value->moves)
      why_not = fmt::format("the bites of a part with over {} cells are not tried", most_moves);
    if (!value &&
        analyze(solver, part, {.outcome_only = true, .values_only = true}, budget).outcome == Outcome::kP)
      value = {.grundy = 0};
    if (!value || !value->moves) gaps.outcomes = fmt::format("part {}: {}", values.size() + 1, why_not);
    if (!value) {
      gaps.grundy = gaps.outcomes;
      return finished({.method = kMethod}, gaps, wanted);
    }
    values.push_back(std::move(*value));
  }
  if (!solver.is_solving()) return {};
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

GameAnalysis analyze_poset(Solver& solver, const Poset& poset, const std::vector<bool>& left,
                           Labeller labeller, const Wanted& wanted, const Budget& budget) {
  Gaps gaps{.lengths = kOnlyOutcomes, .moves = why_no_moves(0, wanted, budget)};
  const PosetQuery query{.poset = poset,
                         .left = left,
                         .labeller = labeller,
                         .value = wanted.outcome_only ? Value::kOutcome : Value::kLength};
  auto analysis = solver.attempt(query, budget, gaps.outcomes);
  if (!analysis) gaps.lengths = gaps.grundy = gaps.outcomes;
  if (analysis && analysis->unknown.contains("length"))
    gaps.outcomes = gaps.lengths = gaps.grundy = analysis->unknown.at("length");
  return finished(std::move(analysis).value_or(GameAnalysis()), gaps, wanted);
}

}  // namespace chomp
