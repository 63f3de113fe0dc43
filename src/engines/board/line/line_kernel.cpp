#include "engines/board/line/line_kernel.hpp"

#include <algorithm>

#include "rules/score.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/board/line/line_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Score = std::uint16_t;

std::size_t sieve_line(std::span<Score*> shadows, std::size_t size, bool holds_known, Score* scores) {
  const hn::CappedTag<Score, kLineOverrun> tag;
  const hn::RebindToSigned<decltype(tag)> signed_tag;
  const std::size_t lanes = hn::Lanes(tag);
  const auto zero = hn::Zero(tag);
  auto longest_win = zero;  // Among the positions before the P-position.
  Score loss = 0;           // Its score, once it is found.
  std::size_t lost = size;
  for (std::size_t start = 0; start < size; start += lanes) {
    auto best = hn::Set(tag, loss);
    for (const Score* shadow : shadows) best = hn::Max(best, hn::LoadU(tag, shadow + start));
    const auto within = hn::FirstN(tag, size - start);
    auto own = hn::Sub(zero, best);
    const auto open = hn::RebindMask(tag, hn::Gt(hn::BitCast(signed_tag, best), hn::Set(signed_tag, -1)));
    if (const auto found = hn::FindFirstTrue(tag, hn::And(open, within)); HWY_UNLIKELY(found >= 0)) {
      const auto before = hn::FirstN(tag, static_cast<std::size_t>(found));
      const auto through = hn::FirstN(tag, static_cast<std::size_t>(found) + 1);
      hn::StoreU(hn::Max(longest_win, hn::IfThenElse(before, own, hn::IfThenElseZero(through, best))), tag,
                 scores + start);
      lost = start + static_cast<std::size_t>(found);
      loss = kLostAtOnce<Score>;
      if (!holds_known) loss -= *std::max_element(scores + start, scores + start + lanes);
      const auto after = hn::Sub(zero, hn::Max(best, hn::Set(tag, loss)));
      own = hn::IfThenElse(before, own, hn::IfThenElse(through, hn::Set(tag, loss), after));
    }
    longest_win = hn::Max(longest_win, own);
    own = hn::IfThenElseZero(within, own);
    hn::StoreU(own, tag, scores + start);
    for (Score* shadow : shadows)
      hn::StoreU(hn::Max(own, hn::LoadU(tag, shadow + start)), tag, shadow + start);
  }
  for (Score*& shadow : shadows) shadow += size;
  return lost;
}

LineKernel target_line_kernel() { return sieve_line; }

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_line_kernel);
LineKernel line_kernel() { return HWY_DYNAMIC_DISPATCH(target_line_kernel)(); }

}  // namespace chomp
#endif
