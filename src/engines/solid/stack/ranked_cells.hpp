#pragma once

#include <cstdint>
#include <vector>

#include "engines/solid/stack/stack_tree.hpp"

namespace chomp {

/// The bites of some positions, each with the rank of what it leaves.
struct RankedCells {
  std::vector<Cell> cells;
  std::vector<std::uint64_t> ranks;

  /// The tree holds the solid along these axes.
  void add(const StackTree& tree, const Solid& solid, const std::vector<std::size_t>& axes) {
    const Heights heights = tree.heights_of(solid.along(axes));
    for (std::size_t level = 0; level < heights.size(); ++level) {
      Heights left = heights;
      for (int height = heights[level]; height-- > (level == 0 ? 1 : 0);) {
        tree.cut(left, level, height);
        cells.push_back(widened(tree.bite(level, height), axes, solid.axes()));
        ranks.push_back(tree.locate(left).offset);
      }
    }
  }
};

}  // namespace chomp
