#include "engines/solid/diagonal/band_kernels.hpp"

#include "rules/score.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/solid/diagonal/band_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint8_t, kBandWidth>;
constexpr std::size_t kLanes = hn::MaxLanes(Tag());

void gather(std::span<BandLine> own, const BandLine* lines, const std::uint32_t* map) {
  for (BandLine& line : own) {
    const BandLine& other = lines[*map++];
    for (std::size_t lane = 0; lane < kBandWidth; lane += kLanes)
      hn::Store(hn::Max(hn::Load(Tag(), &line.scores[lane]), hn::Load(Tag(), &other.scores[lane])), Tag(),
                &line.scores[lane]);
  }
}

void score(BandLine* lines, std::size_t first, std::size_t end, const IndexLists& children,
           std::size_t width) {
  for (std::size_t lane = 0; lane < width; lane += kLanes) {
    const auto is_there = hn::FirstN(Tag(), width - lane);
    for (std::size_t row = first; row < end; ++row) {
      auto best = hn::Load(Tag(), &lines[row].scores[lane]);
      for (const std::uint32_t child : children[row])
        best = hn::Max(best, hn::Load(Tag(), &lines[child].scores[lane]));
      const auto is_won = hn::TestBit(best, hn::Set(Tag(), kFirstLoss<std::uint8_t>));
      const auto own = hn::IfThenElse(is_won, hn::Sub(hn::Zero(Tag()), best), hn::Not(best));
      hn::Store(hn::IfThenElseZero(is_there, own), Tag(), &lines[row].scores[lane]);
    }
  }
}

BandKernels target_band_kernels() { return {.gather = gather, .score = score}; }

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_band_kernels);
BandKernels band_kernels() { return HWY_DYNAMIC_DISPATCH(target_band_kernels)(); }

}  // namespace chomp
#endif
