// Grundy values below three rows, 64 values at a time. Of a position [a, b, c] it keeps only whether it has
// its value yet. For the band in hand, a word tells which values the bites in one row leave free:
//
//   the third row    one for each a and b
//   the second row   one for each a and c. It starts, at b = c, from that of [a, c-1, c-1].
//   the first row    one for each b and c. It starts, at a = b, from that of [b-1, b-1, c].
//
// A line is the positions with one b and one c. A few neighbouring b make one stage of a pipeline.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "chomp/position.hpp"
#include "runtime/budget.hpp"

namespace chomp {

using ThreeLengths = std::array<int, 3>;

struct ThreeRowGrundyPlan {
  std::string task;
  ThreeLengths shape{};
  unsigned threads = 1;
  int stage_rows = 16;  ///< How many second rows a stage takes.
  std::int64_t likely_bands = 0;
  Estimate estimate;
};

/// The shape has three rows. `largest` is the largest value that is likely to be asked for.
ThreeRowGrundyPlan plan_three_row_grundy(const Position& shape, std::int64_t largest, const Budget& budget);

/// The values of some positions below the plan's shape. Throws LimitError if the plan is refused.
std::vector<int> three_row_grundy_values(const ThreeRowGrundyPlan& plan, std::span<const ThreeLengths> asked,
                                         const Budget& budget);

}  // namespace chomp
