#include "questions/analysis/gaps.hpp"

#include "planner/costs.hpp"

namespace chomp {
namespace {

Message why_wins_are_missing(const GameAnalysis& analysis, const Gaps& gaps) {
  return (analysis.method == kStrategyStealingMethod ? "strategy stealing names no move, and " : "") +
         gaps.outcomes;
}

/// The keys come in order, which spares a batch much of its time.
void explain_gaps(GameAnalysis& analysis, const Gaps& gaps, const Wanted& wanted) {
  const auto add = [&unknown = analysis.unknown](std::string key, const Message& why) {
    unknown.insert_or_assign(unknown.end(), std::move(key), why);
  };
  if (wanted.grundy && !analysis.grundy) add("grundy", gaps.grundy);
  if (!analysis.length) add("length", gaps.lengths);
  const Message& why_no_line = gaps.moves.empty() ? gaps.lengths : gaps.moves;
  if (!analysis.line && wanted.explains_moves) add("line", gaps.line.empty() ? why_no_line : gaps.line);
  if (!analysis.moves && wanted.explains_moves) add("moves", gaps.moves.empty() ? gaps.outcomes : gaps.moves);
  if (analysis.moves && !analysis.moves->empty()) {
    const GameMove& best = analysis.moves->front();
    if (analysis.grundy && !best.grundy) add("moves.grundy", gaps.grundy);
    if (!best.length) add("moves.length", gaps.lengths);
  }
  if (!analysis.outcome) add("outcome", gaps.outcomes);
  if (wanted.values_only) {
    add("winning_moves", gaps.moves);
  } else if (!analysis.winning_moves_complete) {
    add(analysis.winning_moves ? "winning_moves_complete" : "winning_moves",
        why_wins_are_missing(analysis, gaps));
  }
}

}  // namespace

Message why_no_moves(std::int64_t cells, const Wanted& wanted, const Budget& budget) {
  using enum AnalysisOptions::Moves;
  if (wanted.moves == kNever || wanted.values_only) return "the moves were not asked for";
  if (cells <= kMostCellsListed) return "";
  if (wanted.moves != kAlways)
    return worded("the board has more than 10,000 cells; {--all-moves} lists the moves");
  const auto moves = static_cast<double>(cells);
  return budget
      .refusal("the list of moves", {.positions = moves,
                                     .memory_bytes = moves * kBytesPerMove,
                                     .seconds = moves * cost::one_position::kMove})
      .value_or("");
}

GameAnalysis finished(GameAnalysis analysis, const Gaps& gaps, const Wanted& wanted) {
  if (analysis.method.empty()) analysis.method = "none";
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
  explain_gaps(analysis, gaps, wanted);
  return analysis;
}

}  // namespace chomp
