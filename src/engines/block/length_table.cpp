#include "engines/block/length_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "engines/block/block_walker.hpp"
#include "engines/block/length_kernels.hpp"
#include "engines/block/level_buffers.hpp"

namespace chomp {
namespace {

/// A BlockWalker's solver for lengths. Its slots are ranks, and its store is one array of scores.
template <typename Score>
class LengthSolver {
 public:
  using Unit = Score;
  static constexpr std::uint64_t kSlotsPerUnit = 1;

  LengthSolver(const Layout& layout, const LengthRules<Score>& rules,
               std::span<const std::uint64_t> known_ranks, Score* table)
      : rules_(rules),
        known_ranks_(known_ranks),
        table_(table),
        shadows_(Buffers::largest_shadow_slots(layout)),
        best_(Buffers::tile_slots(layout)),
        scores_({layout.largest_tile()}) {}

  LevelBuffers<Score, 1>& shadows() { return shadows_; }
  static void clear(Score* marks) { marks[0] = 0; }
  void widen(Score* marks, Level level, int width) const { kernels_.widen(rules_, marks, level, width); }
  void merge(Score* marks, const Score* others, std::uint64_t slots) const {
    kernels_.maximum(std::array<const Score*, 2>{marks, others}, slots, marks);
  }
  void absorb(Score* marks, const TileRef& tile) const { merge(marks, table_ + tile.start, tile.size); }
  void absorb_part(Score* marks, const TileRef& tile, std::uint64_t skipped, std::uint64_t size) const {
    merge(marks, table_ + tile.start + skipped, size);
  }

  void solve(const TileJob<Score>& job) {
    // The empty board passes for won in 1: no P-position but the poison lacks a slower child than that.
    if (job.tile.number == 0) job.shadows.front()[0] = kLostAtOnce<Score>;
    inputs_.assign(job.shadows.begin(), job.shadows.end());
    for (const TileRef& source : job.sources) inputs_.push_back(table_ + source.start);
    kernels_.maximum(inputs_, job.tile.size, best_[job.level]);

    known_slots_.clear();
    for (auto rank = std::ranges::lower_bound(known_ranks_, job.tile.start);
         rank != known_ranks_.end() && *rank < job.tile.start + job.tile.size; ++rank) {
      known_slots_.push_back(*rank - job.tile.start);
    }
    // NOLINTNEXTLINE(misc-const-correctness): the kernel sets `overflowed`
    LengthScratch<Score> scratch{.rules = &rules_,
                                 .shadows = shadows_.data(),
                                 .best = best_.data(),
                                 .scores = scores_[0],
                                 .known = known_slots_};
    kernels_.solve_tile(scratch, job.level, job.width, job.keeps_shadow);
    if (scratch.overflowed) {
      throw ScoreOverflow(fmt::format("a game lasts more than {} bites, which is the limit for lengths",
                                      length_of<Score>(kFirstLoss<Score> - 1)));
    }
    std::copy_n(scores_[0], job.tile.size, table_ + job.tile.start);
    for (Score* shadow : job.growing_shadows) merge(shadow, scores_[0], job.tile.size);
  }

 private:
  using Buffers = LevelBuffers<Score, 1>;

  LengthKernels<Score> kernels_ = length_kernels<Score>();
  const LengthRules<Score>& rules_;
  std::span<const std::uint64_t> known_ranks_;
  Score* table_;
  Buffers shadows_;
  Buffers best_;
  Buffers scores_;
  std::vector<const Score*> inputs_;
  std::vector<std::uint64_t> known_slots_;
};

ScoreKeeper::Run run_of(const Layout& layout, std::uint64_t block, std::size_t score_bytes) {
  const Piece piece = layout.blocks().piece(block);
  const std::uint64_t start = layout.slot(piece.head);
  return {.start = start * score_bytes,
          .end = (start + layout.slots(piece.head.size(), piece.width)) * score_bytes};
}

/// Returns the number of positions in the blocks that were skipped.
std::uint64_t skip_restored(const std::vector<ScoreKeeper::Run>& restored, const Layout& layout,
                            std::size_t score_bytes, Schedule& schedule) {
  std::uint64_t skipped = 0;
  for (std::uint64_t block = 0; block < layout.blocks().size(); ++block) {
    const ScoreKeeper::Run run = run_of(layout, block, score_bytes);
    const auto cover = std::ranges::lower_bound(restored, run.end, {}, &ScoreKeeper::Run::end);
    if (cover == restored.end() || cover->start > run.start) continue;
    schedule.skip(block);
    skipped += (run.end - run.start) / score_bytes;
  }
  return skipped;
}

template <typename Score>
void fill_table(const SievePlan& plan, const Layout& layout, std::span<const Rows> known,
                const Budget& budget, ScoreKeeper* keeper, Score* table) {
  std::vector<std::uint64_t> known_ranks{layout.ranking().rank(Rows{1})};
  for (const Rows& rows : known) known_ranks.push_back(layout.ranking().rank(rows));
  std::ranges::sort(known_ranks);
  const LengthRules<Score> rules(layout);
  Schedule schedule(layout, plan.threads, budget);
  std::uint64_t to_solve = layout.size();
  if (keeper != nullptr) {
    const std::span bytes(reinterpret_cast<std::uint8_t*>(table), layout.size() * sizeof(Score));
    to_solve -= skip_restored(keeper->restore(bytes), layout, sizeof(Score), schedule);
  }
  Team::run(budget, plan.threads, plan.task, to_solve, [&](Team& team) {
    LengthSolver<Score> solver(layout, rules, known_ranks, table);
    BlockWalker walker(layout, schedule, team, solver);
    while (const auto block = walker.solve_next()) {
      if (keeper != nullptr) keeper->keep(run_of(layout, *block, sizeof(Score)));
    }
  });
}

}  // namespace

LengthTable::LengthTable(const SievePlan& plan, std::span<const Rows> known, const Budget& budget,
                         ScoreKeeper* keeper)
    : layout_(approved_layout(plan)), wide_(plan.wide_scores), scores_(bytes()) {
  if (wide_) {
    fill_table(plan, layout_, known, budget, keeper, scores_.as<std::uint16_t>());
  } else {
    fill_table(plan, layout_, known, budget, keeper, scores_.as<std::uint8_t>());
  }
}

}  // namespace chomp
