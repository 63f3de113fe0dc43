#include "engines/board/block/block_scorer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engines/board/block/gap_kernels.hpp"
#include "rules/score.hpp"

namespace chomp {
namespace {

using WideBuffers = LevelBuffers<std::uint16_t, 1>;

/// The largest half of a P-position whose parents' scores still fit.
template <typename Score>
constexpr unsigned kLongestHalf = kFirstLoss<Score> - 2;

class ScoreOverflow : public LimitError {
 public:
  using LimitError::LimitError;
};

/// A P-position rarely lasts much longer than the longest that was pushed to its block.
bool looks_wide(std::span<const std::uint16_t> halves) {
  constexpr unsigned kMargin = 3;
  std::uint16_t longest = 0;
  for (const std::uint16_t half : halves) longest = std::max(longest, static_cast<std::uint16_t>(half + 1));
  return longest + kMargin > kLongestHalf<std::uint8_t>;
}

}  // namespace

/// A BlockWalker's solver for lengths, and its order too.
template <typename Score>
class BlockScorer::Solver {
 public:
  using Unit = Score;
  static constexpr std::uint64_t kSlotsPerUnit = 1;

  explicit Solver(const BlockScorer& owner)
      : owner_(owner),
        slots_(owner.slots_.as<std::uint16_t>()),
        shadows_(Buffers::largest_shadow_slots(owner.layout_), owner.shadows_),
        best_(Buffers::tile_slots(owner.layout_)),
        walker_(owner.layout_, *this, owner.team_, *this) {}

  /// Throws ScoreOverflow, and leaves the halves fit for another try.
  BlockScores solve_block(std::uint64_t block, BlockLosses& losses) {
    const Layout& layout = owner_.layout_;
    const auto [head, width] = layout.blocks().piece(block);
    const Level level = head.size();
    const std::uint64_t size = layout.slots(level, width);
    void* const room = owner_.room_ ? owner_.room_((size * sizeof(Score)) + kSlackBytes)
                                    : owner_.own_room_.template as<void>();
    next_tile_ = losses.tiles.data();
    next_halves_ = losses.halves.data();
    next_scores_ = static_cast<Score*>(room);
    walker_.solve(block, width < std::min(layout.ranking().cap(level), level > 0 ? head.back() : width + 1));
    std::ranges::replace(losses.halves, kKnownHalf, 0);
    return {.block = block,
            .start = layout.slot(head),
            .size = size,
            .is_wide = sizeof(Score) > 1,
            .scores = room,
            .shadow = shadows_[level]};
  }

  // A block is taken only once all its sources are finished.
  static void publish(std::uint64_t /*block*/, std::uint64_t /*tiles_end*/) {}
  static std::uint64_t await(std::uint64_t /*block*/, std::uint64_t /*tile*/, const Team& /*team*/) {
    return ~std::uint64_t{0};
  }

  LevelBuffers<Score, 1>& shadows() { return shadows_; }
  static void clear(Score* marks) { marks[0] = 1; }
  void widen(Score* marks, Level level, int width) const {
    kernels_.widen(owner_.rules_, marks, level, width);
  }
  void merge(Score* marks, const Score* others, std::uint64_t slots) const {
    kernels_.raise({&marks, 1}, slots, others);
  }

  void absorb(Score* marks, const TileRef& tile) const {
    const LossList list = owner_.sources_(tile);
    scatter(list, 0, gap_kernels_.unpack(list.slots, slots_), marks, 0);
  }
  void absorb_part(Score* marks, const TileRef& tile, std::uint64_t skipped, std::uint64_t size) const {
    const LossList list = owner_.sources_(tile);
    const std::span slots(slots_, gap_kernels_.unpack(list.slots, slots_));
    const auto count_before = [&](std::uint64_t slot) {
      return static_cast<std::size_t>(std::ranges::lower_bound(slots, slot) - slots.begin());
    };
    scatter(list, count_before(skipped), count_before(skipped + size), marks, skipped);
  }

  void solve(const TileJob<Score>& job) {
    // The empty board passes for won in 1: no P-position but the poison lacks a slower child than that.
    if (job.tile.number == 0) job.shadows.front()[0] = kLostAtOnce<Score>;
    kernels_.maximum(job.shadows, job.tile.size, best_[job.level]);
    for (const TileRef& source : job.sources) absorb(best_[job.level], source);

    const std::size_t count = gap_kernels_.unpack(*next_tile_++, slots_);
    slots_[count] = kNoSlot;
    halves_.assign(next_halves_, next_halves_ + count);
    const LengthScratch<Score> scratch{.rules = &owner_.rules_,
                                       .shadows = shadows_.data(),
                                       .best = best_.data(),
                                       .scores = next_scores_,
                                       .slots = slots_,
                                       .halves = halves_.data()};
    kernels_.solve_tile(scratch, job.level, job.width, job.keeps_shadow);
    std::uint16_t longest = 0;
    for (const std::uint16_t half : halves_) longest = std::max(longest, half);
    require_fit(longest);
    for (const std::uint16_t half : halves_) *next_halves_++ = half == 0 ? kKnownHalf : half;
    kernels_.raise(job.growing_shadows, job.tile.size, next_scores_);
    next_scores_ += job.tile.size;
  }

 private:
  using Buffers = LevelBuffers<Score, 1>;

  static void require_fit(unsigned half) {
    if (half <= kLongestHalf<Score>) return;
    throw ScoreOverflow(fmt::format("a game lasts more than {} bites, which is the limit for lengths",
                                    (2 * kLongestHalf<Score>)+1));
  }

  /// Offers the scores of a run of the list, whose slots are unpacked, to marks that start at `first_slot`.
  void scatter(const LossList& list, std::size_t start, std::size_t end, Score* marks,
               std::uint64_t first_slot) const {
    const std::uint16_t* const slots = slots_;
    const auto run = [&]<std::size_t kBytes> {
      const std::uint8_t* const halves = list.half_lengths;
      unsigned longest = 0;
      for (std::size_t index = start; index < end; ++index) {
        const unsigned half = half_at<kBytes>(halves, index);
        Score& mark = marks[slots[index] - first_slot];
        mark = std::max(mark, static_cast<Score>(kLostAtOnce<Score> - half));
        longest = std::max(longest, half);
      }
      if constexpr (sizeof(Score) == 1) require_fit(longest);
    };
    if (list.length_bytes == 1) {
      run.template operator()<1>();
    } else {
      run.template operator()<2>();
    }
  }

  LengthKernels<Score> kernels_ = std::get<LengthKernels<Score>>(length_kernels());
  GapKernels gap_kernels_ = gap_kernels();
  const BlockScorer& owner_;
  std::uint16_t* slots_;
  Buffers shadows_;
  Buffers best_;
  std::vector<std::uint16_t> halves_;
  BlockWalker<Solver, Solver> walker_;

  const GapList* next_tile_ = nullptr;
  std::uint16_t* next_halves_ = nullptr;
  Score* next_scores_ = nullptr;
};

BlockScorer::BlockScorer(const Layout& layout, const LengthRules& rules, Team& team, SourceLists sources,
                         Room room)
    : layout_(layout),
      rules_(rules),
      team_(team),
      sources_(std::move(sources)),
      room_(std::move(room)),
      shadows_(std::make_shared<Pages>(WideBuffers::bytes(WideBuffers::largest_shadow_slots(layout)))),
      slots_(kMostUnpackedSlots * sizeof(std::uint16_t)) {
  if (!room_) own_room_ = Pages((layout.largest_block() * sizeof(std::uint16_t)) + kSlackBytes);
}

BlockScorer::~BlockScorer() = default;

double BlockScorer::working_bytes(const Layout& layout, double score_bytes) {
  const auto half_of = [](const std::vector<std::uint64_t>& slots) {
    return static_cast<double>(WideBuffers::bytes(slots)) / 2;
  };
  return (score_bytes * half_of(WideBuffers::largest_shadow_slots(layout))) +
         (((2 * score_bytes) - 1) * half_of(WideBuffers::tile_slots(layout)));
}

double BlockScorer::bytes(const Layout& layout, double score_bytes) {
  return working_bytes(layout, score_bytes) + (score_bytes * static_cast<double>(layout.largest_block()));
}

BlockScores BlockScorer::solve(std::uint64_t block, BlockLosses& losses) {
  const auto solve_by = [&]<typename Sized>(std::unique_ptr<Sized>& solver) {
    if (!solver) solver = std::make_unique<Sized>(*this);
    return solver->solve_block(block, losses);
  };
  try {
    if (!looks_wide(losses.halves)) return solve_by(narrow_);
  } catch (const ScoreOverflow&) {  // NOLINT(bugprone-empty-catch): two bytes may do
  }
  return solve_by(wide_);
}

BlockScores BlockScorer::solve_again(std::uint64_t block, BlockLosses& losses) {
  std::ranges::replace(losses.halves, 0, kKnownHalf);
  return solve(block, losses);
}

}  // namespace chomp
