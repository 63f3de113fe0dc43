#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <span>

#include "engines/bits/word.hpp"

namespace chomp {

/// Lines of bits, first in and first out. A word that is all zeros or all ones takes next to no memory.
class WordQueue {
 public:
  void push(std::span<const Word> line) {
    while (!line.empty() && line.back() == 0) line = line.first(line.size() - 1);
    while (!line.empty()) {
      const Kind kind = kind_of(line.front());
      std::size_t run = 1;
      while (run < std::min(line.size(), kLongestRun) && kind_of(line[run]) == kind) ++run;
      runs_.push_back(static_cast<std::uint8_t>((run * kKinds) + kind));
      if (kind == kMixed)
        mixed_.insert(mixed_.end(), line.begin(), line.begin() + static_cast<std::ptrdiff_t>(run));
      line = line.subspan(run);
    }
    runs_.push_back(kEndOfLine);
  }

  /// Writes the oldest line at the start of the room, and returns it without the zeros at its end.
  std::span<Word> pop(std::span<Word> room) {
    Word* next = room.data();
    for (; runs_.front() != kEndOfLine; runs_.pop_front()) {
      const std::ptrdiff_t run = runs_.front() / kKinds;
      if (runs_.front() % kKinds == kMixed) {
        next = std::copy_n(mixed_.begin(), run, next);
        mixed_.erase(mixed_.begin(), mixed_.begin() + run);
      } else {
        next = std::fill_n(next, run, runs_.front() % kKinds == kOnes ? ~Word{0} : 0);
      }
    }
    runs_.pop_front();
    return {room.data(), next};
  }

  [[nodiscard]] std::uint64_t bytes() const { return runs_.size() + (sizeof(Word) * mixed_.size()); }

 private:
  enum Kind : std::uint8_t { kZeros, kOnes, kMixed, kKinds };
  static constexpr std::size_t kLongestRun = (256 / kKinds) - 1;
  static constexpr std::uint8_t kEndOfLine = 0;

  static Kind kind_of(Word word) {
    if (word == 0) return kZeros;
    return word == ~Word{0} ? kOnes : kMixed;
  }

  std::deque<std::uint8_t> runs_;  // A length and a kind in each.
  std::deque<Word> mixed_;
};

}  // namespace chomp
