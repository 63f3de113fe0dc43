#include "engines/block/outcome_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/block/outcome_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<Word> kWords;
using Vector = hn::Vec<hn::ScalableTag<Word>>;
constexpr std::size_t kLanes = hn::MaxLanes(kWords);

HWY_INLINE Vector load(const Word* words) { return hn::LoadU(kWords, words); }
HWY_INLINE void store(Vector vector, Word* words) { hn::StoreU(vector, kWords, words); }

constexpr auto kOnesThenZeros = [] {
  std::array<Word, 2 * kLeafWords> words{};
  std::fill_n(words.begin(), kLeafWords, ~Word{0});
  return words;
}();

/// A leaf's worth of words, of which the first `count` are all ones.
HWY_INLINE const Word* first_words(std::size_t count) { return kOnesThenZeros.data() + kLeafWords - count; }

/// Marks that stay in registers.
template <std::size_t kSize>
class Bits {
 public:
  HWY_INLINE explicit Bits(const Word* words) {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < kVectors; ++i) part_[i] = load(words + (i * kLanes));
  }
  HWY_INLINE void keep(const Word* words) {
    for (std::size_t i = 0; i < kVectors; ++i) part_[i] = hn::And(part_[i], load(words + (i * kLanes)));
  }
  HWY_INLINE void save(Word* words) const {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < kVectors; ++i) store(part_[i], words + (i * kLanes));
  }
  HWY_INLINE void close_in(Word* words) const {
    for (std::size_t i = 0; i < kVectors; ++i) {
      store(hn::AndNot(part_[i], load(words + (i * kLanes))), words + (i * kLanes));
    }
  }
  /// One bit for each word that has an open slot.
  [[nodiscard]] HWY_INLINE Word open_words() const {
    Word closed = 0;
    for (std::size_t i = 0; i < kVectors; ++i) {
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(kWords, hn::Eq(part_[i], hn::Zero(kWords)), bits.data());
      closed |= Word{bits[0]} << (i * kLanes);
    }
    return closed ^ ((Word{1} << kSize) - 1);
  }

 private:
  static constexpr std::size_t kVectors = kSize / kLanes;
  Vector part_[kVectors];  // NOLINT(*-avoid-c-arrays): std::array would drop the vector type's attributes
};

using Leaf = Bits<kLeafWords>;

/// Steps through the set bits of a leaf with no branch, since none could be foreseen.
class SlotCursor {
 public:
  /// `words` has a bit for each word of `bits` that is not zero, and at least one.
  HWY_INLINE SlotCursor(const LeafBits& bits, Word words)
      : all_(bits),
        word_(hwy::Num0BitsBelowLS1Bit_Nonzero64(words)),
        bits_(bits.words[word_]),
        later_words_(words & (words - 1)) {}

  [[nodiscard]] HWY_INLINE std::size_t word() const { return word_; }
  [[nodiscard]] HWY_INLINE std::size_t bit() const { return hwy::Num0BitsBelowLS1Bit_Nonzero64(bits_); }

  /// False after the last.
  HWY_INLINE bool advance() {
    bits_ &= bits_ - 1;
    const bool more = (bits_ | later_words_) != 0;
    const std::size_t next_word = static_cast<std::size_t>(std::countr_zero(later_words_)) % kLeafWords;
    const Word next_bits = all_.words[next_word];
    const Word words_after_next = later_words_ & (later_words_ - 1);
#if HWY_ARCH_X86_64 && HWY_TARGET != HWY_SCALAR
    // GCC turns the portable form into a branch.
    __asm__("test %0, %0; cmovz %3, %1; cmovz %4, %2; cmovz %5, %0"
            : "+&r"(bits_), "+&r"(word_), "+&r"(later_words_)
            : "r"(next_word), "r"(words_after_next), "r"(next_bits)
            : "cc");
#else
    word_ = bits_ == 0 ? next_word : word_;
    later_words_ = bits_ == 0 ? words_after_next : later_words_;
    bits_ = bits_ == 0 ? next_bits : bits_;
#endif
    return more;
  }

 private:
  const LeafBits& all_;
  std::size_t word_;
  Word bits_;
  Word later_words_;
};

/// The first open slot is P, and closes all that can bite to it; and so on, until only P-positions are open.
///
/// Looking for the next open slot would make every step wait for the last one's table row. But two in three
/// of the slots that start open stay so. So the loop visits all of those: one that has been closed meanwhile
/// takes row -1, which changes nothing.
template <typename OnRow>
HWY_INLINE std::uint16_t* sieve_leaf(Leaf& open, const LeafBits* survivors, std::size_t start,
                                     std::uint16_t* found, OnRow on_row) {
  const Word words = open.open_words();
  if (words == 0) return found;
  LeafBits at_start;
  LeafBits earlier;  // `open` without the latest row, so that reading it does not wait for that row either
  open.save(at_start.words.data());
  open.save(earlier.words.data());
  const LeafBits* row = survivors - 1;
  SlotCursor cursor(at_start, words);
  for (bool more = true; more; more = cursor.advance()) {
    const std::size_t word = cursor.word();
    const std::size_t slot = (word * kWordBits) + cursor.bit();
    __builtin_prefetch(&survivors[slot].words.front());
    __builtin_prefetch(&survivors[slot].words.back());

    const Word still_open = earlier.words[word] & row->words[word];
    const auto is_p = static_cast<std::ptrdiff_t>((still_open >> cursor.bit()) & 1);
    const std::ptrdiff_t index = static_cast<std::ptrdiff_t>(slot) | (is_p - 1);
    *found = static_cast<std::uint16_t>(start + slot);
    found += is_p;
    row = survivors + index;
    open.save(earlier.words.data());
    open.keep(row->words.data());
    on_row(index);
  }
  return found;
}

HWY_INLINE std::uint16_t* sieve_leaf(Leaf& open, const LeafBits* survivors, std::size_t start,
                                     std::uint16_t* found) {
  return sieve_leaf(open, survivors, start, found, [](std::ptrdiff_t /*row*/) HWY_ATTR {});
}

/// Sieves the leaf that a box starts with, and starts the shadow of its first row, of at most kSize words.
template <std::size_t kSize>
HWY_INLINE std::uint16_t* sieve_first_leaf(Leaf& open, const OutcomeRules::LevelRules& rules,
                                           std::size_t start, std::uint16_t* found, Word* shadow_out) {
  const LeafBits* const shadow_survivors = rules.shadow_survivors;
  Bits<kSize> shadow(shadow_survivors[-1].words.data());
  found = sieve_leaf(open, rules.survivors, start, found,
                     [&](std::ptrdiff_t row) HWY_ATTR { shadow.keep(shadow_survivors[row].words.data()); });
  shadow.save(shadow_out);
  return found;
}

HWY_INLINE void widen(const OutcomeRules& rules, Word* marks, Level level, int width) {
  const OutcomeRules::LevelRules* row = &rules.at(level);
  const auto at = static_cast<std::size_t>(width);
  for (; width < row->cap && width > row->leaf_width; ++row) {
    const std::size_t last_box = row->boxes[at].words - row->boxes[at - 1].words;
    marks += row->boxes[at].words;
    for (std::size_t i = 0; i < last_box; i += kLanes) store(load(marks - last_box + i), marks + i);
  }
  if (width >= row->cap) return;
  const Splice* const end = rules.splices() + row->boxes[at].end_splice;
  Word word = 0;
  for (const Splice* splice = rules.splices() + row->boxes[at].first_splice; splice != end; ++splice) {
    const Word run =
        (marks[splice->low_word] >> splice->low_shift) | (marks[splice->high_word] << splice->high_shift);
    word = (word & splice->keep) | (run & splice->take);
    marks[splice->to_word] = word;
  }
}

HWY_INLINE bool intersect_two(const Word* first, const Word* second, std::size_t words, Word* out) {
  Vector any = hn::Zero(kWords);
  std::size_t i = 0;
  for (; i + kLanes < words; i += kLanes) {
    const Vector open = hn::And(load(first + i), load(second + i));
    store(open, out + i);
    any = hn::Or(any, open);
  }
  const Vector last = hn::And(hn::And(load(first + i), load(second + i)), load(first_words(words - i)));
  store(last, out + i);
  return !hn::AllTrue(kWords, hn::Eq(hn::Or(any, last), hn::Zero(kWords)));
}

bool intersect(std::span<Word* const> marks, std::size_t words, Word* out) {
  Word any = 0;
  for (std::size_t i = 0; i < words; i += kLeafWords) {
    Leaf open(first_words(std::min(words - i, kLeafWords)));
    for (const Word* shadow : marks) open.keep(shadow + i);
    open.save(out + i);
    if (any == 0) any = open.open_words();
  }
  return any != 0;
}

HWY_INLINE void close_lost(Word* marks, const Word* lost, std::size_t words) {
  for (std::size_t i = 0; i < words; i += kLeafWords) Leaf(lost + i).close_in(marks + i);
}

HWY_INLINE void prefetch_leaf(const Word* words) {
  constexpr int kToSecondLevel = 2;
  __builtin_prefetch(words, 0, kToSecondLevel);
  __builtin_prefetch(words + (kLeafWords / 2), 0, kToSecondLevel);
}

/// Sieves the box in scratch.open[level], which lies at slot `start` of its tile.
std::uint16_t* sieve_box(const OutcomeScratch& scratch, Level level, int width, std::size_t start,
                         bool keeps_shadow, std::uint16_t* found) {
  const OutcomeRules& rules = *scratch.rules;
  const OutcomeRules::LevelRules& row = rules.at(level);
  const Word* const open = scratch.open[level];
  Word* const shadow = scratch.shadows[level];
  Word* const lost = scratch.lost + (start / kWordBits);

  const Word* const upcoming = scratch.upcoming + (start / kWordBits);
  prefetch_leaf(upcoming);
  Leaf first(open);
  first.keep(first_words(row.boxes[static_cast<std::size_t>(std::min(width, row.leaf_width))].words));
  // Half a row is one cache line, and the tables only just fit in the second-level cache.
  found = row.shadow_survivors[-1].words[kLeafWords / 2] == 0
              ? sieve_first_leaf<kLeafWords / 2>(first, row, start, found, shadow)
              : sieve_first_leaf<kLeafWords>(first, row, start, found, shadow);
  first.save(lost);

  for (int length = row.leaf_width + 1; length <= width; ++length) {
    widen(rules, shadow, level + 1, length - 1);
    const std::size_t offset = row.boxes[static_cast<std::size_t>(length) - 1].words;
    const std::size_t words = row.boxes[static_cast<std::size_t>(length)].words - offset;
    const std::size_t inner_start = start + (offset * kWordBits);
    const OutcomeRules::LevelRules& below = rules.at(level + 1);
    const int inner_width = std::min(length, below.cap);
    if (inner_width <= below.leaf_width) {
      prefetch_leaf(upcoming + offset);
      Leaf leaf(open + offset);
      leaf.keep(shadow);
      leaf.keep(first_words(words));
      found = sieve_leaf(leaf, below.survivors, inner_start, found);
      leaf.save(lost + offset);
      leaf.close_in(shadow);
    } else if (intersect_two(open + offset, shadow, words, scratch.open[level + 1])) {
      found = sieve_box(scratch, level + 1, inner_width, inner_start, false, found);
      if (length < width || keeps_shadow) close_lost(shadow, lost + offset, words);
    }
  }
  return found;
}

std::size_t sieve_tile(const OutcomeScratch& scratch, Level level, int width, bool keeps_shadow) {
  const std::size_t words = scratch.rules->at(level).boxes[static_cast<std::size_t>(width)].words;
  std::fill_n(scratch.lost, words + kLeafWords, Word{0});
  return static_cast<std::size_t>(sieve_box(scratch, level, width, 0, keeps_shadow, scratch.found) -
                                  scratch.found);
}

OutcomeKernels target_kernels() {
  return {.intersect = intersect, .close_lost = close_lost, .widen = widen, .sieve_tile = sieve_tile};
}

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_kernels);
OutcomeKernels outcome_kernels() { return HWY_DYNAMIC_DISPATCH(target_kernels)(); }

}  // namespace chomp
#endif
