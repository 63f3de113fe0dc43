// The lengths of P-positions. Each is even, so half of it is kept.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engines/block/gap_list.hpp"

namespace chomp {

/// The bytes that half of a length takes. A game is shorter than its cells are many.
constexpr std::size_t length_bytes_for(std::int64_t cells) { return cells <= 512 ? 1 : 2; }

/// The P-positions of a tile.
struct LossList {
  GapList slots;
  const std::uint8_t* half_lengths = nullptr;
  std::size_t length_bytes = 0;

  /// 0 in a table without lengths.
  [[nodiscard]] int length(std::size_t index) const {
    if (length_bytes == 0) return 0;
    const std::uint8_t* half = half_lengths + (index * length_bytes);
    return 2 * (length_bytes == 1 ? half[0] : half[0] + (256 * half[1]));
  }
};

}  // namespace chomp
