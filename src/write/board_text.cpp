#include "write/board_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "rules/geometry.hpp"

namespace chomp {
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

const char* cell_mark(Bite cell, std::span<const Bite> marked) {
  if (cell == Bite{.row = 1, .column = 1}) return "X";
  return std::ranges::binary_search(marked, cell) ? "*" : "#";
}

std::vector<std::string> drawing_of(const Position& position) {
  std::vector<std::string> lines;
  for (const std::int64_t length : position.row_lengths())
    lines.emplace_back(static_cast<std::size_t>(length), '#');
  lines.front().front() = 'X';
  return lines;
}

void draw_within(Box most, Output& out, const Position& position, std::span<const Bite> marked,
                 BiteStyle style) {
  const std::int64_t first = style.zero_based ? 0 : 1;
  const auto label = [&](std::int64_t line) { return line == 0 ? "..." : std::to_string(line - 1 + first); };
  const auto columns = drawn_lines(position.cols(), most.cols);
  const auto width = [&](std::int64_t column) { return 1 + label(column).size(); };
  const std::size_t margin = 3 + label(position.rows()).size();
  out.print("{:{}}", "", margin);
  for (const std::int64_t column : columns) out.print("{:>{}}", label(column), width(column));
  for (const std::int64_t row : drawn_lines(position.rows(), most.rows)) {
    out.print("\n{:>{}}", label(row), margin);
    for (std::size_t i = 0; row != 0 && i < columns.size(); ++i) {
      const std::int64_t column = columns[i] == 0 ? columns[i - 1] + 1 : columns[i];
      if (column > row_length(position, row)) break;
      out.print("{:>{}}", columns[i] == 0 ? "..." : cell_mark({.row = row, .column = column}, marked),
                width(columns[i]));
    }
  }
  out.write("\n");
}

}  // namespace

void draw_cells(Output& out, const Position& position, std::span<const Bite> marked, BiteStyle style) {
  draw_within({.rows = 40, .cols = 36}, out, position, marked, style);
}

void draw_every_cell(Output& out, const Position& position) {
  draw_within({.rows = position.rows(), .cols = position.cols()}, out, position, {}, {});
}

void draw_side_by_side(Output& out, std::span<const Position> positions) {
  constexpr std::size_t kWidth = 78;
  std::vector<std::string> lines;
  std::string names;
  std::size_t used = 0;
  const auto flush = [&] {
    out.write("\n");
    for (const std::string& line : lines) out.print("  {}\n", line);
    out.print("  {}\n", names);
    lines.clear();
    names.clear();
    used = 0;
  };
  for (const Position& position : positions) {
    const std::vector<std::string> drawing = drawing_of(position);
    const std::string name = position_text(position);
    const std::size_t width = std::max(drawing.front().size(), name.size());
    if (used > 0 && used + width > kWidth) flush();
    lines.resize(std::max(lines.size(), drawing.size()));
    for (std::size_t row = 0; row < drawing.size(); ++row)
      lines[row].append(used - lines[row].size(), ' ').append(drawing[row]);
    names.append(used - names.size(), ' ').append(name);
    used += width + 3;
  }
  flush();
}

std::string heights_drawing(const Solid& solid) {
  constexpr std::int64_t kLongestSideDrawn = 20;
  if (solid.axes() != 3 || std::max(solid.sides()[0], solid.sides()[1]) > kLongestSideDrawn) return "";
  const auto word = [](std::int64_t height) { return height == kOmega ? "w" : std::to_string(height); };
  std::string text;
  for (const Cell& base : solid.line_starts(2, kLongestSideDrawn * kLongestSideDrawn))
    text += fmt::format("{} {:>{}}", base[1] == 1 ? "\n  " : "", word(solid.line_length(base, 2)),
                        word(solid.sides()[2]).size());
  return text + "\n\nThese are the heights along the third side. The poison is in the first stack.\n";
}

}  // namespace chomp
