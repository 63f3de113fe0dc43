// The bites that stay inside the widest leaf of a level. Narrower leaves are its prefixes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engines/board/block/layout.hpp"

namespace chomp {

inline std::uint64_t leaf_size(const Layout& layout, Level level) {
  return layout.ranking().count(level, layout.leaves().width(level));
}

/// Leaves start at no level from this one down, so those levels need no tables.
inline Level leaf_levels(const Layout& layout) {
  Level level = 0;
  while (!layout.is_leaf(level, layout.ranking().cap(level))) ++level;
  return level + 1;
}

/// Calls visit(parent, child) with their ranks. Each parent's last bite takes one cell off its first row.
template <typename Visit>
void for_each_leaf_bite(const Layout& layout, Level level, const Visit& visit) {
  const Ranking& ranking = layout.ranking();
  Rows rows(ranking.levels());
  for (std::size_t parent = 1, size = leaf_size(layout, level); parent < size; ++parent) {
    ranking.advance(rows, level);
    Level bottom = ranking.levels();
    for (int length = 0; length < rows[level]; ++length) {
      while (rows[bottom - 1] <= length) --bottom;
      std::size_t child = parent;
      for (Level row = bottom; row-- > level;) {
        child -= ranking.before(row, rows[row]) - ranking.before(row, length);
        visit(parent, child);
      }
    }
  }
}

}  // namespace chomp
