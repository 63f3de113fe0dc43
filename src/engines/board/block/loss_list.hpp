// The lengths of P-positions. Each is even, so half of it is kept.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "engines/board/block/gap_list.hpp"

namespace chomp {

/// The bytes that half of a length takes. A game is shorter than its cells are many.
constexpr std::size_t length_bytes_for(std::int64_t cells) { return cells <= 512 ? 1 : 2; }

template <std::size_t kBytes>
unsigned half_at(const std::uint8_t* halves, std::size_t index) {
  std::uint16_t half = 0;
  std::memcpy(&half, halves + (index * kBytes), kBytes);
  return half;
}

/// From halves of one or two bytes each, and to them.
void load_halves(const std::uint8_t* stored, std::size_t length_bytes, std::span<std::uint16_t> halves);
void store_halves(std::span<const std::uint16_t> halves, std::size_t length_bytes, std::uint8_t* stored);
/// Raises each stored half to its offer.
void raise_halves(std::span<const std::uint16_t> offers, std::size_t length_bytes, std::uint8_t* stored);

/// The P-positions of a tile.
struct LossList {
  GapList slots;
  const std::uint8_t* half_lengths = nullptr;
  std::size_t length_bytes = 0;

  /// 0 in a table without lengths.
  [[nodiscard]] int length(std::size_t index) const {
    if (length_bytes == 0) return 0;
    return 2 * static_cast<int>(length_bytes == 1 ? half_at<1>(half_lengths, index)
                                                  : half_at<2>(half_lengths, index));
  }
};

}  // namespace chomp
