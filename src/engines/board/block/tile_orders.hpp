// The bites that stay inside a tile, as the value sieve follows them.
//
// The bites in one row of a position are the bite of that row's last cell, and then all bites in the same row
// of what that leaves. So a tile keeps a mark for each position and row, and each mark follows from one
// other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engines/board/block/layout.hpp"

namespace chomp {

/// A tile's slots times the shape's rows may not pass this, so that 16 bits number its marks.
inline constexpr std::uint64_t kMostTileMarks = 1 << 15;

struct TileOrder {
  /// The number of a mark. That of an empty row is 0.
  [[nodiscard]] std::size_t mark(std::size_t slot, std::size_t row) const { return 1 + (slot * rows) + row; }

  std::size_t rows = 1;
  /// For each position: its slot, and then the mark from which each of its rows follows. Positions come by
  /// rising cells, so that neighbours do not wait for each other.
  std::vector<std::uint16_t> steps;
};

/// For every tile of a layout that has no padding.
BoxTable<TileOrder> tile_orders(const Layout& layout);
double bytes_of_tile_orders(const Layout& layout);

}  // namespace chomp
