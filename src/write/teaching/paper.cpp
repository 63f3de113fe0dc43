#include "write/teaching/paper.hpp"

#include <algorithm>

#include "read/notation.hpp"
#include "rules/geometry.hpp"
#include "write/teaching/cell_grid.hpp"

namespace chomp {
namespace {

constexpr std::string_view kPaperLabel = R"( font-size="11")";
constexpr std::string_view kPaperCell = R"(fill="#fff" stroke="#555")";

constexpr std::string_view kPaperStyle = R"(@page { margin: 14mm }
body { font: 10.5pt/1.35 sans-serif; max-width: 182mm; margin: 0 auto; color: #000; background: #fff }
h1 { font-size: 17pt; margin: 2mm 0 }
h2 { font-size: 12pt; margin: 3mm 0 1mm; break-after: avoid }
p { margin: 1.5mm 0 }
figure { display: inline-block; vertical-align: top; box-sizing: border-box; margin: 1.5mm 3mm 1.5mm 0; break-inside: avoid }
figcaption { min-width: 100%; width: 0 }
svg { display: block; break-inside: avoid }
.step { min-width: min(86mm, 100%) }
.step > div, .step > div > div { display: flex; flex-wrap: wrap; align-items: start }
.step i { font-style: normal; margin: 17px 0 0 3px }
@media screen { body { padding: 0 3mm } svg { max-width: calc(100vw - 18mm); height: auto } }
)";

std::string noted_cell(const CellGrid& grid, Bite cell, std::span<const CellNote> notes) {
  constexpr double kHalfLine = 5.5;
  const auto note = std::ranges::lower_bound(notes, cell, {}, &CellNote::cell);
  if (note == notes.end() || note->cell != cell)
    return cell == Bite{.row = 1, .column = 1} ? grid.poison() : grid.square(cell, kPaperCell);
  const bool has_two_lines = !note->second_line.empty();
  std::string svg = grid.square(cell, note->is_shaded ? R"(fill="#ccc" stroke="#555")" : kPaperCell);
  if (note->is_ringed) svg += grid.ring(cell);
  if (!note->text.empty())
    svg +=
        grid.text(cell, note->text, R"( font-size="11" font-weight="bold")", has_two_lines ? -kHalfLine : 0);
  return has_two_lines ? svg + grid.text(cell, note->second_line, kPaperLabel, kHalfLine) : svg;
}

/// In UTF-8, each has one byte that does not start with the bits 10.
double letters_in(std::string_view text) {
  return static_cast<double>(std::ranges::count_if(text, [](unsigned char byte) { return byte >> 6 != 2; }));
}

/// The part that starts at the grid's corner, and has at most so many rows and columns.
std::string paper_part(const Position& position, std::span<const CellNote> notes, const CellGrid& grid,
                       Box most) {
  const auto length = [&](std::int64_t row) {
    return std::min(most.cols, row_length(position, grid.skipped.rows + row) - grid.skipped.cols);
  };
  Box part{.rows = 0, .cols = length(1)};
  std::string body;
  while (part.rows < std::min(most.rows, position.rows() - grid.skipped.rows) && length(part.rows + 1) > 0) {
    ++part.rows;
    for (std::int64_t column = 1; column <= length(part.rows); ++column)
      body += noted_cell(grid, {.row = grid.skipped.rows + part.rows, .column = grid.skipped.cols + column},
                         notes);
  }
  return svg_document(grid.edge(part.cols + 1) + 1, grid.edge(part.rows + 1) + 1,
                      "The Chomp position " + position_text(position),
                      body + grid.numbers(part, kPaperLabel));
}

}  // namespace

std::string html_start(std::string_view title, std::string_view style) {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}{}</style>
)",
                     title, kPaperStyle, style);
}

std::string paper_board(const Position& position, std::span<const CellNote> notes, double least_pitch) {
  // In pixels, what A4 and Letter both leave within their margins, and under a heading.
  constexpr double kWidth = 640;
  constexpr double kHeight = 700;
  constexpr double kLetterWidth = 7;
  double pitch = least_pitch;
  for (const CellNote& note : notes)
    pitch =
        std::max(pitch, 4 + (kLetterWidth * std::max(letters_in(note.text), letters_in(note.second_line))));
  const Box most{.rows = static_cast<std::int64_t>(kHeight / pitch),
                 .cols = static_cast<std::int64_t>(kWidth / pitch)};
  CellGrid grid{.pitch = pitch, .side = pitch - 1, .margin = position.rows() < 100 ? 17.0 : 24.0};
  std::string parts;
  for (Box& at = grid.skipped; at.rows < position.rows(); at.rows += most.rows) {
    for (at.cols = 0; at.cols < row_length(position, at.rows + 1); at.cols += most.cols)
      parts += paper_part(position, notes, grid, most);
  }
  return parts;
}

std::string small_board(const Position& position) {
  constexpr CellGrid kGrid{.pitch = 27, .side = 26, .margin = 1};
  std::string body = kGrid.poison();
  for (const Bite cell : legal_bites(position)) body += kGrid.square(cell, kPaperCell);
  return svg_document(kGrid.edge(position.cols() + 1), kGrid.edge(position.rows() + 1),
                      "The Chomp position " + position_text(position), body);
}

}  // namespace chomp
