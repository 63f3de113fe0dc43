#include "write/board_picture.hpp"

#include <algorithm>
#include <cmath>

#include "chomp/error.hpp"
#include "read/notation.hpp"
#include "rules/geometry.hpp"
#include "write/svg.hpp"

namespace chomp {
namespace {

struct DrawnCell {
  Bite bite;
  std::string label;
  bool wins = false;
};

/// All but the poison.
std::vector<DrawnCell> cells_to_draw(const Position& position, std::span<const GameMove> moves) {
  require_drawable(position);
  std::vector<DrawnCell> cells;
  for (const Bite bite : legal_bites(position)) cells.push_back({.bite = bite});
  for (const GameMove& move : moves) {
    DrawnCell& cell = *std::ranges::lower_bound(cells, bite_of(move.cell), {}, &DrawnCell::bite);
    cell.wins = move.outcome == Outcome::kP;
    cell.label = (cell.wins ? "W" : "L") + (move.length ? std::to_string(*move.length + 1) : "");
  }
  return cells;
}

/// Where the cells of a picture lie.
struct CellGrid {
  double pitch = 0;
  double side = 0;
  double margin = 0;

  [[nodiscard]] double edge(std::int64_t line) const {
    return margin + (pitch * static_cast<double>(line - 1));
  }
  [[nodiscard]] double middle(std::int64_t line) const { return edge(line) + (side / 2); }

  [[nodiscard]] std::string poison_and_numbers(const Position& position,
                                               std::string_view number_style) const {
    std::string body = svg_square(margin, margin, side, R"(fill="#222")");
    const double inset = std::round(0.27 * side);
    body += fmt::format(
        R"(<path d="M{0:g} {0:g}l{1:g} {1:g}m0-{1:g}l-{1:g} {1:g}" stroke="#fff" stroke-width="3" stroke-linecap="round"/>)"
        "\n",
        margin + inset, side - (2 * inset));
    for (std::int64_t row = 1; row <= position.rows(); ++row)
      body += svg_text(margin / 2, middle(row), std::to_string(row), number_style);
    for (std::int64_t column = 1; column <= position.cols(); ++column)
      body += svg_text(middle(column), margin / 2, std::to_string(column), number_style);
    return body;
  }
};

}  // namespace

void require_drawable(Box box) {
  if (box.rows > kMostCellsListed)
    throw LimitError(fmt::format("the board has {} rows, and a picture may have 10,000 cells", box.rows));
  require_drawable(Position::rectangle(box));
}

void require_drawable(const Position& position) {
  if (position.cells() > kMostCellsListed)
    throw LimitError(fmt::format("the board has {} cells, and a picture may have 10,000", position.cells()));
}

std::string board_svg(const Position& position, std::span<const GameMove> moves, bool on_paper) {
  constexpr CellGrid kGrid{.pitch = 40, .side = 37, .margin = 26};
  const std::string_view plain = on_paper ? R"(fill="#fff" stroke="#222")" : R"(fill="#5b3420")";
  const std::string_view winning = on_paper ? R"(fill="#ccc" stroke="#222" stroke-width="3")"
                                            : R"(fill="#ffd666" stroke="#222" stroke-width="2")";
  std::string body;
  for (const auto& [bite, label, wins] : cells_to_draw(position, moves)) {
    body += svg_square(kGrid.edge(bite.column), kGrid.edge(bite.row), kGrid.side, wins ? winning : plain);
    const std::string_view ink = on_paper ? "" : R"( fill="#f6e8d8")";
    if (!label.empty())
      body += svg_text(kGrid.middle(bite.column), kGrid.middle(bite.row), label,
                       wins ? R"( font-weight="bold")" : ink);
  }
  body += kGrid.poison_and_numbers(position, "");
  double width = kGrid.edge(position.cols() + 1) + 4;
  double height = kGrid.edge(position.rows() + 1) + 4;
  if (!moves.empty() && !on_paper) {
    constexpr double kLegendWidth = 270;
    body += svg_text(kGrid.margin, height + 8,
                     moves.front().length ? "W5: this bite wins in 5. L4: it loses in 4."
                                          : "W: this bite wins. L: it loses.",
                     R"( text-anchor="start" font-size="11")");
    width = std::max(width, kLegendWidth);
    height += 22;
  }
  return svg_document(width, height, "The Chomp position " + position_text(position), body);
}

std::string noted_board_svg(const Position& position, std::span<const CellNote> notes) {
  constexpr CellGrid kGrid{.pitch = 27, .side = 26, .margin = 14};
  std::string body;
  for (const Bite cell : legal_bites(position)) {
    const auto note = std::ranges::lower_bound(notes, cell, {}, &CellNote::cell);
    const bool has_note = note != notes.end() && note->cell == cell;
    body += svg_square(
        kGrid.edge(cell.column), kGrid.edge(cell.row), kGrid.side,
        has_note && note->is_shaded ? R"(fill="#ddd" stroke="#555")" : R"(fill="#fff" stroke="#555")");
    if (!has_note) continue;
    const double x = kGrid.middle(cell.column);
    const double y = kGrid.middle(cell.row);
    const int size = note->text.size() > 4 ? 8 : 11;
    body += svg_text(x, note->small_text.empty() ? y : y - 5, note->text,
                     fmt::format(R"( font-size="{}" font-weight="bold")", size));
    if (!note->small_text.empty()) body += svg_text(x, y + 5, note->small_text, R"( font-size="8")");
  }
  body += kGrid.poison_and_numbers(position, R"( font-size="9")");
  return svg_document(kGrid.edge(position.cols() + 1) + 1, kGrid.edge(position.rows() + 1) + 1,
                      "The Chomp position " + position_text(position), body);
}

std::string board_tikz(const Position& position, std::span<const GameMove> moves) {
  std::string text = fmt::format("% The Chomp position {}.{}\n", position_text(position),
                                 moves.empty() ? "" : " W5: this bite wins in 5. L4: it loses in 4.");
  text += R"(\begin{tikzpicture}[x=8mm, y=-8mm,
  cell/.style={draw, minimum size=8mm, inner sep=0pt, font=\scriptsize},
  poison/.style={cell, fill=black, text=white, font=\normalsize},
  win/.style={cell, fill=black!20, font=\scriptsize\bfseries}]
  \node[poison] at (1,1) {$\times$};
)";
  for (const auto& [bite, label, wins] : cells_to_draw(position, moves))
    text +=
        fmt::format("  \\node[{}] at ({},{}) {{{}}};\n", wins ? "win" : "cell", bite.column, bite.row, label);
  return text + "\\end{tikzpicture}\n";
}

}  // namespace chomp
