// A strip is 512 columns of a block. A line has a bit for each of them, and a tile is 512 rows of a strip.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "engines/bits/word.hpp"
#include "store/byte_gaps.hpp"

namespace chomp {

inline constexpr std::size_t kStripWidth = 512;
constexpr std::size_t strips_for(std::size_t columns) { return (columns + kStripWidth - 1) / kStripWidth; }

struct alignas(kStripWidth / 8) StripLine {
  void set(std::size_t column) { words[column / kWordBits] |= Word{1} << (column % kWordBits); }

  std::array<Word, kStripWidth / kWordBits> words{};
};

/// The P-positions of a strip. It holds where each column ends, in four bytes, and then the columns. Each is
/// the gaps from one row that is P to the next.
class StripLosses {
 public:
  StripLosses() = default;
  explicit StripLosses(std::span<const Bytes> columns);
  /// Takes a strip from the start of the bytes. Nothing unless it has this form.
  static std::optional<StripLosses> take_from(ByteView& bytes, std::size_t columns);

  [[nodiscard]] ByteView bytes() const { return bytes_; }
  [[nodiscard]] ByteView gaps(std::size_t column) const {
    const std::size_t start = column == 0 ? 0 : end_of(column - 1);
    return {bytes_.data() + (sizeof(End) * columns_) + start, end_of(column) - start};
  }
  [[nodiscard]] bool has(std::size_t row, std::size_t column) const;

 private:
  using End = std::uint32_t;

  [[nodiscard]] End end_of(std::size_t column) const {
    End end = 0;
    std::memcpy(&end, &bytes_[sizeof end * column], sizeof end);
    return end;
  }

  std::size_t columns_ = 0;
  Bytes bytes_;
};

}  // namespace chomp
