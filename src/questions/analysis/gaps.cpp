#include "questions/analysis/gaps.hpp"

#include "planner/costs.hpp"

namespace chomp {
namespace {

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
  const auto either = [](const Message& first, const Message& second) {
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
  drop_unwanted(analysis, gaps, wanted);
  explain_gaps(analysis, gaps, wanted);
  return analysis;
}

}  // namespace chomp
