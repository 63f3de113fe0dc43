#include "engines/board/block/loss_list.hpp"

#include <algorithm>

namespace chomp {

void load_halves(const std::uint8_t* stored, std::size_t length_bytes, std::span<std::uint16_t> halves) {
  if (length_bytes == 1) {
    std::copy_n(stored, halves.size(), halves.begin());
  } else {
    std::copy_n(stored, halves.size_bytes(), reinterpret_cast<std::uint8_t*>(halves.data()));
  }
}

void store_halves(std::span<const std::uint16_t> halves, std::size_t length_bytes, std::uint8_t* stored) {
  if (length_bytes == 1) {
    std::ranges::transform(halves, stored,
                           [](std::uint16_t half) { return static_cast<std::uint8_t>(half); });
  } else {
    std::copy_n(reinterpret_cast<const std::uint8_t*>(halves.data()), halves.size_bytes(), stored);
  }
}

void raise_halves(std::span<const std::uint16_t> offers, std::size_t length_bytes, std::uint8_t* stored) {
  if (length_bytes == 1) {
    for (std::size_t index = 0; index < offers.size(); ++index)
      stored[index] = std::max(stored[index], static_cast<std::uint8_t>(offers[index]));
    return;
  }
  for (std::size_t index = 0; index < offers.size(); ++index) {
    const auto half = std::max(static_cast<std::uint16_t>(half_at<2>(stored, index)), offers[index]);
    std::memcpy(stored + (2 * index), &half, sizeof half);
  }
}

}  // namespace chomp
