// The vector code of the length sieve, compiled once for each instruction set and size of score.
//
// Marks hold the best score of a bite for each position, and at least 1. Every buffer needs a vector's worth
// of room past its end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>

#include "engines/board/block/length_rules.hpp"

namespace chomp {

/// In place of half a length: the position is known, and so lost in 0 whatever its bites leave.
inline constexpr std::uint16_t kKnownHalf = 0xFFFF;
/// Ends a list of a tile's slots.
inline constexpr std::uint16_t kNoSlot = 0xFFFF;

/// One thread's working memory for a tile.
template <typename Score>
struct LengthScratch {
  const LengthRules* rules = nullptr;
  Score* const* shadows = nullptr;  ///< By level.
  Score* const* best = nullptr;     ///< By level: the marks of the box being solved there.
  Score* scores = nullptr;          ///< Receives the tile's scores, and 0 for its padding.
  /// The tile's P-positions that are still to be solved, and for each the least that half its length can be,
  /// which is raised to what it is.
  const std::uint16_t* slots = nullptr;
  std::uint16_t* halves = nullptr;
};

template <typename Score>
struct LengthKernels {
  // In these two the size is a multiple of 64.
  /// out = the maximum of the inputs.
  void (*maximum)(std::span<Score* const> inputs, std::size_t size, Score* out);
  /// Raises each of the marks to the scores.
  void (*raise)(std::span<Score* const> marks, std::size_t size, const Score* scores);
  void (*widen)(const LengthRules& rules, Score* marks, Level level, int width);
  /// Solves the tile in scratch.best[level]. A half that is too large for a Score spoils all after it.
  void (*solve_tile)(LengthScratch<Score> scratch, Level level, int width, bool keeps_shadow);
};

/// The kernels for the best instruction set that this processor has.
using AllLengthKernels = std::tuple<LengthKernels<std::uint8_t>, LengthKernels<std::uint16_t>>;
AllLengthKernels length_kernels();

}  // namespace chomp
