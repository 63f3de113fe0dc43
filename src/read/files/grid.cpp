#include "read/files/grid.hpp"

#include <algorithm>

#include "chomp/error.hpp"
#include "read/files/drawing.hpp"
#include "read/files/figure.hpp"
#include "read/notation.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

/// A position's name may stand over its drawing, or under it as in a cheat sheet.
std::optional<Position> read_named_cells(std::vector<Line> drawing, bool is_name_first,
                                         const GridOptions& options, const Budget& budget) {
  if (drawing.size() < 2) return std::nullopt;
  const Line named = is_name_first ? drawing.front() : drawing.back();
  drawing.erase(is_name_first ? drawing.begin() : drawing.end() - 1);
  const std::string_view name = trimmed(named.text);
  if (name.find_first_of("23456789") == kNowhere || !trimmed(name, "0123456789,x").empty() ||
      is_line_of_labels(name) || !trimmed(drawing.front().text).starts_with('X'))
    return std::nullopt;
  Position position = read_cells(drawing, {}, options);
  if (position != parse_position(name, {}, budget))
    refuse_line(named, is_name_first ? "is not the board below it" : "is not the board above it");
  return position;
}

}  // namespace

Position read_grid(LineReader& lines, const GridOptions& options) {
  // A drawing is split into words, and each cell is kept with its place.
  constexpr double kBytesPerByte = 60;
  constexpr double kSecondsPerByte = 2e-6;
  const Budget& budget = lines.budget();
  auto [drawing, name] = read_figure(lines, may_be_drawn, options.notes);
  const double bytes = bytes_in(drawing);
  budget.require("the drawing", {.memory_bytes = kBytesPerByte * bytes, .seconds = kSecondsPerByte * bytes});
  if (is_abridged(drawing)) {
    if (auto position = read_abridged(drawing, budget)) return std::move(*position);
    if (name) return parse_position(*name, {}, budget);
    throw InputError("some rows end where the drawing has '...'; give the row lengths instead");
  }
  std::string whole;
  for (const Line& line : drawing) whole += line.text;
  if (auto position = position_of_cells(whole)) return std::move(*position);
  for (const bool is_name_first : {true, false}) {
    if (auto position = read_named_cells(drawing, is_name_first, options, budget))
      return std::move(*position);
  }
  drawing = without_frame(std::move(drawing));
  const Labels labels = remove_labels(drawing);
  // With both kinds of label, and X for the poison, it is drawn as replies are: * is a winning bite.
  if (labels.of_columns && labels.of_rows && trimmed(drawing.front().text).starts_with('X') &&
      !contains(options.gaps, '*')) {
    for (Line& line : drawing) std::ranges::replace(line.text, '*', '#');
  }
  return read_cells(drawing, labels, options);
}

}  // namespace chomp
