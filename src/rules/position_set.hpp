#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "rules/solid.hpp"

namespace chomp {

/// Every position that play can reach from a finite solid, or else every board with at most so many cells.
/// A position of a set is written as its row lengths, or past two sides as the heights of the solid's stacks
/// along the last one. Sets are in lexicographic order, and the empty board is in none.
struct PositionSet {
  Cell sides;  ///< Empty for a bound on cells.
  int cells = 0;
  std::vector<Cell> corners;  ///< As in Solid.

  static PositionSet below(const Solid& solid) {
    return {.sides = solid.sides(), .corners = solid.corners()};
  }

  [[nodiscard]] bool is_solid() const { return sides.size() > 2; }
  /// Not for a bound on cells.
  [[nodiscard]] Solid whole() const { return Solid(sides, corners); }
  /// Nothing unless it has two sides.
  [[nodiscard]] std::optional<Position> shape() const {
    return sides.size() == 2 ? std::optional(whole().position()) : std::nullopt;
  }
  /// Nothing unless that shape is a rectangle.
  [[nodiscard]] std::optional<Box> box() const {
    return sides.size() == 2 && corners.empty() ? std::optional(box_of(sides)) : std::nullopt;
  }
};

/// As a list shows them: a board's have no zeros.
inline std::span<const int> shown_rows(const PositionSet& set, std::span<const int> rows) {
  return {rows.begin(), set.is_solid() ? rows.end() : std::ranges::find(rows, 0)};
}

}  // namespace chomp
