// A count by shape alone needs only the P-positions, as the totals follow from the set. Any other looks at
// the values of every position, as the threads of the solve find them.
#include "questions/sets/set_count.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <numeric>
#include <utility>

#include "planner/costs.hpp"
#include "questions/sets/set_index.hpp"
#include "rules/box_outcomes.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/score.hpp"
#include "runtime/share_out.hpp"
#include "runtime/ticker.hpp"

namespace chomp {
namespace {

BoardSize transposed(BoardSize size) { return {.cells = size.cells, .rows = size.cols, .cols = size.rows}; }

/// Calls visit(rank, score) for each position of a run.
template <typename Visit>
void for_each_score(const Run& run, const Visit& visit) {
  std::visit(
      [&](auto scores) {
        for (std::size_t index = run.first == 0 ? 1 : 0; index < scores.size(); ++index)
          visit(run.first + index, scores[index]);
      },
      run.scores);
}

class SetCounter {
 public:
  /// The question is prepared.
  SetCounter(Solver& solver, SetQuestion question, std::span<const GroupKey> keys, Budget budget)
      : question_(std::move(question)), keys_(keys.begin(), keys.end()), budget_(std::move(budget)) {
    // A sieve is fastest when a shape lies flat.
    const Cell& sides = question_.set.sides;
    is_turned_ = may_transpose() && sides.size() == 2 && sides[0] > sides[1];
    if (is_turned_) question_.set = PositionSet::below(question_.set.whole().along({1, 0}));
    measures_ = plan_measures(solver, question_, budget_);
    if (!question_.options.outcome_only || is_by_shape_) stream_ = solver.plan(stream_needed(), budget_);
  }

  [[nodiscard]] Plans plans() const {
    Plans plans = measures_.plans + stream_.plans;
    const bool walks_for_totals = question_.options.outcome != Outcome::kP &&
                                  (question_.set.is_solid() || question_.options.up_to_transpose);
    double each =
        is_by_shape_ || looks_at_shapes_ ? cost::counting::kPositionWithShape : cost::counting::kPosition;
    if (is_by_shape_ && !walks_for_totals) {
      const Set set(question_.set);
      if (set.shape() == nullptr) return plans;
      each = p_share(*set.shape()) * cost::counting::kLoss;
    }
    plans.push_back(extra_work("counting", plans.back().estimate.positions * each / budget_.threads()));
    return plans;
  }

  std::vector<CountedGroup> count() {
    require_all(plans(), "the count", budget_);
    is_by_shape_ ? count_losses() : count_values();
    const std::optional<Outcome> outcome = question_.options.outcome;
    if (is_by_shape_ && outcome != Outcome::kP) count_totals();
    GroupTally& all = share(0).tally;
    for (const auto& other : std::span(shares_).subspan(1)) {
      if (other) all.add(other->tally);
    }
    std::vector<CountedGroup> groups = all.groups();
    for (CountedGroup& group : groups) {
      if (is_by_shape_ && outcome == Outcome::kP) group.positions = group.p_positions;
      if (is_by_shape_ && outcome == Outcome::kN) group.positions -= std::exchange(group.p_positions, 0);
    }
    std::erase_if(groups, [](const CountedGroup& group) { return group.positions == 0; });
    return groups;
  }

 private:
  /// What one thread works with.
  struct alignas(64) Share {
    GroupTally tally;
    ShapeFilter shapes;
    AdmittedScores admitted;
    std::optional<SetCursor> cursor;
  };

  [[nodiscard]] bool has(GroupKey key) const { return std::ranges::count(keys_, key) > 0; }
  [[nodiscard]] bool has_size_keys() const {
    return has(GroupKey::kCells) || has(GroupKey::kRows) || has(GroupKey::kCols);
  }
  /// Whether the filters treat a board and its transpose alike.
  [[nodiscard]] bool may_transpose() const {
    return !question_.shapes.pattern && !question_.options.up_to_transpose;
  }
  [[nodiscard]] bool admits_all_shapes() const { return may_transpose() && !question_.shapes.symmetric; }

  /// Made on first use, by its own thread.
  Share& share(unsigned thread) {
    std::unique_ptr<Share>& own = shares_[thread];
    if (own) return *own;
    const SetWalk walk(question_.set);
    const BoardSize largest{.cells = walk.most_cells(),
                            .rows = static_cast<int>(walk.caps().size()),
                            .cols = walk.caps().front()};
    own = std::make_unique<Share>(
        Share{.tally = GroupTally(keys_, as_asked(largest), bytes_per_share_),
              .shapes = ShapeFilter(question_.set, question_.shapes, question_.options.up_to_transpose),
              .admitted = AdmittedScores(question_.options)});
    return *own;
  }
  [[nodiscard]] BoardSize as_asked(BoardSize size) const { return is_turned_ ? transposed(size) : size; }
  [[nodiscard]] BoardSize size_of(std::span<const int> rows, int cells) const {
    return as_asked({.cells = cells, .rows = static_cast<int>(rows.size()), .cols = rows.front()});
  }

  [[nodiscard]] bool admits_losses() const {
    return question_.grundy.value_or(0) == 0 && question_.winning_moves.value_or(0) == 0;
  }
  [[nodiscard]] bool needs_only_totals() const {
    return question_.set.sides.empty() && admits_losses() && admits_all_shapes() && !has(GroupKey::kRows) &&
           !has(GroupKey::kCols);
  }
  /// A square is solved as one row fewer: rules/box_outcomes.hpp has the argument. Nothing for other sets.
  [[nodiscard]] std::optional<Box> halved_square() const {
    const auto box = question_.set.box();
    return box && may_transpose() && sieved_box(*box) != *box ? box : std::nullopt;
  }

  [[nodiscard]] Stream stream_needed() const {
    if (!is_by_shape_) {
      return {.set = question_.set,
              .value = Value::kLength,
              .of = Stream::Of::kAll,
              .known = std::make_shared<const Known>(question_.options.known)};
    }
    if (const auto square = halved_square()) return {.set = Position::rectangle(sieved_box(*square))};
    return {.set = question_.set, .of = needs_only_totals() ? Stream::Of::kTotals : Stream::Of::kLosses};
  }

  void count_losses() {
    const auto square = halved_square();
    const auto add = [&](unsigned thread, std::span<const int> rows, bool is_mirrored) {
      Share& own = share(thread);
      if (!admits_losses() || !own.shapes.admits(rows)) return;
      const BoardSize size = size_of(rows, std::reduce(rows.begin(), rows.end()));
      ++own.tally.at({.size = size}).p_positions;
      if (is_mirrored) ++own.tally.at({.size = transposed(size)}).p_positions;
    };
    const auto add_loss = [&](unsigned thread, const Rows& rows, int /*length*/) {
      add(thread, shown_rows(question_.set, rows), square && rows.front() == square->cols);
      return true;
    };
    const auto add_run = [&](const Run& run) {
      const PositionSet solved = square ? PositionSet{.sides = sides_of(sieved_box(*square))} : question_.set;
      SetCursor cursor(solved, index(solved));
      for_each_score(run, [&](std::uint64_t rank, auto score) {
        if (length_of(score) % 2 == 0) add_loss(run.thread, cursor.at(rank).rows(), 0);
      });
      return true;
    };
    const CellTotals totals = stream_.run()({.run = add_run, .loss = add_loss});
    if (square) add(0, to_rows(hook(square->rows, square->cols)), false);
    if (!needs_only_totals()) return;
    for (int cells = 0; const std::uint64_t losses : totals.losses)
      share(0).tally.at({.size = {.cells = ++cells}}).p_positions += losses;
  }

  void count_totals() {
    Share& own = share(0);
    SetWalk walk(question_.set);
    if (own.shapes.can_skip()) {
      Ticker ticker(budget_, "counting");
      while (own.shapes.advance(walk, [&] { ticker.tick(); }))
        ++own.tally.at({.size = size_of(walk.shown(), walk.cells())}).positions;
    } else if (own.shapes.admits_all() && !question_.set.is_solid()) {
      total_by_size(
          walk, has(GroupKey::kCells), has(is_turned_ ? GroupKey::kCols : GroupKey::kRows),
          [&](BoardSize size, std::uint64_t boards) {
            own.tally.at({.size = as_asked(size)}).positions += boards;
          },
          [&] { budget_.check(); });
    } else {
      for_each_rank([&](Share& share, std::uint64_t rank) {
        if (GroupCounts* group = group_of(share, rank, {})) ++group->positions;
      });
    }
  }

  void count_values() {
    const SetMeasures measures = measures_.run();
    const ListOptions& options = question_.options;
    const auto add = [&](Share& own, std::uint64_t rank, std::optional<int> length) {
      const auto found = measures.at(rank);
      if (!found) return;
      const Outcome outcome = length ? outcome_of(*length) : found->outcome();
      if (options.outcome.value_or(outcome) != outcome) return;
      GroupCounts* const group = group_of(
          own, rank,
          {.length = length.value_or(0), .grundy = found->grundy, .winning_moves = found->winning_moves});
      if (group == nullptr) return;
      ++group->positions;
      group->p_positions += outcome == Outcome::kP ? 1 : 0;
    };
    if (options.outcome_only) {
      for_each_rank([&](Share& own, std::uint64_t rank) { add(own, rank, std::nullopt); });
      return;
    }
    stream_.run()({.run = [&](const Run& run) {
      Share& own = share(run.thread);
      if (!looks_at_shapes_ && !question_.needs_measures() && run.scores.index() == 0) {
        count_by_score(own, run);
        return true;
      }
      for_each_score(run, [&]<typename Score>(std::uint64_t rank, Score score) {
        if (own.admitted.of<Score>()[score] != 0) add(own, rank, length_of(score));
      });
      return true;
    }});
  }

  /// Where the length alone tells the group, a run of bytes is counted first, and grouped after.
  static void count_by_score(Share& own, const Run& run) {
    std::array<std::uint64_t, kLostAtOnce<std::uint8_t> + 1> counts{};
    for_each_score(run, [&](std::uint64_t /*rank*/, auto score) { ++counts[score]; });
    for (std::size_t score = 0; score < counts.size(); ++score) {
      if (counts[score] == 0 || own.admitted.of<std::uint8_t>()[score] == 0) continue;
      const int length = length_of(static_cast<std::uint8_t>(score));
      GroupCounts& group = own.tally.at({.length = length});
      group.positions += counts[score];
      group.p_positions += outcome_of(length) == Outcome::kP ? counts[score] : 0;
    }
  }

  /// Null if the position's shape is left out.
  GroupCounts* group_of(Share& own, std::uint64_t rank, KeyValues values) {
    if (looks_at_shapes_) {
      if (!own.cursor) own.cursor.emplace(question_.set, index(question_.set));
      const SetWalk& walk = own.cursor->at(rank);
      if (!own.shapes.admits(walk.shown())) return nullptr;
      values.size = size_of(walk.shown(), walk.cells());
    }
    return &own.tally.at(values);
  }

  template <typename Visit>
  void for_each_rank(const Visit& visit) {
    constexpr std::uint64_t kRanksAtOnce = 1 << 15;
    const std::uint64_t size = index(question_.set).size();
    share_out(budget_, budget_.threads(), "counting", (size / kRanksAtOnce) + 1,
              [&](unsigned thread, std::uint64_t piece) {
                Share& own = share(thread);
                const std::uint64_t end = std::min(size, (piece + 1) * kRanksAtOnce);
                for (std::uint64_t rank = std::max<std::uint64_t>(1, piece * kRanksAtOnce); rank < end;
                     ++rank)
                  visit(own, rank);
              });
  }

  /// Of the set that is solved. A square is halved only where nothing else needs an index.
  const SetIndex& index(const PositionSet& set) {
    std::call_once(index_made_, [&] { index_ = std::make_unique<SetIndex>(set, budget_.for_worker()); });
    return *index_;
  }

  SetQuestion question_;
  std::vector<GroupKey> keys_;
  Budget budget_;
  Planned<SetMeasures> measures_;
  Planned<Streamer> stream_;
  bool is_by_shape_ = question_.options.outcome_only && !question_.needs_measures();
  bool is_turned_ = false;
  bool looks_at_shapes_ = has_size_keys() || !admits_all_shapes();
  std::vector<std::unique_ptr<Share>> shares_{budget_.threads()};
  double bytes_per_share_ = static_cast<double>(budget_.memory_bytes()) / (budget_.threads() + 1);
  std::once_flag index_made_;
  std::unique_ptr<SetIndex> index_;
};

}  // namespace

Planned<std::vector<CountedGroup>> plan_count(Solver& solver, SetQuestion question,
                                              std::span<const GroupKey> keys, const Budget& budget) {
  const auto has = [&](GroupKey key) { return std::ranges::count(keys, key) > 0; };
  question.options.outcome_only = !has(GroupKey::kLength) && !filters_on_length(question.options);
  question.shows_grundy = has(GroupKey::kGrundy);
  question.shows_winning_moves = has(GroupKey::kWinningMoves);
  question = question.prepared(budget);
  if (question.set.is_solid() && (has(GroupKey::kRows) || has(GroupKey::kCols)))
    throw InputError(worded("{--by rows} and {--by cols} are for a box of two sides"));
  const auto counter = std::make_shared<SetCounter>(solver, std::move(question), keys, budget);
  return {counter->plans(), [counter] { return counter->count(); }};
}

}  // namespace chomp
