#include "engines/block/length_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/block/length_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <typename Score>
class Kernels {
 public:
  static LengthKernels<Score> table() {
    return {.maximum = maximum, .widen = widen, .solve_tile = solve_tile};
  }

 private:
  using Tag = hn::ScalableTag<Score>;
  using Vector = hn::Vec<Tag>;
  using Rules = LengthRules<Score>;
  using LevelRules = Rules::LevelRules;
  using LeafScores = std::array<Score, kLengthLeafPositions>;
  static constexpr std::size_t kLanes = hn::MaxLanes(Tag());

  static HWY_INLINE Vector load(const Score* scores) { return hn::LoadU(Tag(), scores); }
  static HWY_INLINE void store(Vector vector, Score* scores) { hn::StoreU(vector, Tag(), scores); }
  static HWY_INLINE Vector negated(Vector vector) { return hn::Sub(hn::Zero(Tag()), vector); }

  static HWY_INLINE Score largest_lane(Vector vector) {
    std::array<Score, kLanes> lanes;
    store(vector, lanes.data());
    Score largest = 0;
    for (const Score lane : lanes) largest = std::max(largest, lane);
    return largest;
  }

  /// One bit for each of 64 slots: set where no bite wins.
  static HWY_INLINE std::uint64_t open_slots(const Score* best) {
    const hn::RebindToSigned<Tag> signed_tag;
    std::uint64_t won = 0;
    for (std::size_t i = 0; i < 64; i += kLanes) {
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(signed_tag, hn::Lt(hn::BitCast(signed_tag, load(best + i)), hn::Zero(signed_tag)),
                        bits.data());
      won |= std::bit_cast<std::uint64_t>(bits) << i;
    }
    return ~won;
  }

  static HWY_INLINE void maximum_of_two(const Score* first, const Score* second, std::size_t size,
                                        Score* out) {
    for (std::size_t i = 0; i < size; i += kLanes) store(hn::Max(load(first + i), load(second + i)), out + i);
  }

  static void maximum(std::span<const Score* const> inputs, std::size_t size, Score* out) {
    if (size < 2 * kLanes) {
      for (std::size_t i = 0; i < size; ++i) {
        Score best = 0;
        for (const Score* input : inputs) best = std::max(best, input[i]);
        out[i] = best;
      }
      return;
    }
    for (std::size_t next = 0; next < size; next += 2 * kLanes) {
      const std::size_t i = std::min(next, size - (2 * kLanes));  // The last step overlaps the one before.
      Vector low = hn::Zero(Tag());
      Vector high = low;
      for (const Score* input : inputs) {
        low = hn::Max(low, load(input + i));
        high = hn::Max(high, load(input + i + kLanes));
      }
      store(low, out + i);
      store(high, out + i + kLanes);
    }
  }

  /// Appends ever shorter suffixes of the marks: the last sub-box, that one's last, and so on.
  static HWY_INLINE void widen(const Rules& rules, Score* marks, Level level, int width) {
    const LevelRules* row = &rules.at(level);
    if (width >= row->cap) return;
    const auto at = static_cast<std::size_t>(width);
    const Score* const end = marks + row->sizes[at];
    for (Score* to = marks + row->sizes[at]; width < row->cap; ++row) {
      const std::size_t suffix = row->sizes[at] - (at > 0 ? row->sizes[at - 1] : 0);
      for (std::size_t i = 0; i < suffix; i += kLanes) store(load(end - suffix + i), to + i);
      to += suffix;
    }
  }

  /// Scores the P-position in `slot`, and offers that score to all that can bite to it.
  static HWY_INLINE void settle_loss(LengthScratch<Score>& scratch, const Rules::Relatives& relatives,
                                     std::size_t start, std::size_t slot, LeafScores& best) {
    Vector slowest = hn::Zero(Tag());
    for (std::size_t i = 0; i < best.size(); i += kLanes) {
      slowest = hn::Max(slowest, hn::And(negated(load(&best[i])), load(&relatives.children[i])));
    }
    auto score = static_cast<Score>(kLostAtOnce<Score> - std::max(best[slot], largest_lane(slowest)));
    if (HWY_UNLIKELY(!scratch.known.empty()) && std::ranges::binary_search(scratch.known, start + slot)) {
      score = kLostAtOnce<Score>;
    }
    scratch.overflowed |= score <= kFirstLoss<Score>;
    const Vector offer = hn::Set(Tag(), score);
    for (std::size_t i = 0; i < best.size(); i += kLanes) {
      store(hn::Max(load(&best[i]), hn::And(offer, load(&relatives.parents[i]))), &best[i]);
    }
    best[slot] = static_cast<Score>(-score);  // The whole leaf is negated at its end.
  }

  /// An N-position's score depends on its P children alone, so only the few P-positions need a step each.
  static HWY_INLINE void solve_leaf(LengthScratch<Score>& scratch, const LevelRules& rules,
                                    const Score* marks, const Score* more_marks, std::size_t start,
                                    std::size_t size) {
    alignas(64) LeafScores best;
    maximum_of_two(marks, more_marks, best.size(), best.data());
    for (std::size_t run = 0; run < size; run += 64) {
      std::uint64_t unvisited = size - run >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << (size - run)) - 1;
      while (const std::uint64_t open = open_slots(&best[run]) & unvisited) {
        const std::size_t slot = run + static_cast<std::size_t>(std::countr_zero(open));
        settle_loss(scratch, rules.relatives[slot], start, slot, best);
        unvisited = open & (open - 1);
      }
    }
    for (std::size_t i = 0; i < best.size(); i += kLanes)
      store(negated(load(&best[i])), scratch.scores + start + i);
  }

  /// The shadow of a leaf's first row at its full width: the best score along each chain of shortenings.
  static HWY_INLINE void start_shadow(const LevelRules& rules, const Score* scores, Score* shadow) {
    const std::size_t size = rules.shortened.size();
    const std::size_t widest =
        rules.leaf_width > 0 ? rules.sizes[static_cast<std::size_t>(rules.leaf_width) - 1] : 0;
    const std::uint16_t* const shortened = rules.shortened.data();
    LeafScores chain;
    chain[0] = scores[0];
    for (std::size_t slot = 1; slot < widest; ++slot)
      chain[slot] = std::max(scores[slot], chain[shortened[slot]]);
    for (std::size_t slot = widest; slot < size; ++slot) {
      shadow[slot - widest] = std::max(scores[slot], chain[shortened[slot]]);
    }
  }

  /// Solves the box in scratch.best[level], which lies at slot `start` of its tile.
  static void solve_box(LengthScratch<Score>& scratch, Level level, int width, std::size_t start,
                        bool keeps_shadow) {
    const LevelRules& row = scratch.rules->at(level);
    const Score* const best = scratch.best[level];
    Score* const shadow = scratch.shadows[level];
    solve_leaf(scratch, row, best, best, start,
               row.sizes[static_cast<std::size_t>(std::min(width, row.leaf_width))]);
    if (width <= row.leaf_width && !keeps_shadow) return;
    start_shadow(row, scratch.scores + start, shadow);

    const LevelRules& below = scratch.rules->at(level + 1);
    for (int length = row.leaf_width + 1; length <= width; ++length) {
      widen(*scratch.rules, shadow, level + 1, length - 1);
      const std::size_t offset = row.sizes[static_cast<std::size_t>(length) - 1];
      const std::size_t size = row.sizes[static_cast<std::size_t>(length)] - offset;
      const int inner_width = std::min(length, below.cap);
      if (inner_width <= below.leaf_width) {
        solve_leaf(scratch, below, best + offset, shadow, start + offset, size);
      } else {
        maximum_of_two(best + offset, shadow, size, scratch.best[level + 1]);
        solve_box(scratch, level + 1, inner_width, start + offset, false);
      }
      if (length < width || keeps_shadow)
        maximum_of_two(shadow, scratch.scores + start + offset, size, shadow);
    }
  }

  static void solve_tile(LengthScratch<Score>& scratch, Level level, int width, bool keeps_shadow) {
    solve_box(scratch, level, width, 0, keeps_shadow);
  }
};

LengthKernels<std::uint8_t> narrow_kernels() { return Kernels<std::uint8_t>::table(); }
LengthKernels<std::uint16_t> wide_kernels() { return Kernels<std::uint16_t>::table(); }

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(narrow_kernels);
HWY_EXPORT(wide_kernels);

template <>
LengthKernels<std::uint8_t> length_kernels() {
  return HWY_DYNAMIC_DISPATCH(narrow_kernels)();
}
template <>
LengthKernels<std::uint16_t> length_kernels() {
  return HWY_DYNAMIC_DISPATCH(wide_kernels)();
}

}  // namespace chomp
#endif
