#include "engines/solid/diagonal/strip_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/solid/diagonal/strip_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kWords = kStripWidth / kWordBits;
using Tag = hn::CappedTag<Word, kWords>;
constexpr std::size_t kLanes = hn::MaxLanes(Tag());
constexpr std::size_t kVectors = kWords / kLanes;

/// A line in registers.
class Held {
 public:
  HWY_INLINE explicit Held(const StripLine& line) {
    for (std::size_t part = 0; part < kVectors; ++part)
      vectors_[part] = hn::Load(Tag(), &line.words[part * kLanes]);
  }
  HWY_INLINE void add(const StripLine& line) {
    for (std::size_t part = 0; part < kVectors; ++part)
      vectors_[part] = hn::Or(vectors_[part], hn::Load(Tag(), &line.words[part * kLanes]));
  }
  HWY_INLINE void store(StripLine& line) const {
    for (std::size_t part = 0; part < kVectors; ++part)
      hn::Store(vectors_[part], Tag(), &line.words[part * kLanes]);
  }

 private:
  std::array<hn::Vec<Tag>, kVectors> vectors_;
};

void pull(std::span<const ByteView> columns, StripLine* all_into, StripLine* lines, std::size_t spare) {
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const Held into(all_into[column]);
    all_into[column] = {};
    std::size_t row = 0;
    for (const std::uint8_t gap : columns[column]) {
      row += gap;
      // With no branch: where P-positions are rare, no processor would predict it.
      const std::size_t is_skip = 0 - static_cast<std::size_t>(gap == kSkipGap);
      StripLine& line = lines[row + (is_skip & (spare - row))];
      Held both = into;
      both.add(line);
      both.store(line);
    }
  }
}

/// At least `least`. In a mirrored block, about half of the rows read only clear lines.
HWY_INLINE std::size_t rows_to_read(const MappedLines& source, std::size_t least, std::size_t rows) {
  const hn::ScalableTag<std::uint32_t> tag;
  while (rows >= least + hn::Lanes(tag) &&
         hn::AllFalse(
             tag, hn::Lt(hn::LoadU(tag, source.map + rows - hn::Lanes(tag)), hn::Set(tag, source.marked))))
    rows -= hn::Lanes(tag);
  return rows;
}

template <std::size_t kAtOnce = 6>
void gather(std::span<StripLine> marks, std::span<const MappedLines> sources) {
  for (; sources.size() >= kAtOnce; sources = sources.subspan(kAtOnce)) {
    std::array<MappedLines, kAtOnce> some;
    std::copy_n(sources.begin(), kAtOnce, some.begin());
    std::size_t end = 0;
    for (const MappedLines& source : some) end = rows_to_read(source, end, marks.size());
    for (std::size_t row = 0; row < end; ++row) {
      Held all(marks[row]);
      for (const MappedLines& source : some) all.add(source.lines[source.map[row]]);
      all.store(marks[row]);
    }
  }
  if constexpr (kAtOnce > 1) gather<kAtOnce - 1>(marks, sources);
}

void unite(std::span<StripLine> marks, const StripLine* own, const StripLine* lines,
           const IndexLists& lists) {
  for (std::size_t row = 0; row < marks.size(); ++row) {
    Held all(own[row]);
    for (const std::uint32_t other : lists[row]) all.add(lines[other]);
    all.store(marks[row]);
  }
}

/// In each square of 64 by 64 bits, swaps the two quarters of each smaller square that lie off its diagonal.
template <int kSide>
HWY_INLINE void swap_quarters(StripLine* lines) {
  constexpr auto kStep = static_cast<std::size_t>(kSide);
  const auto low = hn::Set(Tag(), ~Word{0} / ((Word{1} << kSide) + 1));
  for (std::size_t start = 0; start < kWordBits; start += 2 * kStep) {
    for (std::size_t row = start; row < start + kStep; ++row) {
      for (std::size_t word = 0; word < kWords; word += kLanes) {
        const auto upper = hn::Load(Tag(), &lines[row].words[word]);
        const auto lower = hn::Load(Tag(), &lines[row + kStep].words[word]);
        const auto change = hn::And(hn::Xor(hn::ShiftRight<kSide>(upper), lower), low);
        hn::Store(hn::Xor(upper, hn::ShiftLeft<kSide>(change)), Tag(), &lines[row].words[word]);
        hn::Store(hn::Xor(lower, change), Tag(), &lines[row + kStep].words[word]);
      }
    }
  }
  if constexpr (kSide > 1) swap_quarters<kSide / 2>(lines);
}

void transpose(StripLine* source, StripLine* target) {
  for (std::size_t band = 0; band < kWords; ++band) swap_quarters<kWordBits / 2>(source + (band * kWordBits));
  for (std::size_t row = 0; row < kWordBits; ++row) {
    for (std::size_t word = 0; word < kWords; ++word) {
      for (std::size_t band = 0; band < kWords; ++band)
        target[(word * kWordBits) + row].words[band] = source[(band * kWordBits) + row].words[word];
    }
  }
}

/// A bit for each word of the line that has a clear bit.
HWY_INLINE unsigned open_words(const StripLine& line) {
  unsigned open = 0;
  for (std::size_t part = 0; part < kVectors; ++part) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(Tag(), hn::Eq(hn::Load(Tag(), &line.words[part * kLanes]), hn::Set(Tag(), ~Word{0})),
                      bits.data());
    open |= static_cast<unsigned>(bits[0]) << (part * kLanes);
  }
  return open ^ ((1U << kWords) - 1);
}

void sieve(StripLine* lines, std::size_t first, std::span<const StripLine> marks, const IndexLists& children,
           const StripLine* parents, std::size_t width, std::vector<std::uint32_t>& losses) {
  StripLine absent;
  for (std::size_t column = width; column < kStripWidth; ++column) absent.set(column);
  for (std::size_t row = first; row < first + marks.size(); ++row) {
    Held won(lines[row]);
    won.add(marks[row - first]);
    won.add(absent);
    for (const std::uint32_t child : children[row]) won.add(lines[child]);
    StripLine& lost = lines[row] = {};
    StripLine seen;
    won.store(seen);
    while (const unsigned open = open_words(seen)) {
      const auto word = static_cast<std::size_t>(std::countr_zero(open));
      const std::size_t column =
          (word * kWordBits) + static_cast<std::size_t>(std::countr_one(seen.words[word]));
      lost.set(column);
      losses.push_back(static_cast<std::uint32_t>(((row - first) * kStripWidth) + column));
      won.add(parents[column]);
      won.store(seen);
    }
  }
}

StripKernels target_strip_kernels() {
  return {.pull = pull, .gather = gather<>, .unite = unite, .transpose = transpose, .sieve = sieve};
}

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_strip_kernels);
StripKernels strip_kernels() { return HWY_DYNAMIC_DISPATCH(target_strip_kernels)(); }

}  // namespace chomp
#endif
