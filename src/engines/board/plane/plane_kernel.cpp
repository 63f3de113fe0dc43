#include "engines/board/plane/plane_kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engines/bits/word.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/board/plane/plane_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr Word kFull = ~Word{0};
constexpr std::size_t kLanes = 4;

template <std::size_t kShadows>
using Shadows = std::array<Word*, kShadows>;

/// Which words of a chunk have a position that no shadow closes. It may tell of some words past `count`.
/// With a `period`, the last rows must be open too: word i of the chunk is word `phase` + i of a line.
template <bool kWithRows, std::size_t kShadows>
HWY_INLINE Word find_open_words(const Shadows<kShadows>& shadows, std::size_t start, std::size_t count,
                                const Word* open_rows, std::size_t period, std::size_t& phase) {
  const hn::CappedTag<Word, kLanes> tag;
  Word closed_words = 0;
  for (std::size_t pair = 0; pair < count; pair += kPlaneOverrun) {
    unsigned closed_here = 0;
    for (std::size_t word = 0; word < kPlaneOverrun; word += hn::Lanes(tag)) {
      auto closed = hn::Zero(tag);
      for (const Word* shadow : shadows)
        closed = hn::Or(closed, hn::LoadU(tag, shadow + start + pair + word));
      auto wanted = hn::Set(tag, kFull);
      if constexpr (kWithRows) {
        wanted = hn::LoadU(tag, open_rows + phase);
        phase += hn::Lanes(tag);
        phase -= phase >= period ? period : 0;
      }
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(tag, hn::Eq(hn::AndNot(closed, wanted), hn::Zero(tag)), bits.data());
      closed_here |= unsigned{bits[0]} << word;
    }
    closed_words |= Word{closed_here} << pair;
  }
  return ~closed_words;
}

/// Of a chunk of 64 words from `start`, those from `first` on.
HWY_INLINE Word bits_from(std::size_t first, std::size_t start) {
  return first >= start + 64 ? 0 : kFull << (std::max(first, start) - start);
}

template <std::size_t kShadows>
HWY_INLINE Word closed_at(const Shadows<kShadows>& shadows, std::size_t index) {
  Word closed = 0;
  for (const Word* shadow : shadows) closed |= shadow[index];
  return closed;
}

/// Sieves up to 64 lines of `stride` words each, and returns their number of P-positions. Most lines have no
/// open position at all, so vectors first find those that do. Of such a line, the first position whose last
/// row is still open is P. `ends_square` is set if one has its last two rows equal.
template <bool kOneWord, std::size_t kShadows>
HWY_INLINE int sieve_strip(const Shadows<kShadows>& shadows, std::size_t lines, std::size_t stride,
                           Word* open_rows, bool& ends_square) {
  const std::uint64_t reciprocal = kOneWord ? 0 : (0xFFFF'FFFFU / static_cast<unsigned>(stride)) + Word{1};
  const std::size_t words = lines * stride;
  int losses = 0;
  std::size_t phase = 0;
  // NOLINTNEXTLINE(misc-const-correctness): it changes where a line has several words.
  std::size_t next_line_start = 0;
  for (std::size_t start = 0; start < words; start += 64) {
    const std::size_t count = std::min<std::size_t>(words - start, 64);
    Word left = !kOneWord && stride >= kLanes
                    ? find_open_words<true>(shadows, start, count, open_rows, stride, phase)
                    : find_open_words<false>(shadows, start, count, open_rows, stride, phase);
    left &= (kFull >> (64 - count)) & bits_from(next_line_start, start);
    while (left != 0) {
      const std::size_t index = start + static_cast<std::size_t>(std::countr_zero(left));
      left &= left - 1;
      const std::size_t line = kOneWord ? index : (index * reciprocal) >> 32;
      const std::size_t word = index - (line * stride);
      const Word open = open_rows[word] & ~closed_at(shadows, index);
      if (!kOneWord && open == 0) continue;
      const Word loss = open & (0 - open);
      open_rows[word] ^= loss;
      for (Word* shadow : shadows) shadow[index] |= loss;
      losses += static_cast<int>(open != 0);
      if (HWY_UNLIKELY(loss == Word{1} << line) && word + 1 == stride) {
        open_rows[word] &= loss - 1;
        ends_square = true;
      }
      if constexpr (!kOneWord) {
        next_line_start = (line + 1) * stride;
        left &= bits_from(next_line_start, start);
      }
    }
  }
  return losses;
}

template <std::size_t kShadows>
int sieve_plane(Word** pointers, Plane plane) {
  Shadows<kShadows> shadows;
  for (std::size_t row = 0; row < kShadows; ++row) shadows[row] = pointers[row];
  int losses = 0;
  // Once the last two rows are equal in a P-position, every later line can be cut to it from that last row
  // on.
  bool ends_square = false;
  const auto last_rows_from = [&](int first) {
    const int past = plane.longest_last_row - first;
    return ends_square || past < 0 ? 0 : kFull >> std::max(63 - past, 0);
  };
  const auto lines_from = [&](int first) {
    return static_cast<std::size_t>(std::min(plane.last_line - first + 1, 64));
  };

  Word first_open_rows = last_rows_from(0);
  losses += sieve_strip<true>(shadows, lines_from(0), 1, &first_open_rows, ends_square);
  for (Word*& shadow : shadows) shadow += lines_from(0);
  if (plane.last_line >= 64) {
    std::array<Word, (kMaxPlaneWidth / 64) + kLanes> open_rows;  // Each word is set as the lines reach it.
    open_rows[0] = first_open_rows;
    std::size_t stride = 1;
    for (int first = 64; first <= plane.last_line; first += 64) {
      open_rows[stride++] = last_rows_from(first);
      // A vector that passes a line's end sees the next line's start.
      for (std::size_t word = 0; word + 1 < kLanes; ++word) open_rows[stride + word] = open_rows[word];
      losses += sieve_strip<false>(shadows, lines_from(first), stride, open_rows.data(), ends_square);
      for (Word*& shadow : shadows) shadow += lines_from(first) * stride;
    }
  }
  for (std::size_t row = 0; row < kShadows; ++row) pointers[row] = shadows[row];
  return losses;
}

PlaneKernel target_kernel(std::size_t rows) {
  constexpr std::array kKernels{sieve_plane<2>, sieve_plane<3>, sieve_plane<4>, sieve_plane<5>,
                                sieve_plane<6>};
  static_assert(kKernels.size() == kMaxPlaneRows - kMinPlaneRows + 1);
  return kKernels.at(rows - kMinPlaneRows);
}

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_kernel);
PlaneKernel plane_kernel(std::size_t rows) { return HWY_DYNAMIC_DISPATCH(target_kernel)(rows); }

}  // namespace chomp
#endif
