#include "engines/board/three_rows/grundy_line_kernel.hpp"

#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/board/three_rows/grundy_line_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Of 64 positions, those that have a value free. Few do, as a line gives each value once.
HWY_INLINE Word with_free_value(Word by_first, const Word* by_second, const Word* by_third) {
  const hn::CappedTag<Word, 8> tag;
  Word found = 0;
  for (std::size_t start = 0; start < kWordBits; start += hn::MaxLanes(tag)) {
    const auto free = hn::And(hn::And(hn::LoadU(tag, by_second + start), hn::LoadU(tag, by_third + start)),
                              hn::Set(tag, by_first));
    std::array<std::uint8_t, 8> bits;  // NOLINT(*-member-init): it is written next
    hn::StoreMaskBits(tag, hn::Eq(free, hn::Zero(tag)), bits.data());
    found |= Word{bits[0]} << start;
  }
  return ~found;
}

void solve_grundy_line(std::span<Word> unsolved, Word by_first, Word* by_second, Word* by_third) {
  for (Word& word : unsolved) {
    if (by_first == 0) return;
    if (Word left = word; left != 0) {
      for (Word tried = left & with_free_value(by_first, by_second, by_third); tried != 0;
           tried &= tried - 1) {
        const int index = std::countr_zero(tried);
        const Word free = by_first & by_second[index] & by_third[index];
        const Word least = free & (0 - free);
        by_first ^= least;
        by_second[index] ^= least;
        by_third[index] ^= least;
        left ^= static_cast<Word>(least != 0) << index;
      }
      word = left;
    }
    by_second += kWordBits;
    by_third += kWordBits;
  }
}

GrundyLineKernel target_grundy_line_kernel() { return solve_grundy_line; }

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_grundy_line_kernel);
GrundyLineKernel grundy_line_kernel() { return HWY_DYNAMIC_DISPATCH(target_grundy_line_kernel)(); }

}  // namespace chomp
#endif
