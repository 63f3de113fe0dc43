// Rising numbers as a byte for the gap from each to the next, which is how both sieves for solids keep their
// P-positions. The first gap is from 0.
//
//   3, 4, 300   is   3, 1, 255, 41
#pragma once

#include <cstdint>

#include "runtime/files.hpp"

namespace chomp {

/// This gap only moves on.
inline constexpr std::uint8_t kSkipGap = 255;

inline void add_gap(Bytes& gaps, std::uint64_t gap) {
  for (; gap >= kSkipGap; gap -= kSkipGap) gaps.push_back(kSkipGap);
  gaps.push_back(static_cast<std::uint8_t>(gap));
}

struct GapTotals {
  explicit GapTotals(ByteView gaps) {
    for (const std::uint8_t gap : gaps) {
      last += gap;
      count += gap != kSkipGap ? 1 : 0;
    }
  }

  std::uint64_t last = 0;  ///< Where the gaps end.
  std::uint64_t count = 0;
};

}  // namespace chomp
