#pragma once

#include <cstdint>
#include <vector>

#include "engines/block/layout.hpp"

namespace chomp {

/// The bites that stay inside the widest leaf of a level. Narrower leaves are its prefixes.
struct LeafGraph {
  /// For each position, by rank: the ranks that its bites leave.
  std::vector<std::vector<std::uint16_t>> children;
  /// For each position: the rank left by taking one column off the leaf's first row. 0 maps to itself.
  std::vector<std::uint16_t> shortened;
};

inline std::uint64_t leaf_size(const Layout& layout, Level level) {
  return layout.ranking().count(level, layout.leaves().width(level));
}

LeafGraph leaf_graph(const Layout& layout, Level level);

/// Leaves start at no level from this one down, so those levels need no tables.
Level leaf_levels(const Layout& layout);

}  // namespace chomp
