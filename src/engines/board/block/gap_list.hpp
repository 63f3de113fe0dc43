// The P-positions of one tile, as the gaps between their 16-bit slots: 10 to 11 bits each.
//
//   [count: 2 bytes] [one flag bit a gap: set if it takes 2 bytes] [the gaps, 1 or 2 bytes each]
//
// The first gap is from slot 0. Numbers are little-endian, and flags fill each byte from its low bit. One
// flag byte picks the shuffle that unpacks eight gaps at once, as in Stream VByte (Lemire, Kurz and Rupp).
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chomp {

static_assert(std::endian::native == std::endian::little,
              "the bit sets and gap lists assume little-endian words");

/// A view of an encoded list.
class GapList {
 public:
  /// Vector readers may read this far past a list's end, and the encoder may write there.
  static constexpr std::size_t kSlackBytes = 32;

  explicit GapList(const std::uint8_t* bytes) : bytes_(bytes) {}

  static constexpr std::size_t max_bytes(std::size_t count) { return 2 + ((count + 7) / 8) + (2 * count); }

  [[nodiscard]] std::size_t size() const {
    std::uint16_t count = 0;
    std::memcpy(&count, bytes_, sizeof count);
    return count;
  }
  [[nodiscard]] const std::uint8_t* flags() const { return bytes_ + 2; }
  [[nodiscard]] const std::uint8_t* gaps() const { return flags() + ((size() + 7) / 8); }

  /// Calls visit(slot) in rising order, until it returns false.
  template <typename Visit>
  void for_each(Visit visit) const {
    const std::uint8_t* gap = gaps();
    const std::size_t count = size();
    std::uint32_t slot = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t wide = (static_cast<std::uint32_t>(flags()[i / 8]) >> (i % 8)) & 1U;
      slot += gap[0] + (wide * 256 * gap[wide]);
      gap += 1 + wide;
      if (!visit(slot)) return;
    }
  }

 private:
  const std::uint8_t* bytes_;
};

}  // namespace chomp
