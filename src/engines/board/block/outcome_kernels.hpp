// The vector code of the outcome sieve, compiled once for each instruction set.
//
// Every buffer needs a leaf's worth of room past its end, where whole vectors are read and written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "engines/board/block/outcome_rules.hpp"

namespace chomp {

/// One thread's working memory for a tile.
struct OutcomeScratch {
  const OutcomeRules* rules = nullptr;
  Word* const* shadows = nullptr;  ///< By level.
  Word* const* open = nullptr;     ///< By level: the marks of the box being sieved there.
  Word* lost = nullptr;            ///< Receives the tile's P-positions as bits,
  std::uint16_t* found = nullptr;  ///< and as a list of slots.
  /// Marks that the next tile will need from main memory, fetched a leaf at a time. Never read.
  const Word* upcoming = nullptr;
};

struct OutcomeKernels {
  /// out = the AND of the marks. Returns whether any slot is open.
  bool (*intersect)(std::span<Word* const> marks, std::size_t words, Word* out);
  /// Closes the slots of the bits in `lost`, which has zeros past its end.
  void (*close_lost)(Word* marks, const Word* lost, std::size_t words);
  void (*widen)(const OutcomeRules& rules, Word* marks, Level level, int width);
  /// Sieves the tile in scratch.open[level], and returns the number of its P-positions.
  std::size_t (*sieve_tile)(const OutcomeScratch& scratch, Level level, int width, bool keeps_shadow);
};

/// The kernels for the best instruction set that this processor has.
OutcomeKernels outcome_kernels();

}  // namespace chomp
