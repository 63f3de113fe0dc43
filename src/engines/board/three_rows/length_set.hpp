#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace chomp {

/// A set of row lengths, read and written through windows of 64 that may start anywhere from -128 on.
class LengthSet {
 public:
  /// Makes room for windows that start before `end`.
  void reserve(int end) { words_.resize(std::max(words_.size(), word_of(end) + 2)); }

  /// Bit i says whether `start + i` is in the set.
  [[nodiscard]] std::uint64_t window(int start) const {
    const std::size_t word = word_of(start);
    return (words_[word] >> shift_of(start)) | (words_[word + 1] << 1 << (63 - shift_of(start)));
  }
  void add_window(int start, std::uint64_t bits) {
    const std::size_t word = word_of(start);
    words_[word] |= bits << shift_of(start);
    words_[word + 1] |= bits >> 1 >> (63 - shift_of(start));
  }
  void add(int length) { words_[word_of(length)] |= std::uint64_t{1} << shift_of(length); }

  /// Leaves all that is less than `bound` in the set, and nothing else that a window before `end` sees.
  void reset_to_less_than(int bound, int end) {
    std::uint64_t* const edge = &words_[word_of(bound)];
    std::fill(words_.data(), edge, ~std::uint64_t{0});
    std::fill(edge, words_.data() + word_of(end) + 2, 0);
    *edge = (std::uint64_t{1} << shift_of(bound)) - 1;
  }

 private:
  static std::size_t word_of(int length) { return static_cast<unsigned>(length + 128) / 64; }
  static unsigned shift_of(int length) { return static_cast<unsigned>(length) % 64; }

  std::vector<std::uint64_t> words_;
};

}  // namespace chomp
