// Shadows of one bit a position, in which a line (the positions that differ in their last row alone) starts a
// word.
#pragma once

#include <algorithm>

#include "engines/bits/bit_runs.hpp"
#include "rules/ranking.hpp"

namespace chomp {

/// Gives a line the bit for this last row, as a copy of the bit before it.
inline void widen_padded_line(Word* line, int width) {
  const auto bit = static_cast<unsigned>(width);
  const Word longest = (line[(bit - 1) / 64] >> ((bit - 1) % 64)) & 1;
  line[bit / 64] =
      ((bit % 64 == 0 ? ~Word{0} : line[bit / 64]) & ~(Word{1} << (bit % 64))) | (longest << (bit % 64));
}

/// Copies the line that is one shorter to just after itself, and widens and returns the copy.
inline Word* add_padded_line(Word* shorter, int width) {
  const std::size_t words = words_for(static_cast<std::uint64_t>(width));
  Word* const line = shorter + words;
  line[0] = shorter[0];
  if (words > 1) std::copy_n(shorter + 1, words - 1, line + 1);
  widen_padded_line(line, width);
  return line;
}

/// The words of each Box(level, width), with every line padded to whole words. The last row is laid out as if
/// it could be as long as the one above it.
template <typename Count>
class PaddedLayout {
 public:
  explicit PaddedLayout(Rows shape) : caps_(std::move(shape)) {
    caps_.back() = caps_[last() - 1];
    words_ = BoxTable<Count>(caps_);
    for (int width = 0; width <= caps_.back(); ++width)
      words_(last(), width) = static_cast<Count>(width >> 6) + 1;
    for (Level level = last(); level-- > 0;) {
      for (int width = 0; width <= caps_[level]; ++width)
        words_(level, width) = before(level, width) + words(level + 1, width);
    }
  }

  [[nodiscard]] Level last() const { return caps_.size() - 1; }
  [[nodiscard]] int cap(Level level) const { return caps_[level]; }
  [[nodiscard]] Count words(Level level, int width) const { return words_(level, width); }
  [[nodiscard]] Count before(Level level, int length) const {
    return length > 0 ? words(level, length - 1) : 0;
  }

  /// Grows a shadow over Box(level, width - 1) to one over Box(level, width). A bite to the old width cuts
  /// the new positions to those of the last old sub-box.
  void widen(Word* shadow, Level level, int width) const {
    for (; level + 1 < last(); ++level) {
      if (width > cap(level)) return;
      std::copy_n(shadow + before(level, width - 1), words(level + 1, width - 1),
                  shadow + before(level, width));
      shadow += before(level, width);
    }
    if (level == last()) {
      widen_padded_line(shadow, width);
    } else if (width <= cap(level)) {
      add_padded_line(shadow + before(level, width - 1), width);
    }
  }

 private:
  Rows caps_;
  BoxTable<Count> words_;
};

}  // namespace chomp
