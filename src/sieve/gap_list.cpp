#include "sieve/gap_list.hpp"

#include <algorithm>

namespace chomp {

std::size_t GapList::encode(std::span<const std::uint16_t> slots, std::uint8_t* out) {
  const auto count = static_cast<std::uint16_t>(slots.size());
  std::memcpy(out, &count, sizeof count);
  std::uint8_t* flags = out + 2;
  std::uint8_t* next = flags + ((slots.size() + 7) / 8);
  std::uint16_t previous = 0;
  for (std::size_t group = 0; group < slots.size(); group += 8) {
    unsigned group_flags = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(8, slots.size() - group); ++i) {
      const auto gap = static_cast<std::uint16_t>(slots[group + i] - previous);
      previous = slots[group + i];
      const unsigned wide = gap > 255 ? 1 : 0;
      std::memcpy(next, &gap, sizeof gap);
      next += 1 + wide;
      group_flags |= wide << i;
    }
    *flags++ = static_cast<std::uint8_t>(group_flags);
  }
  return static_cast<std::size_t>(next - out);
}

}  // namespace chomp
