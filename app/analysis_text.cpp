// An analysis for people.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis_output.hpp"
#include "console.hpp"
#include "rules/geometry.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

/// The rows or columns to draw: all, or those at the two ends with a 0 for the rest.
std::vector<std::int64_t> drawn_lines(std::int64_t count, std::int64_t most) {
  constexpr std::int64_t kAtEachEnd = 4;
  std::vector<std::int64_t> lines;
  for (std::int64_t line = 1; line <= count; ++line) {
    if (count > most && line == kAtEachEnd + 1) {
      lines.push_back(0);
      line = count - kAtEachEnd + 1;
    }
    lines.push_back(line);
  }
  return lines;
}

const char* cell_mark(Bite cell, const Analysis& analysis) {
  if (cell == Bite{.row = 1, .column = 1}) return "X";
  return analysis.winning_moves && std::ranges::binary_search(*analysis.winning_moves, cell) ? "*" : "#";
}

std::string winning_bites_text(const Analysis& analysis, BiteStyle style) {
  if (!analysis.winning_moves || analysis.winning_moves->empty()) return "";
  return fmt::format(", at {}{}", bites_text(*analysis.winning_moves, style),
                     analysis.winning_moves_complete ? "" : " and perhaps elsewhere");
}

/// One line for each value, which is that of the bite for the player who takes it.
void print_moves(const std::vector<Move>& moves, BiteStyle style) {
  const auto value = [](const Move& move) { return move_value_text(move.outcome, move.length); };
  write_out("\nEvery bite, best first:\n");
  constexpr std::size_t kBitesInLine = 8;
  for (auto move = moves.begin(); move != moves.end();) {
    const std::string group = value(*move);
    for (bool first_line = true; move != moves.end() && value(*move) == group; first_line = false) {
      std::vector<Bite> bites;
      for (; move != moves.end() && value(*move) == group && bites.size() < kBitesInLine; ++move)
        bites.push_back(move->bite);
      print_out("  {:<12} {}\n", first_line ? group : "", bites_text(bites, style));
    }
  }
}

}  // namespace

void draw_cells(const Position& position, const Analysis& analysis, BiteStyle style) {
  const std::int64_t first = style.zero_based ? 0 : 1;
  const auto label = [&](std::int64_t line) { return line == 0 ? "..." : std::to_string(line - 1 + first); };
  const auto columns = drawn_lines(position.cols(), 36);
  const auto width = [&](std::int64_t column) { return 1 + label(column).size(); };
  const std::size_t margin = 3 + label(position.rows()).size();
  print_out("{:{}}", "", margin);
  for (const std::int64_t column : columns) print_out("{:>{}}", label(column), width(column));
  for (const std::int64_t row : drawn_lines(position.rows(), 40)) {
    print_out("\n{:>{}}", label(row), margin);
    for (std::size_t i = 0; row != 0 && i < columns.size(); ++i) {
      const std::int64_t column = columns[i] == 0 ? columns[i - 1] + 1 : columns[i];
      if (column > row_length(position, row)) break;
      print_out("{:>{}}", columns[i] == 0 ? "..." : cell_mark({.row = row, .column = column}, analysis),
                width(columns[i]));
    }
  }
  write_out("\n");
}

void draw_board(const Position& position, const Analysis& analysis, BiteStyle style) {
  draw_cells(position, analysis, style);
  const bool any_winning = analysis.winning_moves && !analysis.winning_moves->empty();
  print_out("\nX is the poison{}.\n", any_winning ? ", and * a winning bite" : "");
}

void print_unknown(const std::map<std::string, std::string>& unknown) {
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
    print_out("Not computed: {}.\n", fmt::join(missing, ", "));
    print_wrapped("Reason: " + reason + ".");
  }
}

void print_verdict(std::optional<Outcome> outcome, std::optional<std::int64_t> length,
                   std::string_view wins) {
  if (!outcome) {
    write_out("The outcome is unknown.\n");
    return;
  }
  print_out("{}: the player to move {}{}{}.\n", letter(*outcome), outcome == Outcome::kN ? "wins" : "loses",
            length ? fmt::format(" in {}", *length) : "", wins);
}

std::string verdict_line(std::string_view name, Outcome outcome, std::optional<std::int64_t> length,
                         std::string_view wins, const ReplyStyle& style) {
  const char* const bare = outcome == Outcome::kN ? "win" : "lose";
  return fmt::format("{}  {}  {}{}{}", name, letter(outcome), length ? length_text(*length) : bare, wins,
                     length ? known_remark(style) : "");
}

std::string move_value_text(Outcome left, std::optional<std::int64_t> length) {
  if (length) return length_text(*length + 1);
  return left == Outcome::kP ? "win" : "lose";
}

void print_board_and_verdict(const Position& position, const Analysis& analysis, BiteStyle style) {
  print_out("Position {}\n\n", position_text(position));
  draw_board(position, analysis, style);
  print_verdict(analysis.outcome, analysis.length, winning_bites_text(analysis, style));
}

void print_analysis_text(const Position& position, const Analysis& analysis, const Options& options) {
  const BiteStyle style = options.bite_style;
  print_board_and_verdict(position, analysis, style);
  if (analysis.moves && !analysis.moves->empty()) print_moves(*analysis.moves, style);
  if (analysis.line && !analysis.line->empty()) {
    write_out("\nBest play:\n");
    print_wrapped(bites_text(*analysis.line, style));
  }
  print_out("\nMethod: {}.\n", analysis.method);
  if (analysis.length) print_out("{}\n", known_sentence(options));
  print_unknown(analysis.unknown);
}

void print_analysis_line(const Position& position, const Analysis& analysis, const Options& options) {
  if (!analysis.outcome) {
    print_out("{}  unknown: {}\n", position_text(position), analysis.unknown.at("outcome"));
    return;
  }
  print_out("{}\n", verdict_line(position_text(position), *analysis.outcome, analysis.length,
                                 winning_bites_text(analysis, options.bite_style), options));
}

}  // namespace chomp::app
