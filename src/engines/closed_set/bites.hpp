// The bites that the finder looks at, and the three ways in which it knows that one loses: a reply leaves a
// marked position; just one infinite stack is left; or a strategy can be stolen.
#pragma once

#include <optional>

#include "engines/closed_set/height_grid.hpp"

namespace chomp {

/// The sizes that stand for "small" and for "ever larger". A reply may be larger than the bite before it, so
/// all lie well within the grid's reach.
struct Horizons {
  Horizons(const Stacks& stacks, int reach);

  int small = 0;     ///< Up to here, a position may be a member by itself, or the base of a family.
  int infinite = 0;  ///< Positions with infinite stacks are looked at up to here.
  int bites = 0;     ///< So are finite positions, and the cuts of an infinite stack.
  int longest_step = 0;
};

using PointTest = std::function<bool(const Point&)>;

class GridBites {
 public:
  GridBites(const HeightGrid& grid, const Horizons& horizons) : grid_(grid), highest_cut_(horizons.bites) {}

  /// Whether the test holds for all that a bite leaves, where that has not just one infinite stack.
  [[nodiscard]] bool all(const Point& point, const PointTest& test) const;
  /// The same, for the position less the top cell of a stack, and those bites alone that would have spared
  /// that cell. If they all lose, the position is N: either it wins by taking the cell, or by the bite that
  /// would win after that.
  [[nodiscard]] bool all_that_spare(const Point& point, std::size_t top, const PointTest& test) const;

  [[nodiscard]] bool has_reply(const Point& point) const;
  /// A stack whose top cell can be taken alone, where each bite that spares it has a reply.
  [[nodiscard]] std::optional<std::size_t> stack_to_steal_by(const Point& point) const;

 private:
  [[nodiscard]] bool all_cuts(const Point& point, StackCut lowest, const PointTest& test) const;

  const HeightGrid& grid_;
  int highest_cut_;
};

}  // namespace chomp
