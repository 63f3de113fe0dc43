#include "write/teaching/board_picture.hpp"

#include <algorithm>
#include <iterator>

#include "chomp/error.hpp"
#include "read/notation.hpp"
#include "rules/geometry.hpp"
#include "write/teaching/cell_grid.hpp"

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
    cell.label = value_label(move);
  }
  return cells;
}

std::vector<std::string> key_of(std::span<const GameMove> moves, bool has_known) {
  if (moves.empty()) return {};
  if (!moves.front().length) return {"W: this bite wins. L: it loses."};
  std::vector<std::string> key{"W5: this bite wins in 5. L4: it loses in 4."};
  if (has_known) key.emplace_back(kKnownInKey);
  return key;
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

std::string value_label(const GameMove& move) {
  return (move.outcome == Outcome::kP ? "W" : "L") + (move.length ? std::to_string(*move.length + 1) : "");
}

std::string board_svg(const Position& position, std::span<const GameMove> moves, bool has_known) {
  constexpr std::size_t kLongestName = 30;
  const std::vector<DrawnCell> cells = cells_to_draw(position, moves);
  std::size_t letters = 0;
  for (const DrawnCell& cell : cells) letters = std::max(letters, cell.label.size());
  const double pitch = std::max(40.0, 8 + (9 * static_cast<double>(letters)));
  const CellGrid grid{.pitch = pitch, .side = pitch - 3, .margin = 26};
  std::string body = grid.poison() + grid.numbers({.rows = position.rows(), .cols = position.cols()});
  for (const auto& [bite, label, wins] : cells) {
    body +=
        grid.square(bite, wins ? R"(fill="#ffd666" stroke="#222" stroke-width="2")" : R"(fill="#5b3420")");
    if (!label.empty())
      body += grid.text(bite, label, wins ? R"( font-weight="bold")" : R"( fill="#f6e8d8")");
  }
  std::vector<std::string> key{"A bite takes a cell and all below and right of it.",
                               "Whoever is left with only the poison (×) loses."};
  std::ranges::move(key_of(moves, has_known), std::back_inserter(key));
  const std::string name = position_text(position);
  const std::string title = name.size() > kLongestName
                                ? fmt::format("A Chomp position of {} cells", position.cells())
                                : "The Chomp position " + name;
  return svg_with_key(grid.edge(position.cols() + 1) + 4, grid.edge(position.rows() + 1) + 4, title, key,
                      body);
}

std::string board_tikz(const Position& position, std::span<const GameMove> moves, bool has_known) {
  std::string text = fmt::format("% The Chomp position {}.", position_text(position));
  for (const std::string& line : key_of(moves, has_known)) text += " " + line;
  text += "\n";
  text += R"(\begin{tikzpicture}[x=8mm, y=-8mm,
  cell/.style={draw, minimum size=8mm, inner sep=0pt, font=\footnotesize},
  poison/.style={cell, fill=black, text=white, font=\normalsize},
  win/.style={cell, fill=black!20, font=\footnotesize\bfseries}]
  \node[poison] at (1,1) {$\times$};
)";
  for (const auto& [bite, label, wins] : cells_to_draw(position, moves))
    text +=
        fmt::format("  \\node[{}] at ({},{}) {{{}}};\n", wins ? "win" : "cell", bite.column, bite.row, label);
  return text + "\\end{tikzpicture}\n";
}

}  // namespace chomp
