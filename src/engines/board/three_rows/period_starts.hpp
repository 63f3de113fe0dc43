#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engines/board/three_rows/periodic_rows.hpp"

namespace chomp {

/// Finds where the pattern of a periodic third row truly starts, which is earlier than its repeat is found.
/// It looks back over the P-positions that were noted just before that.
class PeriodStarts {
 public:
  void reserve(std::size_t thirds) {
    starts_.resize(thirds, kUnknown);
    notes_.resize(std::min(thirds, kNotedAtOnce));
  }

  /// [first, second, third] is P. Only for third rows that are about to settle.
  void note(int first, int second, int third) {
    Notes& notes = notes_of(third, second);
    notes.offsets.push_back(first - second);
    ++notes.next_second;
  }
  /// All second rows before `row.from` are done.
  void settle(const PeriodicRow& row) {
    std::vector<int>& offsets = notes_of(row.third, row.from).offsets;
    int start = row.from;
    for (; !offsets.empty() && offsets.back() == row.offset_at(start - 1); offsets.pop_back()) --start;
    if (!offsets.empty() || start == row.third) starts_[static_cast<std::size_t>(row.third)] = start;
  }

  /// The least second row from which the pattern holds. Nothing if the notes did not reach back so far.
  [[nodiscard]] std::optional<int> start(int third) const {
    const int start = starts_[static_cast<std::size_t>(third)];
    return start == kUnknown ? std::nullopt : std::optional(start);
  }

 private:
  static constexpr int kUnknown = -1;
  /// Far more than are about to settle at any time.
  static constexpr std::size_t kNotedAtOnce = 4096;
  struct Notes {
    int third = 0;
    int next_second = 0;
    std::vector<int> offsets;
  };

  /// Those that run up to this second row with no gap.
  Notes& notes_of(int third, int second) {
    Notes& notes = notes_[static_cast<std::size_t>(third) % kNotedAtOnce];
    if (notes.third != third || notes.next_second != second) notes = {.third = third, .next_second = second};
    return notes;
  }

  std::vector<Notes> notes_;
  std::vector<int> starts_;  // By third row.
};

}  // namespace chomp
