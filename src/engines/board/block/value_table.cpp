#include "engines/board/block/value_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "chomp/error.hpp"
#include "engines/board/block/block_walker.hpp"
#include "engines/board/block/value_kernels.hpp"

namespace chomp {
namespace {

/// A BlockWalker's solver.
template <typename Mark, typename Stored>
class ValueTileSolver {
 public:
  using Unit = Mark;
  using Buffers = LevelBuffers<Mark, 1>;
  static constexpr std::uint64_t kSlotsPerUnit = 1;

  /// `all` has what all tiles of the walk share, and its values are those of the whole layout.
  ValueTileSolver(const Layout& layout, const BoxTable<TileOrder>& orders, ValueKernel<Mark, Stored> kernel,
                  ValueTile<Mark, Stored> all)
      : ranking_(layout.ranking()),
        orders_(orders),
        kernel_(kernel),
        walk_(all),
        shadows_(Buffers::largest_shadow_slots(layout)),
        scratch_({layout.largest_tile(), 1 + (layout.largest_tile() * ranking_.levels())}) {}

  Buffers& shadows() { return shadows_; }
  static void clear(Mark* marks) { marks[0] = Mark{}; }
  void widen(Mark* marks, Level level, int width) const { ranking_.widen(marks, level, width); }
  static void merge(Mark* marks, const Mark* others, std::uint64_t slots) {
    for (std::size_t slot = 0; slot < slots; ++slot) marks[slot] = combined(marks[slot], others[slot]);
  }
  void absorb(Mark* marks, const TileRef& tile) const { absorb_part(marks, tile, 0, tile.size); }
  void absorb_part(Mark* marks, const TileRef& tile, std::uint64_t skipped, std::uint64_t size) const {
    const Stored* const values = walk_.values + tile.start + skipped;
    const Mark* const mark_of = walk_.mark_of;
    for (std::size_t slot = 0; slot < size; ++slot)
      marks[slot] = combined(marks[slot], mark_of[values[slot]]);
  }

  void solve(const TileJob<Mark>& job) {
    const auto size = static_cast<std::size_t>(job.tile.size);
    const auto last_start = static_cast<std::size_t>(ranking_.before(job.level, job.width));
    if (is_below_band({walk_.values + job.tile.start, size})) {
      if (job.keeps_shadow) std::fill_n(shadows_[job.level], size - last_start, Mark{});
      return;
    }
    sources_.clear();
    for (const TileRef& source : job.sources) {
      sources_.push_back(walk_.values + source.start);
      __builtin_prefetch(sources_.back() + source.size);
    }
    const TileOrder& order = orders_(job.level, job.width);
    kernel_({.order = &order,
             .size = size,
             .starts_with_empty_board = job.tile.number == 0,
             .shadows = job.shadows,
             .growing_shadows = job.growing_shadows,
             .sources = sources_,
             .values = walk_.values + job.tile.start,
             .least_in_band = walk_.least_in_band,
             .mark_of = walk_.mark_of,
             .scratch = scratch_[0],
             .row_marks = scratch_[1]});
    if (!job.keeps_shadow) return;
    for (std::size_t slot = last_start; slot < size; ++slot)
      shadows_[job.level][slot - last_start] = scratch_[1][order.mark(slot, 0)];
  }

 private:
  /// Such a tile has nothing to find, and adds nothing to any shadow.
  [[nodiscard]] bool is_below_band(std::span<const Stored> values) const {
    if (walk_.least_in_band == 0) return false;
    Stored largest = 0;
    // A position with no value yet wraps round to the largest of all.
    for (const Stored value : values) largest = std::max(largest, static_cast<Stored>(value - 1));
    return largest < walk_.least_in_band;
  }

  const Ranking& ranking_;
  const BoxTable<TileOrder>& orders_;
  ValueKernel<Mark, Stored> kernel_;
  ValueTile<Mark, Stored> walk_;
  Buffers shadows_;
  Buffers scratch_;
  std::vector<const Stored*> sources_;
};

/// By stored value: the set of it alone, if it lies in the band.
std::vector<ValueSet> sets_of_band(unsigned least) {
  std::vector<ValueSet> sets(least + kValuesInSet + 1);
  for (unsigned bit = 0; bit < kValuesInSet; ++bit)
    sets[least + bit + 1][bit / 64] = std::uint64_t{1} << (bit % 64);
  return sets;
}

}  // namespace

ValueTable::ValueTable(Value measure, SievePlan plan)
    : measure_(measure),
      plan_(std::move(plan)),
      layout_(approved_layout(plan_)),
      orders_(tile_orders(layout_)),
      values_(layout_.size()) {}

void ValueTable::solve_for(std::uint64_t rank, const Budget& budget) {
  while (values_.at(rank) == RankValues::kUnknown) solve_band(budget);
}

void ValueTable::solve_up_to(int value, const Budget& budget) {
  // The empty board has no value.
  for (std::uint64_t rank = 1, size = layout_.size(); rank < size && solved_end_ <= value; ++rank) {
    while (values_.at(rank) == RankValues::kUnknown && solved_end_ <= value) solve_band(budget);
  }
}

void ValueTable::solve_band(const Budget& budget) {
  const auto least = static_cast<unsigned>(solved_end_);
  const auto walk_all = [&]<typename Mark, typename Stored>(ValueKernel<Mark, Stored> kernel,
                                                            const std::vector<Mark>& mark_of) {
    const ValueTile<Mark, Stored> all{
        .values = values_.stored<Stored>(), .least_in_band = least, .mark_of = mark_of.data()};
    Schedule schedule(layout_, plan_.threads, budget);
    const std::string task = least == 0 ? plan_.task : fmt::format("{}, from {} on", plan_.task, least);
    Team::run(budget, plan_.threads, task, layout_.size(), [&](Team& team) {
      ValueTileSolver solver(layout_, orders_, kernel, all);
      BlockWalker(layout_, schedule, team, solver).solve_all();
    });
  };
  const ValueKernels kernels = value_kernels();
  if (measure_ == Value::kWinningMoves) {
    // No two winning bites are in line, so a shape with 255 of them would have far too many positions.
    std::vector<WinCount> mark_of(RankValues::kNarrowEnd + 1);
    mark_of[1] = 1;
    walk_all(kernels.winning_moves, mark_of);
    solved_end_ = std::numeric_limits<int>::max();
    return;
  }
  const int end = solved_end_ + static_cast<int>(kValuesInSet);
  if (end > RankValues::kWideEnd) throw LimitError(fmt::format("the {} pass {}", plan_.task, solved_end_));
  if (end > RankValues::kNarrowEnd && !values_.is_wide()) {
    budget.require(fmt::format("the {} from {} on", plan_.task, solved_end_),
                   {.memory_bytes = 3 * static_cast<double>(values_.bytes())});
    values_.widen();
  }
  if (values_.is_wide()) {
    walk_all(kernels.wide_grundy, sets_of_band(least));
  } else {
    walk_all(kernels.narrow_grundy, sets_of_band(least));
  }
  solved_end_ = end;
}

}  // namespace chomp
