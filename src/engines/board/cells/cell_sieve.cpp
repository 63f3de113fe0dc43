#include "engines/board/cells/cell_sieve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <utility>

#include "chomp/error.hpp"
#include "engines/bits/word.hpp"
#include "engines/board/cells/cell_shadows.hpp"
#include "planner/costs.hpp"
#include "planner/plan.hpp"
#include "runtime/pages.hpp"
#include "runtime/pipeline.hpp"
#include "runtime/quantities.hpp"

namespace chomp {
namespace {

/// For each row from the second on: the most positions that can lie under it, while that passes `least`.
std::vector<std::uint64_t> largest_boxes(const CellRanking& ranking, std::uint64_t least) {
  std::vector<std::uint64_t> sizes;
  for (int rows = 2; sizes.empty() || sizes.back() > least; ++rows) {
    std::uint64_t& size = sizes.emplace_back(1);
    for (int width = 1; rows * width <= ranking.cells(); ++width)
      size = std::max(size, ranking.count(width, ranking.cells() - (rows * width)));
  }
  return sizes;
}

/// What the stages share.
template <typename Leaves>
struct Shared {
  template <typename... ForLeaves>
  explicit Shared(int cells, ForLeaves... for_leaves) : ranking(cells), leaves(ranking, for_leaves...) {
    for (int second = 0; 2 * second <= cells; ++second)
      first_shadows.push_back(room_for(ranking.count(second, cells - (2 * second))));
  }

  static Pages room_for(std::uint64_t values) {
    return Pages(sizeof(Word) * (words_for(values * Leaves::kValueBits) + kSlackWords));
  }

  CellRanking ranking;
  Leaves leaves;
  CellShadows shadows{ranking, Leaves::kValueBits};
  std::vector<Pages> first_shadows;  ///< By second row.
};

template <typename Leaves>
class CellWorker {
 public:
  /// `pass` is told every few milliseconds how many more positions are solved.
  CellWorker(const Shared<Leaves>& shared, std::function<void(std::uint64_t)> pass)
      : shared_(shared), ranking_(shared.ranking), pass_(std::move(pass)), tally_(ranking_.cells()) {
    for (const std::uint64_t size : largest_boxes(ranking_, Leaves::kMaxSize))
      rooms_.push_back({.pages = {shared.room_for(size), shared.room_for(size), shared.room_for(size)}});
  }

  [[nodiscard]] int blocks_under(int first) const { return std::min(first, ranking_.cells() - first) + 1; }

  /// A first row's blocks come in order, each after that of the first row before.
  CellBlock solve_block(int first, int second) {
    const int cells = ranking_.cells() - first - second;
    const std::uint64_t size = ranking_.count(second, cells);
    Room& room = rooms_.front();
    start_row(room, second, cells);
    Word* const stored = first_shadow(second);
    const Word* above = stored;
    if (second < first) {
      shared_.shadows.shrink(room.spare, stored, second, cells + 1);
      above = room.spare;
    }
    // Every bite in the first row cuts the longest second row too, so its shadow comes from the one before.
    if (second + 1 == first && cells > 0) shared_.shadows.lengthen(first_shadow(first), above, second, cells);
    merge_(room.values, above, 0, room.shadow, size * kBits);
    const std::uint64_t rank = ranking_.rank(std::array{first, second});
    solve_box(1, second, cells, rank);
    merge_(stored, room.values, 0, above, size * kBits);
    merge_(room.shadow, room.values, 0, room.shadow, size * kBits);
    pass_(std::exchange(unreported_, 0));
    return {.first_rank = rank, .size = size, .values = room.values};
  }

  [[nodiscard]] const CellTally& tally() const { return tally_; }

 private:
  static constexpr unsigned kBits = Leaves::kValueBits;

  /// For one row: its shadow, and the values of all that lies under it.
  struct Room {
    std::array<Pages, 3> pages;
    Word* shadow = pages[0].template as<Word>();
    Word* spare = pages[1].template as<Word>();
    Word* values = pages[2].template as<Word>();
  };

  [[nodiscard]] Word* first_shadow(int second) const {
    return shared_.first_shadows[static_cast<std::size_t>(second)].template as<Word>();
  }

  /// Makes the room's shadow that of a row of this length, with so many cells left under it.
  void start_row(Room& room, int length, int cells) {
    if (length == 0) {
      room.shadow[0] = 0;
      return;
    }
    shared_.shadows.lengthen(room.spare, room.shadow, length - 1, cells + 1);
    std::swap(room.shadow, room.spare);
  }

  /// Outcomes take the shortest first rows of a box as one leaf, which leaves their shadow in the room.
  /// Returns the next length.
  int solve_short_rows(Room& room, Word* values, int cells) {
    if constexpr (kBits == 1) {
      const int width = ranking_.widest(cells, Leaves::kMaxSize);
      const auto size = static_cast<std::size_t>(ranking_.count(width, cells));
      std::copy_n(values, LeafSet::kWords, room.values);
      shared_.leaves.solve({.values = room.values, .size = size, .cells = cells}, tally_, room.shadow);
      kernels_.overwrite(values, 0, room.values, size);
      unreported_ += size;
      return width + 1;
    }
    return 0;
  }

  /// Solves Sub(width, cells) in place, in the values of the room before this one.
  void solve_box(std::size_t depth, int width, int cells, std::uint64_t rank) {
    constexpr std::uint64_t kPositionsBetweenReports = 1 << 22;
    Word* const values = rooms_[depth - 1].values;
    if (const std::uint64_t size = ranking_.count(width, cells); size <= Leaves::kMaxSize) {
      shared_.leaves.solve(
          {.values = values, .size = static_cast<std::size_t>(size), .cells = cells, .first_rank = rank},
          tally_);
      unreported_ += size;
      return;
    }
    Room& room = rooms_[depth];
    const int longest = std::min(width, cells);
    for (int length = solve_short_rows(room, values, cells); length <= longest; ++length) {
      const std::uint64_t start = ranking_.count(length - 1, cells);
      const std::uint64_t bits = ranking_.count(length, cells - length) * kBits;
      start_row(room, length, cells - length);
      merge_(room.values, values, start * kBits, room.shadow, bits);
      solve_box(depth + 1, length, cells - length, rank + start);
      kernels_.overwrite(values, start * kBits, room.values, bits);
      if (length < longest) merge_(room.shadow, room.values, 0, room.shadow, bits);
    }
    if (unreported_ >= kPositionsBetweenReports) pass_(std::exchange(unreported_, 0));
  }

  const Shared<Leaves>& shared_;
  const CellRanking& ranking_;
  std::function<void(std::uint64_t)> pass_;
  CellTally tally_;
  BitKernels kernels_ = bit_kernels();
  BitKernels::Merge merge_ = kernels_.*Leaves::kMerge;
  std::vector<Room> rooms_;  // From the second row on.
  std::uint64_t unreported_ = 0;
};

template <typename Leaves>
CellTally sieve_on_threads(const CellPlan& plan, const Shared<Leaves>& shared,
                           const std::function<void(const CellBlock&)>& visit, const Budget& budget) {
  CellTally tally(plan.cells);
  Pipeline pipeline(1, plan.cells + 1, plan.threads);
  std::atomic<unsigned> started = 0;
  std::mutex mutex;
  Team::run(budget, plan.threads, plan.task, shared.ranking.size() - 1, [&](Team& team) {
    const unsigned thread = started++;
    CellWorker worker(shared, [&](std::uint64_t positions) {
      team.check();
      team.add_progress(positions);
    });
    pipeline.work(team, [&](const Pipeline::Stage& stage) {
      for (int second = 0; second < worker.blocks_under(stage.number()); ++second) {
        stage.await(second + 1);
        CellBlock block = worker.solve_block(stage.number(), second);
        stage.reach(second + 1);
        block.thread = thread;
        if (visit) visit(block);
      }
    });
    const std::scoped_lock lock(mutex);
    tally.merge(worker.tally());
  });
  return tally;
}

/// Calls use(shared), with the kind of leaves that the plan asks for.
template <typename Use>
auto with_shared(const CellPlan& plan, std::span<const Rows> known, Use use) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  return plan.value == Value::kLength ? use(Shared<LengthLeaves>(plan.cells, known))
                                      : use(Shared<OutcomeLeaves>(plan.cells));
}

}  // namespace

CellPlan plan_cells(int cells, Value value, const Budget& budget, unsigned most_threads) {
  struct Kind {
    const char* name;
    double seconds;  ///< For each position.
    double bytes_per_mark;
    double bytes_kept;
  };
  constexpr std::array<Kind, 4> kKinds{
      {{.name = "outcomes",
        .seconds = cost::cell_sieve::kOutcome,
        .bytes_per_mark = 1.0 / 8,
        .bytes_kept = 0},
       {.name = "lengths", .seconds = cost::cell_sieve::kLength, .bytes_per_mark = 1, .bytes_kept = 0},
       {.name = "Grundy values", .seconds = cost::cell_sieve::kGrundy, .bytes_per_mark = 8, .bytes_kept = 1},
       {.name = "winning moves",
        .seconds = cost::cell_sieve::kWinningMoves,
        .bytes_per_mark = 1,
        .bytes_kept = 1}}};
  const Kind kind = kKinds.at(static_cast<std::size_t>(value));
  constexpr double kLeafBytesPerCell = 2e5;
  if (cells < 1) throw InputError(fmt::format("a position has at least one cell, so {} is no bound", cells));
  CellPlan plan{.task = fmt::format("{} up to {} cells", kind.name, cells), .cells = cells, .value = value};
  const CellRanking ranking(std::min(cells, kMaxCellBound));
  const auto positions = static_cast<double>(ranking.size() - 1);
  const double seconds = positions * kind.seconds;
  double shared_values = 0;
  for (int second = 0; 2 * second <= ranking.cells(); ++second)
    shared_values += static_cast<double>(ranking.count(second, ranking.cells() - (2 * second)));
  double thread_values = 0;
  for (const std::uint64_t size : largest_boxes(ranking, 1)) thread_values += 3 * static_cast<double>(size);
  const auto bytes = [&] {
    return ((shared_values + (plan.threads * thread_values)) * kind.bytes_per_mark) +
           (positions * kind.bytes_kept) + (ranking.cells() * kLeafBytesPerCell);
  };
  plan.threads = threads_worth(seconds, most_threads);
  while (plan.threads > 1 && bytes() > static_cast<double>(budget.memory_bytes())) --plan.threads;
  plan.estimate = {.method = "cell sieve",
                   .positions = positions,
                   .memory_bytes = bytes(),
                   .seconds = seconds / plan.threads};
  plan.estimate.refusal =
      cells <= kMaxCellBound
          ? budget.refusal("the " + plan.task, plan.estimate)
          : fmt::format(
                "the {} are past the cell sieve, which takes at most {}; those already need {} of memory",
                plan.task, kMaxCellBound, describe_bytes(bytes()));
  return plan;
}

CellTally sieve_cells(const CellPlan& plan, std::span<const Rows> known,
                      const std::function<void(const CellBlock&)>& visit, const Budget& budget) {
  return with_shared(plan, known,
                     [&](const auto& shared) { return sieve_on_threads(plan, shared, visit, budget); });
}

void sieve_cells_in_order(const CellPlan& plan, std::span<const Rows> known,
                          const std::function<bool(const CellBlock&)>& visit, const Budget& budget) {
  with_shared(plan, known, [&](const auto& shared) {
    CellWorker worker(shared, [&](std::uint64_t /*positions*/) { budget.check(); });
    for (int first = 1; first <= plan.cells; ++first) {
      for (int second = 0; second < worker.blocks_under(first); ++second) {
        if (!visit(worker.solve_block(first, second))) return;
      }
    }
  });
}

RankValues measure_cells(const CellPlan& plan, int largest, const Budget& budget) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  RankValues values(CellRanking(plan.cells).size());
  if (plan.value == Value::kWinningMoves) {
    sieve_on_threads(plan, Shared<MeasureLeaves<Value::kWinningMoves>>(plan.cells, &values, 0U), nullptr,
                     budget);
    return values;
  }
  for (unsigned least = 0; std::cmp_less_equal(least, std::min(largest, plan.cells - 1)); least += kWordBits)
    sieve_on_threads(plan, Shared<MeasureLeaves<Value::kGrundy>>(plan.cells, &values, least), nullptr,
                     budget);
  return values;
}

}  // namespace chomp
