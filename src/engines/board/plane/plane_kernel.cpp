#include "engines/board/plane/plane_kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "engines/bits/padded_layout.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/board/plane/plane_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr Word kFull = ~Word{0};
using Tag = hn::CappedTag<Word, kPlaneOverrun>;
constexpr std::size_t kLanes = hn::MaxLanes(Tag());
/// A strip is 64 lines of equally many words. Those of the first strip have one.
constexpr int kStripLines = 64;

template <std::size_t kShadows>
using Shadows = std::array<Word*, kShadows>;

/// Which of kPlaneOverrun words have a wanted position that none of the first few shadows closes.
template <std::size_t kUsed, std::size_t kShadows>
HWY_INLINE Word open_words(const Shadows<kShadows>& shadows, std::size_t start,
                           const Word* wanted = nullptr) {
  Word open = 0;
  for (std::size_t word = 0; word < kPlaneOverrun; word += kLanes) {
    auto closed = hn::LoadU(Tag(), shadows[0] + start + word);
    for (std::size_t row = 1; row < kUsed; ++row)
      closed = hn::Or(closed, hn::LoadU(Tag(), shadows[row] + start + word));
    const auto left =
        hn::AndNot(closed, wanted != nullptr ? hn::LoadU(Tag(), wanted + word) : hn::Set(Tag(), kFull));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(Tag(), hn::Ne(left, hn::Zero(Tag())), bits.data());
    open |= Word{bits[0]} << word;
  }
  return open;
}

HWY_INLINE Word lowest_bit(Word bits) { return bits & (0 - bits); }

template <typename Item>
HWY_INLINE Word not_zero(const std::array<Item, kStripLines>& items) {
  const hn::CappedTag<Item, kStripLines> tag;
  Word all = 0;
  for (std::size_t item = 0; item < items.size(); item += hn::Lanes(tag)) {
    Word some = 0;
    hn::StoreMaskBits(tag, hn::Ne(hn::Load(tag, &items[item]), hn::Zero(tag)),
                      reinterpret_cast<std::uint8_t*>(&some));
    all |= some << item;
  }
  return all;
}

template <std::size_t kShadows>
HWY_INLINE Word closed_at(const Shadows<kShadows>& shadows, std::size_t index) {
  Word closed = 0;
  for (const Word* shadow : shadows) closed |= shadow[index];
  return closed;
}

/// Sieves one plane. Most lines have no open position at all, so vectors first find those that may. Of such a
/// line, the first position whose last row is still open is P. No branch asks whether there is one, since
/// none could be foreseen.
template <std::size_t kShadows>
class PlaneSieve {
 public:
  /// Moves the shadows past the plane.
  HWY_INLINE PlaneSieve(Shadows<kShadows>& shadows, Plane plane) : shadows_(shadows), plane_(plane) {}

  /// `lines` has a bit for each line of the first strip that may be open. Returns the number of P-positions.
  HWY_INLINE int sieve(Word lines) {
    Word open_rows = last_rows_from(0);
    for (lines &= kFull >> (kStripLines - lines_from(0)); lines != 0; lines &= lines - 1) {
      const auto line = static_cast<std::size_t>(std::countr_zero(lines));
      const Word loss = lowest_bit(open_rows & ~closed_at(shadows_, line));
      open_rows ^= loss;
      note(loss, line, open_rows, Word{1} << line);
    }
    for (Word*& shadow : shadows_) shadow += lines_from(0);
    if (plane_.last_line >= kStripLines) sieve_later_strips(open_rows);
    return losses_;
  }

 private:
  [[nodiscard]] HWY_INLINE Word last_rows_from(int first) const {
    const int past = plane_.longest_last_row - first;
    return ends_square_ || past < 0 ? 0 : kFull >> std::max(63 - past, 0);
  }
  [[nodiscard]] HWY_INLINE std::size_t lines_from(int first) const {
    return static_cast<std::size_t>(std::min(plane_.last_line - first + 1, kStripLines));
  }

  /// The loss may be 0. `square` is the bit of the position whose last two rows are equal, if that is in this
  /// word. Once such a position is P, every later line can be cut to it from that last row on.
  HWY_INLINE void note(Word loss, std::size_t index, Word& open_rows, Word square) {
    for (Word* shadow : shadows_) shadow[index] |= loss;
    losses_ += static_cast<int>(loss != 0);
    if (HWY_UNLIKELY((loss & square) != 0)) {
      open_rows &= loss - 1;
      ends_square_ = true;
    }
  }

  HWY_INLINE void sieve_later_strips(Word first_open_rows) {
    std::array<Word, (kMaxPlaneWidth / kWordBits) + 1 + kPlaneOverrun>
        open_rows;  // Each word is set as the lines reach it.
    open_rows[0] = first_open_rows;
    std::fill_n(&open_rows[1], kPlaneOverrun, 0);
    std::size_t stride = 1;
    for (int first = kStripLines; first <= plane_.last_line; first += kStripLines) {
      open_rows[stride + kPlaneOverrun] = 0;
      open_rows[stride++] = last_rows_from(first);
      if (stride <= kPlaneOverrun) {
        sieve_strip<std::uint8_t>(lines_from(first), stride, open_rows.data());
      } else if (stride <= 2 * kPlaneOverrun) {
        sieve_strip<std::uint16_t>(lines_from(first), stride, open_rows.data());
      } else {
        sieve_strip<Word>(lines_from(first), stride, open_rows.data());
      }
      for (Word*& shadow : shadows_) shadow += lines_from(first) * stride;
    }
  }

  /// `Words` has a bit for each word of a line. Past 64, words share the last bits, so a bit is at or before
  /// the word that it tells of.
  template <typename Words>
  HWY_INLINE void sieve_strip(std::size_t count, std::size_t stride, Word* open_rows) {
    constexpr std::size_t kBits = 8 * sizeof(Words);
    constexpr bool kIsExact = kBits < kWordBits;
    const std::ptrdiff_t closed = plane_.first_open - shadows_[0];
    if (std::cmp_greater_equal(closed, count * stride)) return;
    const Shadows<kShadows> shadows = shadows_;
    alignas(64) std::array<Words, kStripLines> words_of{};
    for (std::size_t line = closed > 0 ? static_cast<std::size_t>(closed) / stride : 0; line < count;
         ++line) {
      Word words = 0;
      for (std::size_t word = 0; word < (kIsExact ? kBits : stride); word += kPlaneOverrun)
        words |= open_words<kShadows>(shadows, (line * stride) + word, open_rows + word)
                 << std::min(word, kBits - kPlaneOverrun);
      words_of[line] = static_cast<Words>(words);
    }
    for (Word lines = not_zero(words_of); lines != 0; lines &= lines - 1) {
      const auto line = static_cast<std::size_t>(std::countr_zero(lines));
      const auto open_in = [&](std::size_t word) HWY_ATTR {
        return open_rows[word] & ~closed_at(shadows, (line * stride) + word);
      };
      // An earlier line of this strip has often taken the last row that was open in the first word. Both
      // words are written, so that the next line need not wait to learn which has changed.
      const Word words = words_of[line];
      const Word later = words & (words - 1);
      const auto first = static_cast<std::size_t>(std::countr_zero(words));
      const auto second = static_cast<std::size_t>(
          std::countr_zero(later | (Word{1} << std::min<std::size_t>(stride - 1, 63))));
      const Word first_loss = lowest_bit(open_in(first));
      const Word takes_second = 0 - Word{first_loss == 0};
      const Word second_loss = lowest_bit(open_in(second)) & takes_second;
      const Word first_left = open_rows[first] ^ first_loss;
      open_rows[second] ^= second_loss;
      open_rows[first] = first_left;
      std::size_t word = first + ((second - first) & takes_second);
      Word loss = first_loss | second_loss;
      if (HWY_UNLIKELY(((kIsExact ? later & (later - 1) : kFull) & (0 - Word{loss == 0})) != 0)) {
        while (loss == 0 && word + 1 < stride) loss = lowest_bit(open_in(++word));
        open_rows[word] ^= loss;
      }
      note(loss, (line * stride) + word, open_rows[word], Word{word + 1 == stride} << line);
    }
  }

  Shadows<kShadows>& shadows_;
  Plane plane_;
  int losses_ = 0;
  bool ends_square_ = false;
};

/// Those of the first strip.
template <std::size_t kShadows>
HWY_INLINE Word open_lines(const Shadows<kShadows>& shadows, Plane plane) {
  Word lines = 0;
  const auto last = static_cast<std::size_t>(std::min(plane.last_line, kStripLines - 1));
  for (std::size_t line = 0; line <= last; line += kPlaneOverrun)
    lines |= open_words<kShadows>(shadows, line) << line;
  return lines;
}

/// The planes under each length of the last upper row, whose own shadow is widened on the way.
template <std::size_t kShadows>
HWY_INLINE int sieve_box(Shadows<kShadows>& shadows, int width, Plane widest) {
  // Small planes lie close together, so one pass finds which of their lines the rows further up leave open.
  const int small = std::min({width, widest.last_line, kStripLines - 1}) + 1;
  std::array<std::uint8_t, (kStripLines * (kStripLines + 1) / 2 / 8) + (2 * sizeof(Word))> open;
  const auto bytes = static_cast<std::size_t>((small * (small + 1) / 2) + 7) / 8;
  for (std::size_t byte = 0; byte < bytes; ++byte)
    open[byte] = static_cast<std::uint8_t>(open_words<kShadows - 1>(shadows, 8 * byte));
  std::fill_n(&open[bytes], 2 * sizeof(Word), 0);

  std::array<const Word*, 2> next_box{shadows[0] + (8 * bytes), shadows[1] + (8 * bytes)};
  Word* const own = shadows.back();
  Word* last_line = own;
  *own = 0;
  int losses = 0;
  for (int length = 0; length <= width; ++length) {
    if (length > 0 && length <= widest.last_line) last_line = add_padded_line(last_line, length);
    shadows.back() = own;
    Plane plane = widest;
    plane.last_line = std::min(length, widest.last_line);
    Word lines = 0;
    if (length >= small) {
      lines = open_lines(shadows, plane);
    } else {
      // The next box comes from far off, and its first pass would else only wait for it.
      for (const Word*& upcoming : next_box) {
        for (int step = 0; step < 3; ++step, upcoming += kPlaneOverrun) __builtin_prefetch(upcoming, 0, 2);
      }
      const auto first = static_cast<std::size_t>(length * (length + 1) / 2);
      std::memcpy(&lines, &open[first / 8], sizeof lines);
      lines = (lines >> (first % 8)) | (Word{open[(first / 8) + 8]} << 1 << (63 - (first % 8)));
    }
    losses += PlaneSieve<kShadows>(shadows, plane).sieve(lines);
  }
  return losses;
}

template <std::size_t kShadows>
int sieve_planes(Word** pointers, int width, Plane widest) {
  Shadows<kShadows> shadows;
  std::copy_n(pointers, kShadows, shadows.begin());
  int losses = 0;
  if constexpr (kShadows == 2) {
    losses = PlaneSieve<kShadows>(shadows, widest).sieve(open_lines(shadows, widest));
  } else {
    losses = sieve_box(shadows, width, widest);
  }
  std::ranges::copy(shadows, pointers);
  return losses;
}

PlaneKernel target_kernel(std::size_t rows) {
  constexpr std::array kKernels{sieve_planes<2>, sieve_planes<3>, sieve_planes<4>, sieve_planes<5>,
                                sieve_planes<6>};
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
