// Finds the linear families that lie among the marked positions of a grid, as far as the grid shows.
#pragma once

#include <vector>

#include "engines/closed_set/height_grid.hpp"
#include "runtime/ticker.hpp"

namespace chomp {

struct GridFamily {
  Point base;
  std::vector<Point> steps;

  /// Up to a size. A member may come more than once.
  [[nodiscard]] std::vector<Point> members(const HeightGrid& grid, int up_to) const;
};

/// The families with these bases, which are in lexicographic order. Each has up to three steps, none of which
/// adds more than `longest_step` to a stack of the tail. One that lies within another is mostly left out.
std::vector<GridFamily> find_linear_families(const HeightGrid& grid, const std::vector<Point>& bases,
                                             int longest_step, int size, Ticker& ticker);

}  // namespace chomp
