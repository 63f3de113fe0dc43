#include "write/board_picture.hpp"

#include <algorithm>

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
  constexpr double kPitch = 40;
  constexpr double kSide = 37;
  constexpr double kMargin = 26;
  const auto edge = [](std::int64_t line) { return kMargin + (kPitch * static_cast<double>(line - 1)); };
  const auto middle = [&](std::int64_t line) { return edge(line) + (kSide / 2); };
  const std::string_view plain = on_paper ? R"(fill="#fff" stroke="#222")" : R"(fill="#5b3420")";
  const std::string_view winning = on_paper ? R"(fill="#ccc" stroke="#222" stroke-width="3")"
                                            : R"(fill="#ffd666" stroke="#222" stroke-width="2")";
  std::string body;
  for (const auto& [bite, label, wins] : cells_to_draw(position, moves)) {
    body += svg_square(edge(bite.column), edge(bite.row), kSide, wins ? winning : plain);
    const std::string_view ink = on_paper ? "" : R"( fill="#f6e8d8")";
    if (!label.empty())
      body += svg_text(middle(bite.column), middle(bite.row), label, wins ? R"( font-weight="bold")" : ink);
  }
  body += svg_square(kMargin, kMargin, kSide, R"(fill="#222")");
  body += R"(<path d="M36 36l17 17m0-17l-17 17" stroke="#fff" stroke-width="3" stroke-linecap="round"/>)"
          "\n";
  for (std::int64_t row = 1; row <= position.rows(); ++row)
    body += svg_text(kMargin / 2, middle(row), std::to_string(row));
  for (std::int64_t column = 1; column <= position.cols(); ++column)
    body += svg_text(middle(column), kMargin / 2, std::to_string(column));
  double width = edge(position.cols() + 1) + 4;
  double height = edge(position.rows() + 1) + 4;
  if (!moves.empty() && !on_paper) {
    constexpr double kLegendWidth = 270;
    body += svg_text(kMargin, height + 8,
                     moves.front().length ? "W5: this bite wins in 5. L4: it loses in 4."
                                          : "W: this bite wins. L: it loses.",
                     R"( text-anchor="start" font-size="11")");
    width = std::max(width, kLegendWidth);
    height += 22;
  }
  return svg_document(width, height, "The Chomp position " + position_text(position), body);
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
