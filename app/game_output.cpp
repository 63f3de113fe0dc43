#include "game_output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis_output.hpp"
#include "chomp/error.hpp"
#include "console.hpp"

namespace chomp::app {
namespace {

std::string wins_text(const GameView& view, const GameAnalysis& analysis) {
  const std::string wins = moves_text(view, wins_in_order(view, analysis));
  if (wins.empty()) return "";
  return fmt::format(", {} {}{}", view.move_word == "bite" ? "at" : "with", wins,
                     analysis.winning_moves_complete ? "" : " and perhaps elsewhere");
}

void print_text(const GameView& view, const GameAnalysis& analysis, const Options& options) {
  print_out("{}\n", view.title);
  if (view.board) {
    Analysis marks{.winning_moves = std::vector<Bite>()};
    for (const Cell& cell : wins_in_order(view, analysis))
      marks.winning_moves->push_back({.row = cell[0], .column = cell[1]});
    std::ranges::sort(*marks.winning_moves);
    write_out("\n");
    draw_board(*view.board, marks, options.bite_style);
  } else {
    write_out(view.drawing.empty() ? "\n" : view.drawing);
  }
  print_verdict(analysis.outcome, analysis.length, wins_text(view, analysis));
  if (analysis.grundy && options.grundy) print_out("The Grundy value is {}.\n", *analysis.grundy);
  if (analysis.moves && !analysis.moves->empty()) print_game_moves(view, *analysis.moves, options.grundy);
  if (analysis.line && !analysis.line->empty()) {
    write_out("\nBest play:\n");
    print_wrapped(moves_text(view, *analysis.line));
  }
  print_out("\nMethod: {}.\n", analysis.method);
  if (analysis.length && !view.lengths_note.empty()) print_out("{}\n", view.lengths_note);
  print_unknown(analysis.unknown);
}

}  // namespace

void print_game_moves(const GameView& view, std::span<const GameMove> moves, bool with_grundy) {
  const auto value = [](const GameMove& move) { return move_value_text(move.outcome, move.length); };
  with_grundy = with_grundy && moves.front().grundy;
  print_out("\nEvery {}, best first{}:\n", view.move_word,
            with_grundy ? ", and after * the Grundy value that it leaves" : "");
  while (!moves.empty()) {
    const std::string group = value(moves.front());
    std::string words = fmt::format("{:<12}", group);
    for (; !moves.empty() && value(moves.front()) == group; moves = moves.subspan(1))
      words += " " + view.move_text(moves.front().cell) +
               (with_grundy ? fmt::format("*{}", moves.front().grundy.value_or(0)) : "");
    print_lines(words, 2, 15);
  }
}

void print_game_row(const GameView& view, const GameAnalysis& analysis, const Options& options) {
  const auto number = [](std::optional<std::int64_t> value) { return value ? std::to_string(*value) : ""; };
  std::string note;
  for (const char* key : {"outcome", "winning_moves", "winning_moves_complete", "grundy", "length"}) {
    if (note.empty() && analysis.unknown.contains(key)) note = analysis.unknown.at(key);
  }
  std::string wins = moves_text(view, wins_in_order(view, analysis));
  if (view.move_word == "bite") std::erase_if(wins, [](char c) { return c == '(' || c == ')'; });
  std::vector<std::string> cells{
      view.board ? fmt::format("{}", fmt::join(view.board->row_lengths(), " ")) : view.name,
      std::string(analysis.outcome ? letter(*analysis.outcome) : ""),
      number(analysis.length),
      wins,
      analysis.winning_moves_complete ? "true" : "false",
      known_name(options),
      analysis.method,
      note};
  if (options.grundy) cells.push_back(number(analysis.grundy));
  print_row(cells, options.format);
}

void print_game_line(const GameView& view, const GameAnalysis& analysis, const Options& options) {
  if (!analysis.outcome) {
    print_out("{}  unknown: {}\n", view.name, analysis.unknown.at("outcome"));
    return;
  }
  const std::string grundy = analysis.grundy ? std::to_string(*analysis.grundy) : "unknown";
  print_out("{}{}\n",
            verdict_line(view.name, *analysis.outcome, analysis.length, wins_text(view, analysis), options),
            options.grundy ? "; Grundy value " + grundy : "");
}

void print_game(const GameView& view, const GameAnalysis& analysis, const Options& options) {
  if (is_json(options.format)) {
    print_record(game_json(view, analysis, options), options.format);
  } else if (is_delimited(options.format)) {
    print_analysis_header(options);
    print_game_row(view, analysis, options);
  } else {
    print_text(view, analysis, options);
  }
  if (!analysis.outcome) throw LimitError(analysis.unknown.at("outcome"));
}

}  // namespace chomp::app
