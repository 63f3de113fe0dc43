// Runs of bits at any offset. Every buffer has kSlackWords after its last bit, and bits past a run's end mean
// nothing.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engines/bits/word.hpp"

namespace chomp {

inline constexpr std::size_t kSlackWords = 16;

constexpr std::uint64_t words_for(std::uint64_t bits) { return (bits + 63) / 64; }

/// Some positions of a leaf. Larger leaves are slower, since their tables leave the second-level cache.
struct alignas(64) LeafSet {
  static constexpr std::size_t kWords = 8;
  std::array<Word, kWords> words{};
};

struct BitKernels {
  /// Writes at bit `to` those of the `size` bits from bit `from` that `keep` has set. Bits before `to` stay.
  void (*append_kept)(Word* target, std::uint64_t to, const Word* source, std::uint64_t from,
                      std::uint64_t size, const Word* keep);
  /// Writes the first `size` bits of the source at bit `to`, and changes no other.
  void (*overwrite)(Word* target, std::uint64_t to, const Word* source, std::uint64_t size);
  /// The target becomes the larger of each value of `first`, from bit `from` on, and of `second`, which may
  /// be the target itself.
  using Merge = void (*)(Word* target, const Word* first, std::uint64_t from, const Word* second,
                         std::uint64_t size);
  Merge merge_bits;
  Merge merge_bytes;
  /// The same, with the sum in place of the larger.
  Merge add_bytes;
  /// On entry a value is set if a bite outside the leaf wins, and on return if the position is P. Lists
  /// those, and returns the list's end. For each position, `closed_by` has itself and those that can bite to
  /// it. `reached` gets the union of these for the P-positions before `last_part`.
  std::uint16_t* (*solve_leaf)(Word* values, std::size_t size, const LeafSet* closed_by,
                               std::size_t last_part, Word* reached, std::uint16_t* found);
};

BitKernels bit_kernels();

}  // namespace chomp
