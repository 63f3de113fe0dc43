#include "game_output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis_output.hpp"
#include "chomp/error.hpp"
#include "console.hpp"
#include "games/solid_solves.hpp"
#include "input/game_notation.hpp"
#include "input/text.hpp"
#include "known_option.hpp"

namespace chomp::app {
namespace {

Json length_json(std::int64_t length) { return length == kOmega ? Json("w") : Json(length); }

Json solid_json(const Solid& solid) {
  Json list = Json::array();
  if (solid.axes() != 2) {
    for (const std::int64_t side : solid.sides()) list.push_back(length_json(side));
    return {{"sides", list}, {"eaten", solid.corners()}};
  }
  if (solid.is_finite()) return solid.position().row_lengths();
  for (const std::string& word : row_words(solid))
    list.push_back(std::ranges::all_of(word, is_digit) ? Json(std::stoll(word)) : Json(word));
  return list;
}

std::string solid_text(const Solid& solid) {
  if (solid.axes() == 2 && solid.is_finite()) return position_text(solid.position());
  std::string text = solid.axes() == 2 && !solid.corners().empty()
                         ? fmt::format("{}", fmt::join(row_words(solid), ","))
                         : solid_name(Solid(solid.sides()));
  replace_all(text, "ω", "w");
  if (solid.axes() == 2 || solid.corners().empty()) return text;
  text += " bitten at";
  for (const Cell& corner : solid.corners()) text += fmt::format(" ({})", fmt::join(corner, ","));
  return text;
}

std::string heights_drawing(const Solid& solid) {
  constexpr std::int64_t kLongestSideDrawn = 20;
  if (solid.axes() != 3 || std::max(solid.sides()[0], solid.sides()[1]) > kLongestSideDrawn) return "";
  const auto word = [](std::int64_t height) { return height == kOmega ? "w" : std::to_string(height); };
  std::string text;
  for (const Cell& base : solid.line_starts(2, kLongestSideDrawn * kLongestSideDrawn))
    text += fmt::format("{} {:>{}}", base[1] == 1 ? "\n  " : "", word(solid.line_length(base, 2)),
                        word(solid.sides()[2]).size());
  return text + "\n\nThese are the heights along the third side. The poison is at (1,1,1).\n";
}

Cell styled_cell(Cell cell, BiteStyle style) {
  for (std::int64_t& number : cell) number -= style.zero_based ? 1 : 0;
  if (style.column_first) std::swap(cell[0], cell[1]);
  return cell;
}

std::vector<Cell> wins_in_order(const GameView& view, const GameAnalysis& analysis) {
  std::vector<Cell> wins = analysis.winning_moves.value_or(std::vector<Cell>());
  if (view.comes_first) std::ranges::sort(wins, view.comes_first);
  return wins;
}

std::string moves_text(const GameView& view, std::span<const Cell> cells) {
  std::string text;
  for (const Cell& cell : cells) text.append(text.empty() ? "" : " ").append(view.move_text(cell));
  return text;
}

std::string wins_text(const GameView& view, const GameAnalysis& analysis) {
  const std::string wins = moves_text(view, wins_in_order(view, analysis));
  if (wins.empty()) return "";
  return fmt::format(", {} {}{}", view.move_word == "bite" ? "at" : "with", wins,
                     analysis.winning_moves_complete ? "" : " and perhaps elsewhere");
}

void print_moves(const GameView& view, std::span<const GameMove> moves, bool with_grundy) {
  const auto value = [](const GameMove& move) -> std::string {
    if (move.length) return length_text(*move.length + 1);
    return move.outcome == Outcome::kP ? "win" : "lose";
  };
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
  if (analysis.outcome) {
    print_out("{}: the player to move {}{}{}.\n", letter(*analysis.outcome),
              analysis.outcome == Outcome::kN ? "wins" : "loses",
              analysis.length ? fmt::format(" in {}", *analysis.length) : "", wins_text(view, analysis));
  } else {
    write_out("The outcome is unknown.\n");
  }
  if (analysis.grundy && options.grundy) print_out("The Grundy value is {}.\n", *analysis.grundy);
  if (analysis.moves && !analysis.moves->empty()) print_moves(view, *analysis.moves, options.grundy);
  if (analysis.line && !analysis.line->empty()) {
    write_out("\nBest play:\n");
    print_wrapped(moves_text(view, *analysis.line));
  }
  print_out("\nMethod: {}.\n", analysis.method);
  if (analysis.length && !view.lengths_note.empty()) print_out("{}\n", view.lengths_note);
  print_unknown(analysis.unknown);
}

}  // namespace

GameView view_of_boards(std::span<const Solid> parts, const Options& options) {
  const BiteStyle style = options.bite_style;
  std::vector<std::string> names;
  Json positions = Json::array();
  for (const Solid& part : parts) {
    names.push_back(solid_text(part));
    positions.push_back(solid_json(part));
  }
  GameView view{.name = fmt::format("{}", fmt::join(names, " + ")), .lengths_note = known_sentence(options)};
  view.title = "Position " + view.name;
  if (parts.size() > 1) {
    view.about = {{"position", {{"parts", positions}}}};
    view.drawing = "\nA bite is written after its part's number.\n";
    const auto within = [style](const Cell& cell) {
      return styled_cell({cell.begin() + 1, cell.end()}, style);
    };
    view.move_json = [=](const Cell& cell) { return Json{{"part", cell.front()}, {"bite", within(cell)}}; };
    view.move_text = [=](const Cell& cell) {
      return fmt::format("{}:({})", cell.front(), fmt::join(within(cell), ","));
    };
    return view;
  }
  view.about = {{"position", positions.front()}};
  if (parts.front().axes() == 2 && parts.front().is_finite()) view.board = parts.front().position();
  view.drawing = heights_drawing(parts.front());
  view.move_json = [style](const Cell& cell) { return Json(styled_cell(cell, style)); };
  view.move_text = [style](const Cell& cell) {
    return fmt::format("({})", fmt::join(styled_cell(cell, style), ","));
  };
  view.comes_first = [style](const Cell& first, const Cell& second) {
    return styled_cell(first, style) < styled_cell(second, style);
  };
  return view;
}

Json game_json(const GameView& view, const GameAnalysis& analysis, const Options& options) {
  const auto list = [&](std::span<const Cell> cells) {
    Json all = Json::array();
    for (const Cell& cell : cells) all.push_back(view.move_json(cell));
    return all;
  };
  Json reply = view.about;
  reply["outcome"] = analysis.outcome ? Json(letter(*analysis.outcome)) : Json();
  reply["length"] = or_null(analysis.length);
  if (options.grundy) reply["grundy"] = or_null(analysis.grundy);
  reply["known"] = known_name(options);
  reply["winning_moves"] = analysis.winning_moves ? list(wins_in_order(view, analysis)) : Json();
  reply["winning_moves_complete"] = analysis.winning_moves_complete;
  reply["method"] = analysis.method;
  reply["unknown"] = analysis.unknown;
  reply["line"] = analysis.line ? list(*analysis.line) : Json();
  Json& moves = reply["moves"];
  if (!analysis.moves) return reply;
  moves = Json::array();
  for (const GameMove& move : *analysis.moves) {
    Json leaves{{"outcome", letter(move.outcome)}, {"length", or_null(move.length)}};
    if (options.grundy) leaves["grundy"] = or_null(move.grundy);
    Json entry = view.move_json(move.cell);
    if (!entry.is_object()) entry = {{"bite", entry}};
    entry["leaves"] = std::move(leaves);
    moves.push_back(std::move(entry));
  }
  return reply;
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
  const char* const verdict = analysis.outcome == Outcome::kN ? "win" : "lose";
  const std::string grundy = analysis.grundy ? std::to_string(*analysis.grundy) : "unknown";
  print_out("{}  {}  {}{}{}\n", view.name, letter(*analysis.outcome),
            analysis.length ? length_text(*analysis.length) : verdict, wins_text(view, analysis),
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
