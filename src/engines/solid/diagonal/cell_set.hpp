#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>

#include "engines/bits/word.hpp"

namespace chomp {

/// Some of the cells of a list, by their places in it. Sets compare as binary numbers.
class CellSet {
 public:
  static constexpr std::size_t kMostCells = 256;

  void add(std::size_t cell) { words_[kWords - 1 - (cell / kWordBits)] |= Word{1} << (cell % kWordBits); }
  [[nodiscard]] bool has(std::size_t cell) const {
    return ((words_[kWords - 1 - (cell / kWordBits)] >> (cell % kWordBits)) & 1) != 0;
  }
  [[nodiscard]] bool holds(const CellSet& other) const {
    Word missing = 0;
    for (std::size_t word = 0; word < kWords; ++word) missing |= other.words_[word] & ~words_[word];
    return missing == 0;
  }
  [[nodiscard]] CellSet without(const CellSet& other) const {
    CellSet left = *this;
    for (std::size_t word = 0; word < kWords; ++word) left.words_[word] &= ~other.words_[word];
    return left;
  }
  [[nodiscard]] int size() const {
    int size = 0;
    for (const Word word : words_) size += std::popcount(word);
    return size;
  }
  template <typename Visit>
  void for_each(const Visit& visit) const {
    for (std::size_t word = 0; word < kWords; ++word) {
      for (Word left = words_[kWords - 1 - word]; left != 0; left &= left - 1)
        visit((word * kWordBits) + static_cast<std::size_t>(std::countr_zero(left)));
    }
  }

  friend auto operator<=>(const CellSet&, const CellSet&) = default;

 private:
  static constexpr std::size_t kWords = kMostCells / kWordBits;
  std::array<Word, kWords> words_{};  // The highest comes first.
};

}  // namespace chomp
