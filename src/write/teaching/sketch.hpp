// Small pictures of any game of bites, before a bite and after it, for a terminal or for paper.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/solid.hpp"
#include "write/output.hpp"
#include "write/teaching/paper.hpp"

namespace chomp {

/// It has no grids if the game is too large to draw.
struct Sketch {
  struct Grid {
    Position shape;
    std::vector<CellNote> notes;
  };
  /// A board, the layers of a solid, or the parts of a sum.
  std::vector<Grid> grids;
  std::string_view between = "/";
};

/// What is written on a square.
using SquareLabels = std::function<std::string(const Cell&)>;

/// It marks the bite, unless that is empty, and all that it takes.
Sketch sketch_of(const Solid& solid, const Cell& bite = {}, const SquareLabels& labels = nullptr);
/// Of a board of any size.
Sketch::Grid grid_of(const Position& board, const Cell& bite = {}, const SquareLabels& labels = nullptr);

/// One sentence, and the shapes that it speaks of, in the order of play.
struct Step {
  std::string sentence;
  std::vector<Sketch> pictures;
};

/// The board before each of the bites, and after the last.
std::vector<Sketch> pictures_of(Position board, const std::vector<Bite>& bites,
                                const SquareLabels& labels = nullptr);

void write_step(Output& out, const Step& step);
std::string step_html(const Step& step);

}  // namespace chomp
