// The first rows that bites in the second row rule out, for eight third rows side by side. For each they are
// one long run with ragged ends, so two windows hold them:
//
//   ... the diagonal alone | below |#########################| above | nothing ...
//                                 low                       high
//
// Nothing is assumed of the ends: every step checks that its answer lies in a window.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engines/board/three_rows/length_set.hpp"

namespace chomp {

struct Band {
  static constexpr int kRows = 8;
  static constexpr std::uint64_t kFull = ~std::uint64_t{0};

  // A row that is not live has both windows full, and so finds nothing.
  std::array<std::uint64_t, kRows> below{};  ///< Bit i: `low - 64 + i` is ruled out.
  std::array<std::uint64_t, kRows> above{};  ///< Bit i: `high + i` is ruled out.
  int low = 0;
  int high = 0;
  unsigned live = 0;  ///< A bit for each row.

  [[nodiscard]] bool is_live(std::size_t row) const { return ((live >> row) & 1U) != 0; }
  void retire(std::size_t row) {
    below[row] = above[row] = kFull;
    live &= ~(1U << row);
  }
  /// Moves the windows outward, past what all live rows rule out once the second row is this long.
  void slide(int second, const LengthSet& diagonal);
};

/// One second row, part of the way through its third rows.
struct ColumnSweep {
  int second = 0;
  LengthSet* column = nullptr;  ///< The first rows that are too short, or P with a shorter third row.
  const LengthSet* diagonal = nullptr;
  int closed_to = 0;  ///< Every shorter first row is in the column or the diagonal.
};

/// Finds the P-position of each live row of the bands. False if one lies outside its band.
bool sweep_bands(std::span<Band> bands, ColumnSweep& sweep);

}  // namespace chomp
