#include "engines/bits/tally_kernel.hpp"

#include <algorithm>
#include <bit>

#include "rules/score.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/bits/tally_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

struct Range {
  unsigned least = 0;
  unsigned most = 0;
};

/// Lists the losses, and returns the range of the wins.
template <typename Score>
Range survey(std::span<const Score> run, TalliedRun& found) {
  const hn::ScalableTag<Score> tag;
  constexpr std::size_t kScores = hn::MaxLanes(tag);
  auto most = hn::Zero(tag);
  auto least_less_one = hn::Set(tag, kFirstLoss<Score>);  // So that a 0 wraps round, and never counts.
  // Losses come at random, so no branch asks whether a vector has any.
  struct Mixed {
    std::size_t start;
    std::uint64_t losses;
  };
  std::array<Mixed, (kLongestTalliedRun / kScores) + 1> all_mixed;  // NOLINT(*-member-init)
  Mixed* mixed = all_mixed.data();
  const auto take = [&](const Score* from, std::size_t start) HWY_ATTR {
    const auto scores = hn::LoadU(tag, from);
    const auto is_loss = hn::Gt(scores, hn::Set(tag, kFirstLoss<Score> - 1));
    most = hn::Max(most, hn::IfThenZeroElse(is_loss, scores));
    least_less_one = hn::Min(least_less_one, hn::Sub(scores, hn::Set(tag, 1)));
    std::uint64_t losses = 0;
    hn::StoreMaskBits(tag, is_loss, reinterpret_cast<std::uint8_t*>(&losses));
    *mixed = {.start = start, .losses = losses};
    mixed += losses != 0 ? 1 : 0;
  };
  const std::size_t whole = run.size() / kScores * kScores;
  std::array<Score, kScores> lanes{};
  std::ranges::copy(run.subspan(whole), lanes.begin());
  take(lanes.data(), whole);
  for (std::size_t start = 0; start < whole; start += kScores) take(run.data() + start, start);

  std::uint16_t* index = found.loss_indexes.data();
  for (auto [start, losses] : std::span(all_mixed.data(), mixed)) {
    for (; losses != 0; losses &= losses - 1)
      *index++ = static_cast<std::uint16_t>(start + static_cast<std::size_t>(std::countr_zero(losses)));
  }
  found.losses = static_cast<std::size_t>(index - found.loss_indexes.data());
  hn::StoreU(most, tag, lanes.data());
  found.longest_win = std::ranges::max(lanes);
  hn::StoreU(least_less_one, tag, lanes.data());
  return {.least = std::ranges::min(lanes) + 1U, .most = found.longest_win};
}

template <typename Score>
void count_one_by_one(std::span<const Score> run, std::uint64_t each, TallyWays* by_score) {
  constexpr std::size_t kWays = TallyWays().size();
  for (; run.size() >= kWays; run = run.subspan(kWays)) {
    for (std::size_t way = 0; way < kWays; ++way) by_score[run[way]][way] += each;
  }
  for (const Score score : run) by_score[score][0] += each;
}

#if HWY_TARGET != HWY_SCALAR

using Tag = hn::ScalableTag<std::uint8_t>;
using Vector = hn::Vec<Tag>;
constexpr std::size_t kLanes = hn::MaxLanes(Tag());
constexpr std::size_t kAdderDepth = 4;
constexpr std::size_t kStep = kLanes << kAdderDepth;
/// Past this, counting one by one is as fast. In WebAssembly a table lookup takes several instructions.
constexpr unsigned kWidestRange = HWY_TARGET == HWY_WASM ? 16 : (2 * kLanes) + 32;

/// Counts eight neighbouring scores. Each becomes one bit of a byte, and a tree of carry-save adders sums
/// every bit apart (Harley and Seal's method for counting bits).
class Window {
 public:
  explicit Window(unsigned first) : first_(hn::Set(Tag(), static_cast<std::uint8_t>(first))) {
    for (Vector& digit : digits_) digit = hn::Zero(Tag());
    for (Vector& carries : carries_) carries = hn::Zero(Tag());
  }

  HWY_INLINE void add_step(const std::uint8_t* wins) {
    const Vector carry = add<kAdderDepth>(wins);
    HWY_UNROLL(8)
    for (unsigned bit = 0; bit < 8; ++bit) carries_[bit] = hn::Add(carries_[bit], bit_of(carry, bit));
  }

  [[nodiscard]] HWY_INLINE std::uint64_t count(unsigned bit) const {
    Vector rest = hn::Zero(Tag());
    for (std::size_t digit = kAdderDepth; digit-- > 0;)
      rest = hn::Add(hn::Add(rest, rest), bit_of(digits_[digit], bit));
    const auto sums = hn::Add(hn::ShiftLeft<kAdderDepth>(hn::SumsOf8(carries_[bit])), hn::SumsOf8(rest));
    return hn::GetLane(hn::SumOfLanes(hn::Repartition<std::uint64_t, Tag>(), sums));
  }

 private:
  static HWY_INLINE Vector bit_of(Vector bits, unsigned bit) {
    return hn::And(hn::ShiftRightSame(bits, static_cast<int>(bit)), hn::Set(Tag(), 1));
  }

  /// Adds 2^kDepth vectors to the digits, and returns what they carry out.
  template <std::size_t kDepth>
  HWY_INLINE Vector add(const std::uint8_t* wins) {
    if constexpr (kDepth == 0) {
      alignas(16) static constexpr std::array<std::uint8_t, 16> kBits{1, 2, 4, 8, 16, 32, 64, 128};
      const Vector index = hn::Min(hn::Sub(hn::LoadU(Tag(), wins), first_), hn::Set(Tag(), 8));
      return hn::TableLookupBytes(hn::LoadDup128(Tag(), kBits.data()), index);
    } else {
      const Vector left = add<kDepth - 1>(wins);
      const Vector right = add<kDepth - 1>(wins + (kLanes << (kDepth - 1)));
      Vector& digit = digits_[kDepth - 1];
      const Vector differ = hn::Xor(left, right);
      const Vector carry = hn::Xor(left, hn::And(differ, hn::Xor(left, digit)));
      digit = hn::Xor(digit, differ);
      return carry;
    }
  }

  Vector first_;
  // NOLINTBEGIN(*-avoid-c-arrays): a template's argument would lose the vector's attributes.
  Vector digits_[kAdderDepth];
  Vector carries_[8];
  // NOLINTEND(*-avoid-c-arrays)
};

/// For whole steps, in which a byte is its score less `offset`.
void count_wins(std::span<const std::uint8_t> bytes, Range wins, std::uint64_t each, TallyWays* by_score,
                unsigned offset = 0) {
  for (unsigned first = wins.least; first <= wins.most; first += 8) {
    Window window(first - offset);
    for (std::size_t start = 0; start < bytes.size(); start += kStep) window.add_step(bytes.data() + start);
    HWY_UNROLL(8)
    for (unsigned bit = 0; bit < 8; ++bit) {
      if (first + bit <= wins.most) by_score[first + bit][0] += each * window.count(bit);
    }
  }
}

void count_wins(std::span<const std::uint16_t> run, Range wins, std::uint64_t each, TallyWays* by_score) {
  const hn::ScalableTag<std::uint16_t> words;
  const hn::Half<Tag> half;
  const auto least = hn::Set(words, static_cast<std::uint16_t>(wins.least));
  std::array<std::uint8_t, kLongestTalliedRun> bytes;  // NOLINT(*-member-init)
  for (std::size_t start = 0; start < run.size(); start += kLanes / 2) {
    const auto above = hn::Min(hn::Sub(hn::LoadU(words, run.data() + start), least), hn::Set(words, 255));
    hn::StoreU(hn::TruncateTo(half, above), half, bytes.data() + start);
  }
  count_wins(std::span(bytes).first(run.size()), wins, each, by_score, wins.least);
}

#endif

template <typename Score>
void tally(std::span<const Score> run, std::uint64_t each, TallyWays* by_score, TalliedRun& found) {
  [[maybe_unused]] const Range wins = survey(run, found);
  std::size_t counted = 0;
#if HWY_TARGET != HWY_SCALAR
  if (wins.most < wins.least + kWidestRange && run.size() >= kStep) {
    counted = run.size() / kStep * kStep;
    count_wins(run.first(counted), wins, each, by_score);
    for (const std::uint16_t index : std::span(found.loss_indexes).first(found.losses)) {
      if (index < counted) by_score[run[index]][0] += each;
    }
  }
#endif
  count_one_by_one(run.subspan(counted), each, by_score);
}

void tally_either(ScoreRun run, std::uint64_t each, TallyWays* by_score, TalliedRun& found) {
  run.index() == 0 ? tally(std::get<0>(run), each, by_score, found)
                   : tally(std::get<1>(run), each, by_score, found);
}

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(tally_either);
void tally_run(ScoreRun run, std::uint64_t each, TallyWays* by_score, TalliedRun& found) {
  HWY_DYNAMIC_DISPATCH(tally_either)(run, each, by_score, found);
}

}  // namespace chomp
#endif
