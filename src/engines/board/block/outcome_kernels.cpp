#include "engines/board/block/outcome_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/board/block/outcome_kernels.cpp"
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

/// A leaf's marks, which stay in registers.
class Leaf {
 public:
  HWY_INLINE explicit Leaf(const Word* words) {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < kVectors; ++i) part_[i] = load(words + (i * kLanes));
  }
  HWY_INLINE explicit Leaf(const LeafBits& bits) : Leaf(bits.words.data()) {}

  HWY_INLINE void keep(const Leaf& open) {
    for (std::size_t i = 0; i < kVectors; ++i) part_[i] = hn::And(part_[i], open.part_[i]);
  }
  HWY_INLINE void reopen(const Leaf& open) {
    for (std::size_t i = 0; i < kVectors; ++i) part_[i] = hn::Or(part_[i], open.part_[i]);
  }
  HWY_INLINE void close(const Leaf& lost) {
    for (std::size_t i = 0; i < kVectors; ++i) part_[i] = hn::AndNot(lost.part_[i], part_[i]);
  }
  HWY_INLINE void save(Word* words) const {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < kVectors; ++i) store(part_[i], words + (i * kLanes));
  }
  /// One bit for each word that has an open slot.
  [[nodiscard]] HWY_INLINE Word open_words() const {
    Word closed = 0;
    for (std::size_t i = 0; i < kVectors; ++i) {
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(kWords, hn::Eq(part_[i], hn::Zero(kWords)), bits.data());
      closed |= Word{bits[0]} << (i * kLanes);
    }
    return closed ^ ((Word{1} << kLeafWords) - 1);
  }

 private:
  static constexpr std::size_t kVectors = kLeafWords / kLanes;
  Vector part_[kVectors];  // NOLINT(*-avoid-c-arrays): std::array would drop the vector type's attributes
};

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
    open.keep(Leaf(*row));
    on_row(index);
  }
  return found;
}

/// Sieves the leaf under a first row of this length, which is longer than the last by one, and adds its
/// P-positions to that row's shadow. The shadow is always as wide as a leaf can be, so it needs no widening:
/// a P-position that is as wide as the row also closes the wider ones that a bite clips to it.
HWY_INLINE std::uint16_t* sieve_inner_leaf(Leaf& open, const OutcomeRules::LevelRules& rules, int length,
                                           std::size_t start, std::uint16_t* found, Leaf& shadow) {
  const auto box = [&](int width) {
    return &rules.boxes[static_cast<std::size_t>(std::min(width, rules.cap))];
  };
  const LeafBits* const survivors = rules.survivors;
  const LeafBits& within = *box(length)->bits;
  const auto first_widest = static_cast<std::ptrdiff_t>(box(length - 1)->positions);
  open.keep(Leaf(within));
  open.keep(shadow);
  Leaf wider(survivors[-1]);
  found = sieve_leaf(open, survivors, start, found, [&](std::ptrdiff_t row) HWY_ATTR {
    const std::ptrdiff_t unless_widest = (row - first_widest) >> std::numeric_limits<std::ptrdiff_t>::digits;
    wider.keep(Leaf(survivors[row | unless_widest]));
  });
  wider.reopen(Leaf(within));
  shadow.close(open);
  shadow.keep(wider);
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
    for (const Word* shadow : marks) open.keep(Leaf(shadow + i));
    open.save(out + i);
    if (any == 0) any = open.open_words();
  }
  return any != 0;
}

HWY_INLINE void close_lost(Word* marks, const Word* lost, std::size_t words) {
  for (std::size_t i = 0; i < words; i += kLeafWords) {
    Leaf open(marks + i);
    open.close(Leaf(lost + i));
    open.save(marks + i);
  }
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
  const OutcomeRules::LevelRules& below = rules.at(level + 1);
  const auto words_before = [&](int length) { return row.boxes[static_cast<std::size_t>(length) - 1].words; };
  const Word* const open = scratch.open[level];
  Word* const lost = scratch.lost + (start / kWordBits);
  const Word* const upcoming = scratch.upcoming + (start / kWordBits);

  prefetch_leaf(upcoming);
  Leaf first(open);
  first.keep(Leaf(*row.boxes[static_cast<std::size_t>(std::min(width, row.leaf_width))].bits));
  const LeafBits* const shadow_survivors = row.shadow_survivors;
  Leaf leaf_shadow(shadow_survivors[-1]);
  found = sieve_leaf(first, row.survivors, start, found,
                     [&](std::ptrdiff_t slot) HWY_ATTR { leaf_shadow.keep(Leaf(shadow_survivors[slot])); });
  first.save(lost);

  int length = row.leaf_width + 1;
  for (; length <= width && std::min(length, below.cap) <= below.leaf_width; ++length) {
    const std::size_t offset = words_before(length);
    prefetch_leaf(upcoming + offset);
    Leaf leaf(open + offset);
    found = sieve_inner_leaf(leaf, below, length, start + (offset * kWordBits), found, leaf_shadow);
    leaf.save(lost + offset);
  }

  Word* const shadow = scratch.shadows[level];
  leaf_shadow.save(shadow);
  for (; length <= width; ++length) {
    widen(rules, shadow, level + 1, length - 1);
    const std::size_t offset = words_before(length);
    const std::size_t words = words_before(length + 1) - offset;
    if (!intersect_two(open + offset, shadow, words, scratch.open[level + 1])) continue;
    found = sieve_box(scratch, level + 1, std::min(length, below.cap), start + (offset * kWordBits), false,
                      found);
    if (length < width || keeps_shadow) close_lost(shadow, lost + offset, words);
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
