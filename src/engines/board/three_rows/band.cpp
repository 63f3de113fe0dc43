// The step of the three-row recurrence. It has no vectors, but gains from each target's bit instructions.
#include "engines/board/three_rows/band.hpp"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/board/three_rows/band.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

bool sweep_on_target(std::span<Band> bands, ColumnSweep& sweep) {
  LengthSet& column = *sweep.column;
  int closed_to = sweep.closed_to;
  for (Band& band : bands) {
    if (band.live == 0) continue;
    const int start = band.low - 64;
    while (closed_to < start) {
      const int run = std::countr_one(column.window(closed_to) | sweep.diagonal->window(closed_to));
      if (run == 0) return false;
      closed_to += run;
    }
    const std::uint64_t was_open_below = ~column.window(start);
    const std::uint64_t was_open_above = ~column.window(band.high);
    std::uint64_t open_below = was_open_below;
    std::uint64_t open_above = was_open_above;
    // Which window holds the answer is hard to foresee, so there is no branch.
    for (std::size_t row = 0; row < Band::kRows; ++row) {
      const std::uint64_t lower = open_below & ~band.below[row];
      const std::uint64_t upper = open_above & ~(band.above[row] | (0 - std::uint64_t{lower != 0 ? 1U : 0U}));
      const std::uint64_t least_lower = lower & (0 - lower);
      const std::uint64_t least_upper = upper & (0 - upper);
      open_below ^= least_lower;
      open_above ^= least_upper;
      band.below[row] |= least_lower;
      band.above[row] |= least_upper;
    }
    const std::uint64_t found_below = was_open_below ^ open_below;
    const std::uint64_t found_above = was_open_above ^ open_above;
    if (std::popcount(found_below) + std::popcount(found_above) != std::popcount(band.live)) return false;
    column.add_window(start, found_below);
    column.add_window(band.high, found_above);
  }
  sweep.closed_to = closed_to;
  return true;
}

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(sweep_on_target);
bool sweep_bands(std::span<Band> bands, ColumnSweep& sweep) {
  return HWY_DYNAMIC_DISPATCH(sweep_on_target)(bands, sweep);
}

void Band::slide(int second, const LengthSet& diagonal) {
  if (live == 0) return;
  std::uint64_t all_below = kFull;
  std::uint64_t all_above = kFull;
  for (std::size_t row = 0; row < kRows; ++row) {
    all_below &= below[row];
    all_above &= above[row];
  }
  const int down = std::countl_zero(~all_below | 1);
  const int too_short = std::clamp(second - high, 0, 63);
  const int up = too_short + std::countr_one((all_above & (kFull >> 1)) >> too_short);
  const std::uint64_t entering = diagonal.window(low - 128) >> 1 >> (63 - down);
  for (std::size_t row = 0; row < kRows; ++row) {
    if (!is_live(row)) continue;
    below[row] = (below[row] << down) | entering;
    above[row] >>= up;
  }
  low -= down;
  high += up;
}

}  // namespace chomp
#endif
