#include "write/analysis.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "write/board_text.hpp"

namespace chomp {
namespace {

std::vector<GameMove> wins_in_order(const ShownAnalysis& shown) {
  std::vector<GameMove> wins = shown.analysis.wins_found();
  std::ranges::sort(
      wins,
      [&](const Cell& first, const Cell& second) {
        return shown.view.comes_first(first, second, shown.style.bite_style);
      },
      &GameMove::cell);
  return wins;
}

/// " in 17, at (3,4)", or " in 45, at (5,6); or in 55, at (4,9)": each length stands with its moves.
std::string how_it_ends(const ShownAnalysis& shown) {
  const GameAnalysis& analysis = shown.analysis;
  const auto in = [](std::optional<std::int64_t> length) {
    return length ? fmt::format(" in {},", *length) : "";
  };
  constexpr std::int64_t kUnknown = std::numeric_limits<std::int64_t>::max();
  std::map<std::int64_t, std::vector<Cell>> by_length;
  for (GameMove& win : wins_in_order(shown))
    by_length[win.length ? *win.length + 1 : kUnknown].push_back(std::move(win.cell));
  if (by_length.empty()) return analysis.length ? fmt::format(" in {}", *analysis.length) : "";
  std::string text;
  for (const auto& [length, moves] : by_length) {
    if (text.empty()) {
      const std::string when = length != kUnknown ? in(length) : in(analysis.length);
      text = when.empty() ? "," : when;
    } else {
      text += "; or" + (length != kUnknown ? in(length) : "");
    }
    text += fmt::format(" {} {}", shown.view.has_bites() ? "at" : "with",
                        moves_text(shown.view, moves, shown.style.bite_style));
  }
  return analysis.winning_moves_complete ? text : text + " and perhaps elsewhere";
}

/// The reasons, each once.
void write_unknown(Output& out, const Reasons& unknown) {
  const std::map<std::string, std::string> names{{"winning_moves", "winning bites"},
                                                 {"winning_moves_complete", "other winning bites"},
                                                 {"moves", "the value of every bite"},
                                                 {"moves.length", "the length of every bite"},
                                                 {"line", "best play"},
                                                 {"grundy", "the Grundy value"},
                                                 {"moves.grundy", "the Grundy value of every bite"}};
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const auto& [key, reason] : unknown)
    by_reason[reason].push_back(names.contains(key) ? names.at(key) : key);
  for (const auto& [reason, missing] : by_reason) {
    out.print("Not computed: {}.\n", fmt::join(missing, ", "));
    write_wrapped(out, "Reason: " + reason + ".");
  }
}

void write_open_bites(const ShownAnalysis& shown, const OpenBites& open, Output& out) {
  const auto text = [&](const Cell& move) { return shown.view.move_text(move, shown.style.bite_style); };
  std::vector<std::string> ranges;
  ranges.reserve(open.ranges.size());
  for (const auto& [first, last] : open.ranges)
    ranges.push_back(first == last ? text(first) : text(first) + " to " + text(last));
  out.print("\nStill open, {} in all:\n", count_text(static_cast<std::uint64_t>(open.count)));
  write_wrapped(out, fmt::format("{}.", fmt::join(ranges, "; ")));
  out.print("Every other {} is ruled out.\n", shown.view.has_bites() ? "bite" : "move");
}

void write_whole_text(const ShownAnalysis& shown, Output& out) {
  const auto& [view, analysis, style] = shown;
  shown.write_drawing_and_verdict(out);
  if (analysis.grundy) out.print("The Grundy value is {}.\n", *analysis.grundy);
  if (analysis.moves && !analysis.moves->empty()) shown.write_moves(out);
  if (analysis.open_bites) write_open_bites(shown, *analysis.open_bites, out);
  if (analysis.line && !analysis.line->empty()) {
    out.write("\nBest play:\n");
    write_wrapped(out, moves_text(view, *analysis.line, style.bite_style));
  }
  out.print("\nMethod: {}.\n", analysis.method);
  if (const std::string note = view.lengths_note(style); analysis.length && !note.empty())
    out.print("{}\n", note);
  write_unknown(out, analysis.unknown);
}

void write_verdict_line(const ShownAnalysis& shown, Output& out) {
  const auto& [view, analysis, style] = shown;
  const std::string tallies = view.tallies().empty() ? "" : "; " + tallies_text(view.tallies());
  if (!analysis.outcome) {
    out.print("{}  unknown: {}{}\n", view.name(), analysis.unknown.at("outcome"), tallies);
    return;
  }
  out.print("{}  {}  {}{}{}", view.name(), letter(*analysis.outcome),
            analysis.outcome == Outcome::kN ? "win" : "lose", how_it_ends(shown),
            analysis.length ? known_remark(style) : "");
  if (style.grundy)
    out.print("; Grundy value {}", analysis.grundy ? std::to_string(*analysis.grundy) : "unknown");
  out.write(tallies);
  out.put('\n');
}

void write_analysis_fields(const ShownAnalysis& shown, Tree& tree) {
  const GameAnalysis& analysis = shown.analysis;
  const ReplyStyle& style = shown.style;
  const auto write_move = [&](const Cell& move) { shown.view.write_move(tree, move, style.bite_style); };
  const auto write_values = [&](const auto& values) {
    tree.field("outcome", values.outcome).field("length", values.length);
    if (style.grundy) tree.field("grundy", values.grundy);
  };
  const auto write_move_and_values = [&](const GameMove& move) {
    shown.view.write_move_fields(tree, move.cell, style.bite_style);
    tree.object("leaves", [&] { write_values(move); });
  };
  shown.view.write_fields(tree);
  write_values(analysis);
  tree.field("known", known_name(style))
      .list("winning_moves", analysis.winning_moves ? std::optional(wins_in_order(shown)) : std::nullopt,
            [&](const GameMove& win) { write_move(win.cell); });
  tree.field("winning_moves_complete", analysis.winning_moves_complete)
      .field("method", analysis.method)
      .field("unknown", analysis.unknown)
      .list("line", analysis.line, write_move);
  tree.objects("moves", analysis.moves, write_move_and_values);
  for (const auto& [key, count] : shown.view.tallies()) tree.field(key, count);
  if (!analysis.open_bites) return;
  tree.object("search", [&] {
    tree.objects("wins", wins_in_order(shown), write_move_and_values)
        .field("open", analysis.open_bites->count)
        .objects("open_ranges", analysis.open_bites->ranges, [&](const OpenBites::Range& range) {
          tree.field("from", [&] { write_move(range.first); }).field("to", [&] { write_move(range.last); });
        });
  });
}

void write_analysis_row(const ShownAnalysis& shown, RowWriter& rows) {
  static const std::array<std::string, 5> kKeys{"outcome", "winning_moves", "winning_moves_complete",
                                                "grundy", "length"};
  const auto& [view, analysis, style] = shown;
  std::string_view note;
  for (const std::string& key : kKeys) {
    if (const auto found = note.empty() ? analysis.unknown.find(key) : analysis.unknown.end();
        found != analysis.unknown.end())
      note = found->second;
  }
  std::string wins;
  for (const GameMove& win : wins_in_order(shown))
    wins.append(wins.empty() ? "" : " ").append(view.move_text(win.cell, style.bite_style));
  const std::string name = view.board() != nullptr ? spaced(view.board()->row_lengths()) : view.name();
  if (view.has_bites()) wins = without_parentheses(std::move(wins));
  const std::string length = number_cell(analysis.length);
  const std::string known = known_name(style);
  std::vector<std::string> last;
  if (style.grundy) last.push_back(number_cell(analysis.grundy));
  for (const Tally& tally : view.tallies()) last.push_back(std::to_string(tally.count));
  Columns cells{name,
                analysis.outcome ? letter(*analysis.outcome) : "",
                length,
                wins,
                analysis.winning_moves_complete ? "true" : "false",
                known,
                analysis.method,
                note};
  cells.insert(cells.end(), last.begin(), last.end());
  rows.write_row(cells);
}

}  // namespace

Reply ShownAnalysis::item() const {
  return {.text = [this](Output& out) { write_verdict_line(*this, out); },
          .fields = [this](Tree& tree) { write_analysis_fields(*this, tree); },
          .rows = [this](RowWriter& rows) { write_analysis_row(*this, rows); }};
}

Reply ShownAnalysis::reply() const {
  Reply whole = item();
  whole.text = [this](Output& out) { write_whole_text(*this, out); };
  whole.columns = analysis_columns(style, view.tallies());
  return whole;
}

void ShownAnalysis::write_drawing_and_verdict(Output& out) const {
  out.print("{}\n", view.title());
  if (view.board() != nullptr) {
    const std::vector<Bite> wins = analysis.winning_bites();
    out.put('\n');
    draw_cells(out, *view.board(), wins, style.bite_style);
    out.print("\nX is the poison{}.\n", wins.empty() ? "" : ", and * a winning bite");
  } else {
    const std::string drawing = view.drawing();
    out.write(drawing.empty() ? "\n" : drawing);
  }
  if (analysis.outcome) {
    out.print("{}: the player to move {}{}.\n", letter(*analysis.outcome),
              analysis.outcome == Outcome::kN ? "wins" : "loses", how_it_ends(*this));
  } else {
    out.write("The outcome is unknown.\n");
  }
}

void ShownAnalysis::write_moves(Output& out) const {
  const auto value = [](const GameMove& move) -> std::string {
    if (move.length) return length_text(*move.length + 1);
    return move.outcome == Outcome::kP ? "win" : "lose";
  };
  std::span<const GameMove> moves = *analysis.moves;
  const bool with_grundy = style.grundy && moves.front().grundy;
  out.print("\nEvery {}, best first{}:\n", view.has_bites() ? "bite" : "move",
            with_grundy ? ", and after * the Grundy value that it leaves" : "");
  while (!moves.empty()) {
    const std::string group = value(moves.front());
    std::string words = fmt::format("{:<12}", group);
    for (; !moves.empty() && value(moves.front()) == group; moves = moves.subspan(1))
      words += " " + view.move_text(moves.front().cell, style.bite_style) +
               (with_grundy ? fmt::format("*{}", *moves.front().grundy) : "");
    write_lines(out, words, 2, 15);
  }
}

Columns analysis_columns(const ReplyStyle& style, std::span<const Tally> tallies) {
  Columns columns{"position", "outcome", "length", "winning_moves", "winning_moves_complete",
                  "known",    "method",  "note"};
  if (style.grundy) columns.emplace_back("grundy");
  for (const Tally& tally : tallies) columns.push_back(tally.key);
  return columns;
}

Reply bad_record_item(std::uint64_t line, const Message& error, const Columns& columns) {
  const auto write_row = [line, error, columns](RowWriter& rows) {
    const std::string note = fmt::format("line {}: {}", line, error);
    Columns cells = columns;
    for (std::string_view& cell : cells) cell = cell == "note" ? std::string_view(note) : "";
    rows.write_row(cells);
  };
  return {.text = [](Output& /*out*/) {},
          .fields = [line, error](Tree& tree) { tree.field("error", error).field("input_line", line); },
          .rows = write_row};
}

std::string moves_text(const GameView& view, std::span<const Cell> moves, BiteStyle style) {
  std::string text;
  for (const Cell& move : moves) text.append(text.empty() ? "" : " ").append(view.move_text(move, style));
  return text;
}

}  // namespace chomp
