#include "engines/board/block/value_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <type_traits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/board/block/value_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <typename Mark, typename Stored>
class ValueTileKernel {
 public:
  static void solve(const ValueTile<Mark, Stored>& tile) {
    gather_sources(tile);
    gather_shadows(tile);
    settle(tile);
    const std::size_t bytes = tile.size * sizeof(Mark);
    hn::StoreU(hn::Zero(Tag()), Tag(), bytes_of(tile.scratch) + bytes);
    for (Mark* shadow : tile.growing_shadows) {
      for (std::size_t byte = 0; byte < bytes; byte += kLanes)
        hn::StoreU(combine(load(shadow, byte), load(tile.scratch, byte)), Tag(), bytes_of(shadow) + byte);
    }
  }

 private:
  using Tag = hn::ScalableTag<std::uint8_t>;
  using Vector = hn::Vec<Tag>;
  static constexpr std::size_t kLanes = hn::MaxLanes(Tag());
  static constexpr bool kCounts = std::is_same_v<Mark, WinCount>;

  static HWY_INLINE std::uint8_t* bytes_of(Mark* marks) { return reinterpret_cast<std::uint8_t*>(marks); }
  static HWY_INLINE Vector load(Mark* marks, std::size_t byte) {
    return hn::LoadU(Tag(), bytes_of(marks) + byte);
  }
  static HWY_INLINE Vector combine(Vector first, Vector second) {
    return kCounts ? hn::Add(first, second) : hn::Or(first, second);
  }
  static HWY_INLINE Mark mark_of(const Mark* table, Stored value) {
    if constexpr (kCounts) {
      return value == 1 ? 1 : 0;
    } else {
      return table[value];
    }
  }

  static HWY_INLINE void gather_shadows(const ValueTile<Mark, Stored>& tile) {
    const std::span<Mark* const> shadows = tile.shadows;
    std::uint8_t* const marks = bytes_of(tile.scratch);
    for (std::size_t byte = 0, end = tile.size * sizeof(Mark); byte < end; byte += 2 * kLanes) {
      Vector first = load(tile.scratch, byte);
      Vector second = load(tile.scratch, byte + kLanes);
      for (Mark* shadow : shadows) {
        first = combine(first, load(shadow, byte));
        second = combine(second, load(shadow, byte + kLanes));
      }
      hn::StoreU(first, Tag(), marks + byte);
      hn::StoreU(second, Tag(), marks + byte + kLanes);
    }
  }

  /// Makes the sets of a vector of slots at a time, a quarter of each in a lane. Returns how many it made.
  static HWY_INLINE std::size_t shift_into_sets([[maybe_unused]] const ValueTile<Mark, Stored>& tile) {
    std::size_t slot = 0;  // NOLINT(misc-const-correctness): it changes on some targets
                           // Only there does a shift by too much, or by less than nothing, give 0.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    if constexpr (!kCounts) {
      const hn::ScalableTag<std::uint32_t> tag;
      const hn::Rebind<Stored, decltype(tag)> stored_tag;
      const auto least = hn::Set(tag, tile.least_in_band + 1);
      const std::span<const Stored* const> sources = tile.sources;
      for (const std::size_t size = tile.size; slot + hn::Lanes(tag) <= size; slot += hn::Lanes(tag)) {
        auto first = hn::Zero(tag);
        auto second = first;
        auto third = first;
        auto fourth = first;
        for (const Stored* source : sources) {
          const auto bit = hn::Sub(hn::PromoteTo(tag, hn::LoadU(stored_tag, source + slot)), least);
          const auto from = [&](std::uint32_t start) HWY_ATTR {
            return hn::Shl(hn::Set(tag, 1), hn::Sub(bit, hn::Set(tag, start)));
          };
          first = hn::Or(first, from(0));
          second = hn::Or(second, from(32));
          third = hn::Or(third, from(64));
          fourth = hn::Or(fourth, from(96));
        }
        hn::StoreInterleaved4(first, second, third, fourth, tag,
                              reinterpret_cast<std::uint32_t*>(tile.scratch + slot));
      }
    }
#endif
    return slot;
  }

  template <std::size_t kAtOnce>
  static HWY_INLINE void gather(const ValueTile<Mark, Stored>& tile, std::size_t first_slot,
                                std::span<const Stored* const>& sources) {
    Mark* HWY_RESTRICT const marks = tile.scratch;
    const Mark* const table = tile.mark_of;
    for (; sources.size() >= kAtOnce; sources = sources.subspan(kAtOnce)) {
      for (std::size_t slot = first_slot, size = tile.size; slot < size; ++slot) {
        Mark all = marks[slot];
        for (std::size_t source = 0; source < kAtOnce; ++source)
          all = combined(all, mark_of(table, sources[source][slot]));
        marks[slot] = all;
      }
    }
  }
  static HWY_INLINE void gather_sources(const ValueTile<Mark, Stored>& tile) {
    const std::size_t done = shift_into_sets(tile);
    std::fill(tile.scratch + done, tile.scratch + tile.size, Mark{});
    std::span<const Stored* const> sources = tile.sources;
    gather<6>(tile, done, sources);
    gather<3>(tile, done, sources);
    gather<1>(tile, done, sources);
  }

  static HWY_INLINE Stored value_of(Mark mark, Stored before, unsigned least_in_band) {
    if constexpr (kCounts) {
      return static_cast<Stored>(mark + 1);
    } else {
      const auto low = static_cast<unsigned>(std::countr_one(mark[0]));
      const unsigned missing = low + ((low / 64) * static_cast<unsigned>(std::countr_one(mark[1])));
      // With no branch, which no processor would predict.
      const auto is_new = static_cast<unsigned>(before == 0) & static_cast<unsigned>(missing < kValuesInSet);
      return static_cast<Stored>(before + (is_new * (least_in_band + missing + 1)));
    }
  }

  /// Turns the scratch from the marks of outer bites into the marks of the positions' own values.
  template <std::size_t kRows>
  static HWY_INLINE void settle_rows(const ValueTile<Mark, Stored>& tile) {
    const std::size_t rows = kRows > 0 ? kRows : tile.order->rows;
    const std::uint16_t* step = tile.order->steps.data();
    const std::uint16_t* const end = step + tile.order->steps.size();
    // In locals, since a store of bytes might change anything else.
    Mark* const scratch = tile.scratch;
    Mark* const row_marks = tile.row_marks;
    Stored* const values = tile.values;
    const Mark* const table = tile.mark_of;
    const unsigned least_in_band = tile.least_in_band;
    if (tile.starts_with_empty_board) {
      std::fill_n(row_marks + 1, rows, Mark{});
      scratch[0] = Mark{};
      step += rows + 1;
    }
    std::array<Mark, kRows> kept{};
    for (; step != end; step += rows + 1) {
      const std::size_t slot = step[0];
      Mark all = scratch[slot];
      for (std::size_t row = 0; row < rows; ++row) {
        const Mark reached = row_marks[step[row + 1]];
        if constexpr (kRows > 0) kept[row] = reached;
        all = combined(all, reached);
      }
      const Stored value = value_of(all, values[slot], least_in_band);
      const Mark own = mark_of(table, value);
      for (std::size_t row = 0; row < rows; ++row)
        row_marks[(slot * rows) + row + 1] = combined(own, kRows > 0 ? kept[row] : row_marks[step[row + 1]]);
      scratch[slot] = own;
      values[slot] = value;
    }
  }
  /// The usual numbers of rows get loops without a counter.
  template <std::size_t kRows = 12>
  static HWY_INLINE void settle(const ValueTile<Mark, Stored>& tile) {
    if constexpr (kRows == 0) {
      settle_rows<0>(tile);
    } else {
      tile.order->rows == kRows ? settle_rows<kRows>(tile) : settle<kRows - 1>(tile);
    }
  }
};

ValueKernels target_value_kernels() {
  return {.narrow_grundy = ValueTileKernel<ValueSet, std::uint8_t>::solve,
          .wide_grundy = ValueTileKernel<ValueSet, std::uint16_t>::solve,
          .winning_moves = ValueTileKernel<WinCount, std::uint8_t>::solve};
}

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_value_kernels);
ValueKernels value_kernels() { return HWY_DYNAMIC_DISPATCH(target_value_kernels)(); }

}  // namespace chomp
#endif
