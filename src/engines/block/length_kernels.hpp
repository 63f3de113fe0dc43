// The vector code of the length sieve, compiled once for each instruction set and size of score.
//
// Marks hold the best score of a bite for each position. Every buffer needs a leaf's worth of room past its
// end, where whole vectors are read and written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "engines/block/length_rules.hpp"

namespace chomp {

/// One thread's working memory for a tile.
template <typename Score>
struct LengthScratch {
  const LengthRules<Score>* rules = nullptr;
  Score* const* shadows = nullptr;  ///< By level.
  Score* const* best = nullptr;     ///< By level: the marks of the box being solved there.
  Score* scores = nullptr;          ///< Receives the tile's scores.
  /// The rising slots of the tile that count as lost at once, if they are P.
  std::span<const std::uint64_t> known;
  /// Set when a game is too long for a Score.
  bool overflowed = false;
};

template <typename Score>
struct LengthKernels {
  /// out = the maximum of the inputs. Reads and writes nothing past `size`; `out` may be an input.
  void (*maximum)(std::span<const Score* const> inputs, std::size_t size, Score* out);
  void (*widen)(const LengthRules<Score>& rules, Score* marks, Level level, int width);
  /// Solves the tile in scratch.best[level].
  void (*solve_tile)(LengthScratch<Score>& scratch, Level level, int width, bool keeps_shadow);
};

/// The kernels for the best instruction set that this processor has.
template <typename Score>
LengthKernels<Score> length_kernels();
template <>
LengthKernels<std::uint8_t> length_kernels();
template <>
LengthKernels<std::uint16_t> length_kernels();

}  // namespace chomp
