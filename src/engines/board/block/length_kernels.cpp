#include "engines/board/block/length_kernels.hpp"

#include <algorithm>
#include <array>

#include "rules/score.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/board/block/length_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// For each byte, a word in which each of its bits fills a byte.
constexpr auto kBitsAsBytes = [] {
  std::array<Word, 256> words{};
  for (std::size_t byte = 1; byte < words.size(); ++byte)
    words[byte] = (words[byte / 2] << 8) | (byte % 2 * 0xFF);
  return words;
}();

template <typename Score>
class Kernels {
 public:
  static LengthKernels<Score> table() {
    return {.maximum = maximum, .raise = raise, .widen = widen, .solve_tile = solve_tile};
  }

 private:
  using Tag = hn::ScalableTag<Score>;
  using Vector = hn::Vec<Tag>;
  using LevelRules = LengthRules::LevelRules;
  static constexpr std::size_t kLanes = hn::MaxLanes(Tag());

  static HWY_INLINE Vector load(const Score* scores) { return hn::LoadU(Tag(), scores); }
  static HWY_INLINE void store(Vector vector, Score* scores) { hn::StoreU(vector, Tag(), scores); }

  static HWY_INLINE void maximum_of_two(const Score* first, const Score* second, std::size_t size,
                                        Score* out) {
    for (std::size_t i = 0; i < size; i += kLanes) store(hn::Max(load(first + i), load(second + i)), out + i);
  }

  static void maximum(std::span<Score* const> inputs, std::size_t size, Score* out) {
    for (std::size_t i = 0; i < size; i += kLanes) {
      Vector best = hn::Zero(Tag());
      for (const Score* input : inputs) best = hn::Max(best, load(input + i));
      store(best, out + i);
    }
  }

  static void raise(std::span<Score* const> all_marks, std::size_t size, const Score* scores) {
    for (Score* marks : all_marks) maximum_of_two(marks, scores, size, marks);
  }

  /// The new positions start with one or more rows of width + 1, and have a box of the old width under them.
  /// Each such box is copied from under as many rows of the old width.
  static HWY_INLINE void widen_from(const LevelRules* row, Score* marks, int width) {
    const Score* from = marks;
    for (Score* to = marks; width < row->cap;) {
      from += row->box(width).before;
      to += row->box(width + 1).before;
      const std::size_t size = (++row)->box(width).extent;
      for (std::size_t i = 0; i < size; i += kLanes) store(load(from + i), to + i);
    }
  }
  static void widen(const LengthRules& rules, Score* marks, Level level, int width) {
    widen_from(&rules.at(level), marks, width);
  }

  /// The lanes of a word's slots, from this one on, whose bits are set.
  static HWY_INLINE auto lanes_in(const Word* word, std::size_t first) {
    if constexpr (kLanes == 1) {
      return hn::FirstN(Tag(), (*word >> first) & 1);
    } else if constexpr (HWY_TARGET == HWY_WASM && sizeof(Score) == 1) {
      // There LoadMaskBits takes a dozen instructions.
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(word) + (first / 8);
      const std::array<Word, 2> lanes{kBitsAsBytes[bytes[0]], kBitsAsBytes[bytes[1]]};
      return hn::MaskFromVec(load(reinterpret_cast<const Score*>(lanes.data())));
    } else {
      return hn::LoadMaskBits(Tag(), reinterpret_cast<const std::uint8_t*>(word) + (first / 8));
    }
  }

  static HWY_INLINE unsigned largest_lane(Vector vector) {
    if constexpr (sizeof(Score) == 1 && kLanes > 1) {
      const hn::Repartition<std::uint16_t, Tag> pairs;
      const auto both = hn::BitCast(pairs, vector);
      return hn::GetLane(hn::MaxOfLanes(pairs, hn::Max(both, hn::ShiftLeft<8>(both)))) >> 8U;
    } else {
      return hn::GetLane(hn::MaxOfLanes(Tag(), vector));
    }
  }

  static HWY_INLINE unsigned slowest_child(const LevelRules& row, std::size_t slot, const Score* scores) {
    const Word* children = row.children(slot);
    Vector slowest = hn::Zero(Tag());
    for (std::size_t start = 0; start <= slot; start += kWordBits, ++children) {
      for (std::size_t i = 0; i < kWordBits; i += kLanes)
        slowest = hn::Max(slowest, hn::IfThenElseZero(lanes_in(children, i), load(scores + start + i)));
    }
    return largest_lane(slowest);
  }

  static HWY_INLINE void offer_parents(const LevelRules& row, std::size_t slot, Score win, std::size_t size,
                                       Score* scores) {
    const Word* parents = row.parents(slot) + (slot / kWordBits);
    for (std::size_t start = slot / kWordBits * kWordBits; start < size; start += kWordBits, ++parents) {
      for (std::size_t i = 0; i < kWordBits; i += kLanes) {
        const Vector old = load(scores + start + i);
        store(hn::IfThenElse(lanes_in(parents, i), hn::Min(old, hn::Set(Tag(), win)), old),
              scores + start + i);
      }
    }
  }

  /// Negating the marks scores all that is won by a bite out of the leaf, and leaves the rest above every
  /// such score. The P-positions are known, so only they take a step each.
  static HWY_INLINE void solve_leaf(LengthScratch<Score>& scratch, const LevelRules& row, int width,
                                    const Score* marks, const Score* more_marks, std::size_t start) {
    const std::size_t size = row.box(width).extent;
    const std::size_t last_word = row.box(width).slots - kWordBits;
    Score* const scores = scratch.scores + start;
    const auto negated = [&](std::size_t i) HWY_ATTR {
      return hn::Sub(hn::Zero(Tag()), hn::Max(load(marks + i), load(more_marks + i)));
    };
    for (std::size_t i = 0; i < last_word; i += kLanes) store(negated(i), scores + i);
    for (std::size_t i = last_word; i < last_word + kWordBits; i += kLanes)
      store(hn::IfThenElseZero(hn::FirstN(Tag(), size - std::min(size, i)), negated(i)), scores + i);

    const std::uint16_t* next = scratch.slots;
    std::uint16_t* halves = scratch.halves;
    for (; *next - start < size; ++next, ++halves) {
      const std::size_t slot = *next - start;
      const unsigned slowest =
          std::max<unsigned>(static_cast<Score>(-scores[slot]), slowest_child(row, slot, scores));
      const unsigned half = *halves == kKnownHalf ? 0 : std::max<unsigned>(*halves, slowest);
      *halves = static_cast<std::uint16_t>(half);
      offer_parents(row, slot, static_cast<Score>(half + 1), size, scores);
      scores[slot] = static_cast<Score>(kLostAtOnce<Score> - half);
    }
    scratch.slots = next;
    scratch.halves = halves;
  }

  /// The shadow of a leaf's first row at its full width.
  static HWY_INLINE void start_shadow(const LevelRules& row, const Score* scores, Score* shadow) {
    const LevelRules* const below = &row + 1;
    store(load(scores), shadow);
    for (int length = 1; length <= row.leaf_width; ++length) {
      widen_from(below, shadow, length - 1);
      maximum_of_two(shadow, scores + row.box(length).before, below->box(length).extent, shadow);
    }
  }

  /// Solves the box in scratch.best[level], which lies at slot `start` of its tile.
  static void solve_box(LengthScratch<Score>& scratch, Level level, int width, std::size_t start,
                        bool keeps_shadow) {
    const LevelRules& row = scratch.rules->at(level);
    const Score* const best = scratch.best[level];
    Score* const shadow = scratch.shadows[level];
    solve_leaf(scratch, row, std::min(width, row.leaf_width), best, best, start);
    if (width <= row.leaf_width && !keeps_shadow) return;
    start_shadow(row, scratch.scores + start, shadow);

    const LevelRules& below = scratch.rules->at(level + 1);
    for (int length = row.leaf_width + 1; length <= width; ++length) {
      widen_from(&below, shadow, length - 1);
      const std::size_t offset = row.box(length).before;
      const std::size_t size = below.box(length).slots;
      const int inner_width = std::min(length, below.cap);
      if (inner_width <= below.leaf_width) {
        solve_leaf(scratch, below, inner_width, best + offset, shadow, start + offset);
      } else {
        maximum_of_two(best + offset, shadow, size, scratch.best[level + 1]);
        solve_box(scratch, level + 1, inner_width, start + offset, false);
      }
      if (length < width || keeps_shadow)
        maximum_of_two(shadow, scratch.scores + start + offset, size, shadow);
    }
  }

  static void solve_tile(LengthScratch<Score> scratch, Level level, int width, bool keeps_shadow) {
    solve_box(scratch, level, width, 0, keeps_shadow);
  }
};

AllLengthKernels target_kernels() {
  return {Kernels<std::uint8_t>::table(), Kernels<std::uint16_t>::table()};
}

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_kernels);
AllLengthKernels length_kernels() { return HWY_DYNAMIC_DISPATCH(target_kernels)(); }

}  // namespace chomp
#endif
