// Counts runs of scores. Where a run's wins lie in a narrow range, vectors count them eight values at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>

namespace chomp {

inline constexpr std::size_t kLongestTalliedRun = 1 << 14;

/// The count of one score is the sum of these. Neighbours often have one score, and separate counters keep
/// them from waiting for each other.
using TallyWays = std::array<std::uint64_t, 4>;

struct TalliedRun {
  unsigned longest_win = 0;  ///< As a score. 0 if there is none.
  std::size_t losses = 0;
  std::array<std::uint16_t, kLongestTalliedRun> loss_indexes;
};

using ScoreRun = std::variant<std::span<const std::uint8_t>, std::span<const std::uint16_t>>;

/// Adds `each` to by_score[score] for every score of the run. What it adds for a score of 0 means nothing.
void tally_run(ScoreRun run, std::uint64_t each, TallyWays* by_score, TalliedRun& found);

}  // namespace chomp
