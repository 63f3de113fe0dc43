#include "play/coach.hpp"

#include "advice_output.hpp"
#include "chomp/error.hpp"
#include "console.hpp"
#include "game_output.hpp"

namespace chomp::app {

std::vector<GameMove> Coach::moves_from(const Solid& solid) {
  GameAnalysis analysis = analyzer_.analyze(solid, options_.limits);
  if (!analysis.moves) throw LimitError(analysis.unknown.at("moves"));
  return std::move(*analysis.moves);
}

void Coach::prepare(const Game& game) {
  if (game.setup().computer.value_or(Skill::kCareless) == Skill::kCareless || game.is_over()) return;
  std::string why_no_lengths;
  // A formula may solve a square, but not what the smallest bite leaves of it.
  for (const Solid& solid : {game.solid(), game.solid().after(game.legal_moves().back())}) {
    const GameAnalysis analysis = analyzer_.analyze(solid, options_.limits);
    if (!analysis.moves) {
      throw LimitError(
          fmt::format("the computer cannot solve this game: {}. '--level careless' and '--two-players' "
                      "need no solve",
                      analysis.unknown.at("moves")));
    }
    if (analysis.unknown.contains("moves.length")) why_no_lengths = analysis.unknown.at("moves.length");
  }
  if (why_no_lengths.empty()) return;
  print_paragraph(
      fmt::format("Until the board is smaller, the computer knows which moves win but not how soon: {}.",
                  why_no_lengths));
}

Cell Coach::choose(const Game& game) {
  const Skill skill = game.setup().computer.value_or(Skill::kCareless);
  try {
    if (skill != Skill::kCareless) return choose_move(skill, moves_from(game.solid()), random_).cell;
  } catch (const LimitError& limit) {
    print_paragraph(fmt::format("The computer has to guess: {}.", limit.what()));
  }
  const std::vector<Cell> moves = game.legal_moves();
  return moves[random_.below(moves.size())];
}

void Coach::hint(const Game& game) {
  const GameMove best = moves_from(game.solid()).front();
  const std::string move = game.view(options_).move_text(best.cell);
  const std::string length = best.length ? fmt::format(" in {}", *best.length + 1) : "";
  if (best.outcome == Outcome::kP) {
    print_out("Hint: {} wins{}.\n", move, length);
  } else if (best.length) {
    print_out("Hint: best play beats you now. {} holds out longest, and loses{}.\n", move, length);
  } else {
    write_out("Hint: best play beats you now, whatever you do.\n");
  }
}

void Coach::explain_by_replies(const Game& game) {
  const GameView view = game.view(options_);
  Solid loss = game.solid();
  if (const GameMove best = moves_from(loss).front(); best.outcome == Outcome::kP) {
    loss = loss.after(best.cell);
    print_out("Play {}. Then your opponent is lost.\n", view.move_text(best.cell));
  } else {
    write_out("This position is lost against best play.\n");
  }
  std::string replies;
  for (const GameMove& move : moves_from(loss))
    replies += view.move_text(move.cell) + "→" +
               view.move_text(moves_from(loss.after(move.cell)).front().cell) + "  ";
  if (replies.empty()) return;
  write_out("The winner answers every move so, as move→reply:\n");
  print_wrapped(replies);
}

void Coach::explain(const Game& game) {
  const BiteStyle style = options_.bite_style;
  const std::optional<Position> board = game.view(options_).board;
  // The explainer's words count rows and columns in the usual way.
  if (!board || style.zero_based || style.column_first) {
    explain_by_replies(game);
    return;
  }
  const Explanation explanation = explainer_.explain(*board, options_.limits);
  if (!explanation.analysis.outcome) throw LimitError(explanation.analysis.unknown.at("outcome"));
  print_explanation(explanation);
}

void Coach::show_values(const Game& game) {
  print_game_moves(game.view(options_), moves_from(game.solid()), false);
}

}  // namespace chomp::app
