#include "write/game_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/game_notation.hpp"
#include "read/text.hpp"
#include "solver/solid_solves.hpp"

namespace chomp {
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

}  // namespace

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

GameView view_of_boards(std::span<const Solid> parts, const ReplyStyle& options) {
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

Json game_json(const GameView& view, const GameAnalysis& analysis, const ReplyStyle& options) {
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

GameView view_of_divisors(const DivisorGame& game) {
  const std::vector<std::string> taken = game.taken();
  const bool is_finite = !game.number().empty();
  const std::string all = is_finite ? fmt::format("The divisors of {} = {}", game.number(), game.factors())
                                    : fmt::format("All products of {}", fmt::join(game.primes(), ", "));
  const std::string since = taken.empty() ? "" : fmt::format(", after {}", fmt::join(taken, " "));
  const auto text = [&game](const Cell& cell) { return game.divisor(cell); };
  return {.title = all + since,
          .about = {{"number", is_finite ? Json(game.number()) : Json()},
                    {"primes", game.primes()},
                    {"taken", taken}},
          .name = (is_finite ? game.number() : fmt::format("products of {}", fmt::join(game.primes(), " "))) +
                  since,
          .move_word = "move",
          .lengths_note = "Lengths count every move until only 1 is left.",
          .move_json = [text](const Cell& cell) { return Json(text(cell)); },
          .move_text = text,
          .comes_first =
              [text](const Cell& first, const Cell& second) {
                const std::string one = text(first);
                const std::string other = text(second);
                return one.size() != other.size() ? one.size() < other.size() : one < other;
              }};
}

}  // namespace chomp
