// Numbers the positions below a shape in lexicographic order.
//
// Box(level, width) is every way to fill the rows from `level` down, none longer than `width` or than the
// shape allows. It is Box(level, width - 1), followed by Box(level + 1, width) under a row of `width`:
//
//   Box(0,2) of two rows:   00 | 10 11 | 20 21 22
//                           `Box(0,1)-'  `Box(1,2) under a 2
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "chomp/position.hpp"

namespace chomp {

/// Row lengths from the top, padded with zeros to the height of the shape.
using Rows = std::vector<int>;
/// The index of a row, from 0. The level past the last row holds one box of one position.
using Level = std::size_t;

/// One value for each Box(level, width). A width past the shape's row means the whole row.
template <typename Value>
class BoxTable {
 public:
  BoxTable() = default;
  explicit BoxTable(const Rows& shape) {
    for (const int cap : shape) levels_.emplace_back(static_cast<std::size_t>(cap) + 1);
    levels_.emplace_back(1);
  }
  [[nodiscard]] const Value& operator()(Level level, int width) const {
    return levels_[level][index(level, width)];
  }
  Value& operator()(Level level, int width) { return levels_[level][index(level, width)]; }

 private:
  [[nodiscard]] std::size_t index(Level level, int width) const {
    return std::min(static_cast<std::size_t>(width), levels_[level].size() - 1);
  }
  std::vector<std::vector<Value>> levels_;
};

class Ranking {
 public:
  /// Throws LimitError if the ranks do not fit in 64 bits.
  explicit Ranking(Rows shape);

  [[nodiscard]] const Rows& shape() const { return shape_; }
  [[nodiscard]] Level levels() const { return shape_.size(); }
  [[nodiscard]] int cap(Level level) const { return level < levels() ? shape_[level] : 0; }

  [[nodiscard]] std::uint64_t count(Level level, int width) const { return counts_(level, width); }
  /// All positions, the empty board (rank 0) among them.
  [[nodiscard]] std::uint64_t size() const { return count(0, cap(0)); }
  /// How many positions of a box at this level have a first row shorter than `length`.
  [[nodiscard]] std::uint64_t before(Level level, int length) const {
    return length > 0 ? count(level, length - 1) : 0;
  }

  /// The rank of the rows from `top` down, in any box at that level. Rows past the span's end are empty.
  [[nodiscard]] std::uint64_t rank(std::span<const int> rows, Level top = 0) const;
  /// Overwrites the rows from `top` down with the position of that rank.
  void unrank(std::uint64_t rank, Rows& rows, Level top = 0) const;
  /// Steps the rows from `top` down to the next position; false after the last.
  bool advance(Rows& rows, Level top = 0) const;

  /// Grows a shadow over Box(level, width) to one over Box(level, width + 1). A bite clips each row of the
  /// new width to the old, so what lies under such rows is copied from under as many rows of the old width.
  template <typename Mark>
  void widen(Mark* shadow, Level level, int width) const {
    for (const Mark* from = shadow; width < cap(level); ++level) {
      from += before(level, width);
      shadow += count(level, width);
      std::copy_n(from, count(level + 1, width), shadow);
    }
  }

 private:
  Rows shape_;
  BoxTable<std::uint64_t> counts_;
};

/// a + b, or LimitError where that would wrap.
std::uint64_t checked_sum(std::uint64_t a, std::uint64_t b);

/// The caller has checked that the position's sides fit in an int.
Rows to_rows(const Position& position);
Position to_position(std::span<const int> rows);
inline Rows transposed_rows(std::span<const int> rows) { return to_rows(to_position(rows).transposed()); }
/// For rows that are as many as the shape's.
inline bool lies_below(std::span<const int> rows, const Position& shape) {
  return std::ranges::equal(rows, shape.row_lengths(), std::less_equal());
}
/// Shortens the rows from `top` down to at most `length`: the bite at (top + 1, length + 1).
void cut(std::span<int> rows, Level top, int length);

}  // namespace chomp
