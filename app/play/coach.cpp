#include "play/coach.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "commands/games/explaining.hpp"
#include "commands/questions.hpp"
#include "write/analysis.hpp"

namespace chomp::app {

GameAnalysis Coach::analysis_of(const Game& game, Search search) {
  request_.budget.restart_clock();
  return game.analyze(request_.solver, {.search = search}, request_.budget);
}

Search Coach::search() const { return read_search(request_, Search::kFirstWin); }

std::vector<GameMove> Coach::moves_from(const Game& game) {
  GameAnalysis analysis = analysis_of(game);
  if (!analysis.moves) throw LimitError(analysis.unknown.at("moves"));
  return std::move(*analysis.moves);
}

void Coach::prepare(const Match& match) {
  if (match.setup().computer.value_or(Skill::kCareless) == Skill::kCareless || match.is_over()) return;
  std::string why_no_lengths;
  // A formula may solve a square, but not what the smallest bite leaves of it.
  for (const GamePtr& next :
       {match.game(), match.game()->after(match.legal_moves().back(), request_.budget)}) {
    const GameAnalysis analysis = analysis_of(*next);
    if (!analysis.moves && next->board() != nullptr) {
      write_paragraph(out_,
                      "This board is too large to solve. The computer looks for a win among the bites near "
                      "the poison, and says when it has to guess.");
      return;
    }
    if (!analysis.moves) {
      throw LimitError(
          fmt::format("the computer cannot solve this game: {}. '--level careless' and '--two-players' "
                      "need no solve",
                      analysis.unknown.at("moves")));
    }
    if (analysis.unknown.contains("moves.length")) why_no_lengths = analysis.unknown.at("moves.length");
  }
  if (why_no_lengths.empty()) return;
  write_paragraph(
      out_,
      fmt::format("Until the board is smaller, the computer knows which moves win but not how soon: {}.",
                  why_no_lengths));
}

Cell Coach::guess(const Match& match, const GameAnalysis& analysis) {
  std::vector<Cell> moves = match.legal_moves();
  if (const auto& open = analysis.open_bites) {
    std::erase_if(moves, [&](const Cell& move) { return !open->contains(move); });
    out_.write("The computer has found no win, and has to guess.\n");
  } else {
    write_paragraph(out_, fmt::format("The computer has to guess: {}.", analysis.unknown.at("moves")));
  }
  return moves[random_.below(moves.size())];
}

Cell Coach::choose(const Match& match) {
  const Skill skill = match.setup().computer.value_or(Skill::kCareless);
  if (skill == Skill::kCareless) {
    const std::vector<Cell> moves = match.legal_moves();
    return moves[random_.below(moves.size())];
  }
  const GameAnalysis analysis = analysis_of(*match.game(), search());
  if (analysis.moves) return choose_move(skill, *analysis.moves, random_).cell;
  if (!analysis.winning_moves) return guess(match, analysis);
  std::vector<GameMove> moves = *analysis.winning_moves;
  for (Cell& move : match.legal_moves()) {
    if (std::ranges::count(*analysis.winning_moves, move, &GameMove::cell) == 0)
      moves.push_back({.cell = std::move(move)});
  }
  return choose_move(skill, moves, random_).cell;
}

void Coach::hint(const Game& game) {
  const GameAnalysis analysis = analysis_of(game, search());
  const auto& known = analysis.moves ? analysis.moves : analysis.winning_moves;
  if (!known) throw LimitError(analysis.unknown.at("moves"));
  const GameMove& best = known->front();
  const std::string move = text_of(game, best.cell);
  const std::string length = best.length ? fmt::format(" in {}", *best.length + 1) : "";
  if (best.outcome == Outcome::kP) {
    out_.print("Hint: {} wins{}.\n", move, length);
  } else if (best.length) {
    out_.print("Hint: best play beats you now. {} holds out longest, and loses{}.\n", move, length);
  } else {
    out_.write("Hint: best play beats you now, whatever you do.\n");
  }
}

void Coach::explain(const GamePtr& game) {
  const ShownExplanation shown = explain_game(game, {.search = search()}, request_);
  if (const GameAnalysis& analysis = shown.explanation.analysis; !analysis.outcome)
    throw LimitError(analysis.unknown.at("outcome"));
  shown.write_text(out_);
}

void Coach::show_values(const Game& game) {
  ShownAnalysis{game, {.moves = moves_from(game)}, request_.style}.write_moves(out_);
}

}  // namespace chomp::app
