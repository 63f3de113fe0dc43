// Runs of bits at any offset. Every buffer has kSlackWords after its last bit, and bits past a run's end mean
// nothing.
#pragma once

#include <cstddef>
#include <cstdint>

namespace chomp {

inline constexpr std::size_t kSlackWords = 16;

constexpr std::uint64_t words_for(std::uint64_t bits) { return (bits + 63) / 64; }

struct BitKernels {
  using Word = std::uint64_t;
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
};

BitKernels bit_kernels();

}  // namespace chomp
