#include "write/teaching/sketch.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/geometry.hpp"
#include "teach/sentences.hpp"
#include "write/words.hpp"

namespace chomp {
namespace {

constexpr std::string_view kAndSoOn = "…";

CellNote note_on(Bite square, const Cell& cell, const Cell& bite, const SquareLabels& labels) {
  return {.cell = square,
          .text = labels ? labels(cell) : "",
          .is_shaded = !bite.empty() && takes(bite, cell),
          .is_ringed = bite == cell};
}

/// An endless side is drawn until nothing more happens along it, and then has a square that says "and so on".
std::int64_t drawn_side(const Solid& solid, std::size_t axis, const Cell& bite) {
  constexpr std::int64_t kLeastOfEndless = 6;
  if (axis >= solid.axes()) return 1;
  if (solid.sides()[axis] != kOmega) return solid.sides()[axis];
  std::int64_t last = bite.empty() ? 1 : bite[axis];
  for (const Cell& corner : solid.corners()) last = std::max(last, corner[axis]);
  return std::max(kLeastOfEndless, last + 2);
}

Sketch::Grid layer_of(const Solid& solid, std::int64_t layer, Box box, const Cell& bite,
                      const SquareLabels& labels) {
  const auto is_cut_short = [&](std::size_t axis, std::int64_t at, std::int64_t side) {
    return at == side && axis < solid.axes() && solid.sides()[axis] == kOmega;
  };
  std::vector<std::int64_t> rows(static_cast<std::size_t>(box.rows));
  std::vector<CellNote> notes;
  for (const Bite square : legal_bites(Position::rectangle(box))) {
    Cell cell{square.row, square.column, layer};
    cell.resize(solid.axes());
    if (!solid.allows(cell)) continue;
    rows[static_cast<std::size_t>(square.row - 1)] = square.column;
    notes.push_back(note_on(square, cell, bite, labels));
    if (is_cut_short(0, square.row, box.rows) || is_cut_short(1, square.column, box.cols))
      notes.back().text = kAndSoOn;
  }
  rows.front() = std::max<std::int64_t>(rows.front(), 1);
  // Only the first layer has the poison.
  if (layer > 1) notes.insert(notes.begin(), note_on({.row = 1, .column = 1}, {1, 1, layer}, bite, labels));
  return {.shape = Position(std::move(rows)), .notes = std::move(notes)};
}

std::string square_text(const CellNote& note) {
  if (note.text.empty() && note.is_ringed) return "*";
  if (note.text.empty()) return note.is_shaded ? "o" : "#";
  return note.is_shaded && note.text != kAndSoOn ? "(" + note.text + ")" : note.text;
}

/// Lines of text that stand beside others.
struct TextBlock {
  std::vector<std::string> lines;
  std::size_t width = 0;
};

TextBlock block_of(const Sketch::Grid& grid) {
  std::size_t widest = 1;
  for (const CellNote& note : grid.notes) {
    if (note.text != kAndSoOn) widest = std::max(widest, square_text(note).size());
  }
  const std::size_t pitch = widest + 1;
  TextBlock block{.lines = std::vector<std::string>(static_cast<std::size_t>(grid.shape.rows())),
                  .width = pitch * static_cast<std::size_t>(grid.shape.cols())};
  const auto add = [&](std::int64_t row, std::string_view text) {
    block.lines[static_cast<std::size_t>(row - 1)] += fmt::format("{:>{}}", text, pitch);
  };
  if (std::ssize(grid.notes) < grid.shape.cells()) add(1, "X");
  for (const CellNote& note : grid.notes) add(note.cell.row, square_text(note));
  return block;
}

TextBlock side_by_side(TextBlock left, std::string_view between, const TextBlock& right) {
  if (left.lines.empty()) return right;
  const std::size_t gap = between.size() + 3;
  left.lines.resize(std::max(left.lines.size(), right.lines.size()));
  for (std::size_t row = 0; row < right.lines.size(); ++row) {
    left.lines[row] = fmt::format("{:<{}}  {:<{}}{}", left.lines[row], left.width, row == 0 ? between : "",
                                  gap - 2, right.lines[row]);
  }
  left.width += gap + right.width;
  return left;
}

bool is_drawn(const Step& step) {
  return !step.pictures.empty() &&
         std::ranges::none_of(step.pictures, [](const Sketch& sketch) { return sketch.grids.empty(); });
}

}  // namespace

Sketch sketch_of(const Solid& solid, const Cell& bite, const SquareLabels& labels) {
  constexpr std::int64_t kMostLayers = 6;
  const Box box{.rows = drawn_side(solid, 0, bite), .cols = drawn_side(solid, 1, bite)};
  const std::int64_t layers = solid.axes() == 3 ? solid.sides()[2] : 1;
  Sketch sketch;
  if (solid.axes() > 3 || std::max(box.rows, box.cols) > kLongestSideSketched || layers > kMostLayers)
    return sketch;
  for (std::int64_t layer = 1; layer <= layers; ++layer)
    sketch.grids.push_back(layer_of(solid, layer, box, bite, labels));
  return sketch;
}

Sketch::Grid grid_of(const Position& board, const Cell& bite, const SquareLabels& labels) {
  return layer_of(Solid(board), 1, {.rows = board.rows(), .cols = board.cols()}, bite, labels);
}

std::vector<Sketch> pictures_of(Position board, const std::vector<Bite>& bites, const SquareLabels& labels) {
  std::vector<Sketch> pictures;
  for (const Bite bite : bites) {
    pictures.push_back({.grids = {grid_of(board, cell_of(bite), labels)}});
    board = board.after(bite);
  }
  pictures.push_back({.grids = {grid_of(board, {}, labels)}});
  return pictures;
}

void write_step(Output& out, const Step& step) {
  constexpr std::size_t kWidth = 72;
  out.put('\n');
  write_paragraph(out, step.sentence);
  if (!is_drawn(step)) return;
  TextBlock strip;
  const auto flush = [&] {
    out.put('\n');
    for (const std::string& line : strip.lines) out.print("  {}\n", line);
  };
  for (const Sketch& sketch : step.pictures) {
    TextBlock picture;
    for (const Sketch::Grid& grid : sketch.grids)
      picture = side_by_side(std::move(picture), sketch.between, block_of(grid));
    if (!strip.lines.empty() && strip.width + picture.width > kWidth) {
      flush();
      strip = {.lines = {""}};
    }
    strip = side_by_side(std::move(strip), "->", picture);
  }
  flush();
}

std::string step_html(const Step& step) {
  constexpr double kPitch = 17;
  if (!is_drawn(step)) return fmt::format("<p>{}</p>\n", step.sentence);
  std::string strip;
  for (const Sketch& sketch : step.pictures) {
    for (const Sketch::Grid& grid : sketch.grids) {
      const std::string_view sign = &grid == &sketch.grids.front() ? "→" : sketch.between;
      strip +=
          fmt::format("<div>{}<div>{}</div></div>\n", strip.empty() ? "" : fmt::format("<i>{}</i>", sign),
                      paper_board(grid.shape, grid.notes, kPitch));
    }
  }
  return fmt::format("<figure class=\"step\">\n<div>\n{}</div>\n<figcaption>{}</figcaption>\n</figure>\n",
                     strip, step.sentence);
}

}  // namespace chomp
