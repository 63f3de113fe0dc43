// Lines of many words need boards too wide for any other solver, so the kernel gets single planes of random
// marks.
#include "engines/board/plane/plane_kernel.hpp"

#include <array>
#include <vector>

#include "engines/bits/word.hpp"
#include "support/each_target.hpp"
#include "support/property.hpp"

namespace chomp::testing {
namespace {

using PlaneShadows = std::array<std::vector<Word>, 2>;

/// About so many positions of each line are open.
PlaneShadows any_shadows(int last_line, int open) {
  PlaneShadows shadows;
  for (int line = 0; line <= last_line; ++line) {
    const std::size_t start = shadows[0].size();
    shadows[0].resize(start + static_cast<std::size_t>(line / 64) + 1, ~Word{0});
    for (int left = any_in(0, 2 * open); left > 0; --left) {
      const auto row = static_cast<std::size_t>(any_in(0, std::max(line - 1, 0)));
      shadows[0][start + (row / 64)] &= ~(Word{line > 0} << (row % 64));
    }
  }
  shadows[0].resize(shadows[0].size() + kPlaneOverrun);
  shadows[1].resize(shadows[0].size());
  return shadows;
}

/// No position with two equal last rows is open, so a P-position closes only its line and its last row.
int sieve_bit_by_bit(PlaneShadows& shadows, int last_line) {
  std::vector<bool> is_taken(static_cast<std::size_t>(last_line) + 1);
  int losses = 0;
  for (std::size_t line = 0, start = 0; line < is_taken.size(); start += (line++ / 64) + 1) {
    for (std::size_t row = 0; row <= line; ++row) {
      const Word bit = Word{1} << (row % 64);
      if ((shadows[0][start + (row / 64)] & bit) != 0 || is_taken[row]) continue;
      for (std::vector<Word>& shadow : shadows) shadow[start + (row / 64)] |= bit;
      is_taken[row] = true;
      ++losses;
      break;
    }
  }
  return losses;
}

TEST_P(EachTarget, APlaneOfAnyWidthHasThePositionsThatAPlainLoopFinds) {
  for (const auto& [last_line, open] : {std::pair(60, 2), {500, 3}, {1100, 9}, {4500, 2}, {4500, 12}}) {
    PlaneShadows shadows = any_shadows(last_line, open);
    PlaneShadows expected = shadows;
    std::array pointers{shadows[0].data(), shadows[1].data()};
    const Plane plane{.last_line = last_line, .longest_last_row = last_line, .first_open = shadows[0].data()};
    EXPECT_EQ(plane_kernel(kMinPlaneRows)(pointers.data(), last_line, plane),
              sieve_bit_by_bit(expected, last_line));
    EXPECT_TRUE(shadows == expected) << last_line;
  }
}

}  // namespace
}  // namespace chomp::testing
