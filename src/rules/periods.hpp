// Where the P-positions of three rows come to repeat.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace chomp {

/// The P-positions [b + offset, b, third] of one third row, for every b from `from` on.
struct PeriodicRow {
  int third = 0;
  int from = 0;  ///< Where the repeat was found. The pattern may start a little earlier.
  /// By b modulo their number, which is the least period.
  std::vector<int> offsets;

  [[nodiscard]] int offset_at(std::int64_t second) const {
    return offsets[static_cast<std::size_t>(second % std::ssize(offsets))];
  }
  friend bool operator==(const PeriodicRow&, const PeriodicRow&) = default;
};

struct ThirdRowPeriod {
  PeriodicRow row;
  std::optional<int> start;  ///< The least second row from which its pattern holds.
};

struct Periods {
  int settled = 0;  ///< Every shorter third row has ended or repeats.
  std::vector<ThirdRowPeriod> repeating;
};

}  // namespace chomp
