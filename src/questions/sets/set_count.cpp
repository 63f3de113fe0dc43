// A count by shape alone needs only the P-positions, as the totals follow from the set. Any other looks at
// the values of every position, as the threads of the solve find them.
#include "questions/sets/set_count.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <numeric>
#include <utility>

#include "questions/sets/list_sink.hpp"
#include "questions/sets/set_index.hpp"
#include "rules/box_outcomes.hpp"
#include "rules/geometry.hpp"
#include "rules/score.hpp"
#include "runtime/share_out.hpp"
#include "runtime/ticker.hpp"

namespace chomp {
namespace {

constexpr double kSecondsPerCounted = 3e-9;
constexpr double kSecondsPerWalked = 8e-9;

BoardSize transposed(BoardSize size) { return {.cells = size.cells, .rows = size.cols, .cols = size.rows}; }

class SetCounter {
 public:
  /// The question is prepared.
  SetCounter(Solver& solver, SetQuestion question, std::span<const GroupKey> keys, const Budget& budget)
      : solver_(solver), question_(std::move(question)), keys_(keys), budget_(budget) {
    // A sieve is fastest when a shape lies flat.
    const Cell& sides = question_.set.sides;
    is_turned_ = may_transpose() && sides.size() == 2 && sides[0] > sides[1];
    if (is_turned_) question_.set = PositionSet::below(question_.set.whole().along({1, 0}));
  }

  std::vector<CountedGroup> count() {
    const bool by_shape = question_.options.outcome_only && !question_.needs_measures();
    by_shape ? count_losses() : count_values();
    if (!solver_.is_solving()) return {};
    const std::optional<Outcome> outcome = question_.options.outcome;
    if (by_shape && outcome != Outcome::kP) count_totals();
    GroupTally& all = share(0).tally;
    for (const auto& other : std::span(shares_).subspan(1)) {
      if (other) all.add(other->tally);
    }
    std::vector<CountedGroup> groups = all.groups();
    for (CountedGroup& group : groups) {
      if (by_shape && outcome == Outcome::kP) group.positions = group.p_positions;
      if (by_shape && outcome == Outcome::kN) group.positions -= std::exchange(group.p_positions, 0);
    }
    std::erase_if(groups, [](const CountedGroup& group) { return group.positions == 0; });
    return groups;
  }

 private:
  /// What one thread works with.
  struct alignas(64) Share {
    GroupTally tally;
    ShapeFilter shapes;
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

  /// Made on first use, by when a method has taken the set and so it is of a sane size.
  Share& share(unsigned thread) {
    std::unique_ptr<Share>& own = shares_[thread];
    if (own) return *own;
    const SetWalk walk(question_.set);
    const BoardSize largest{.cells = walk.most_cells(),
                            .rows = static_cast<int>(walk.caps().size()),
                            .cols = walk.caps().front()};
    own = std::make_unique<Share>(
        Share{.tally = GroupTally(keys_, as_asked(largest), bytes_per_share_),
              .shapes = ShapeFilter(question_.set, question_.shapes, question_.options.up_to_transpose)});
    return *own;
  }
  [[nodiscard]] BoardSize as_asked(BoardSize size) const { return is_turned_ ? transposed(size) : size; }
  [[nodiscard]] BoardSize size_of(std::span<const int> rows, int cells) const {
    return as_asked({.cells = cells, .rows = static_cast<int>(rows.size()), .cols = rows.front()});
  }

  void count_losses() {
    const PositionSet& set = question_.set;
    const bool admits_losses = question_.grundy.value_or(0) == 0 && question_.winning_moves.value_or(0) == 0;
    if (set.sides.empty() && admits_losses && admits_all_shapes() && !has(GroupKey::kRows) &&
        !has(GroupKey::kCols)) {
      for (int cells = 0; const std::uint64_t losses : solver_.solve(CountQuery{.cells = set.cells}, budget_))
        share(0).tally.at({.size = {.cells = ++cells}}).p_positions += losses;
      return;
    }
    // A square is solved as one row fewer: rules/box_outcomes.hpp has the argument.
    const auto box = set.box();
    const bool is_halved = box && may_transpose() && sieved_box(*box) != *box;
    const auto add = [&](unsigned thread, std::span<const int> rows, bool is_mirrored) {
      Share& own = share(thread);
      if (!admits_losses || !own.shapes.admits(rows)) return;
      const BoardSize size = size_of(rows, std::reduce(rows.begin(), rows.end()));
      ++own.tally.at({.size = size}).p_positions;
      if (is_mirrored) ++own.tally.at({.size = transposed(size)}).p_positions;
    };
    const auto add_loss = [&](unsigned thread, const Rows& rows) {
      add(thread, shown_rows(set, rows), is_halved && rows.front() == box->cols);
    };
    solver_.solve(LossesQuery{.set = is_halved ? PositionSet{.sides = sides_of(sieved_box(*box))} : set,
                              .visit = add_loss,
                              .threads = budget_.threads()},
                  budget_);
    if (is_halved && solver_.is_solving()) add(0, to_rows(hook(box->rows, box->cols)), false);
    if (question_.options.outcome != Outcome::kP && (set.is_solid() || question_.options.up_to_transpose))
      solver_.note_per_position(kSecondsPerWalked / budget_.threads());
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
    const SetMeasures measures(solver_, question_, budget_);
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
    if (!options.outcome_only) {
      const std::vector<char> is_admitted = admitted_scores<std::uint16_t>(options);
      const auto add_run = [&](unsigned thread, std::uint64_t rank, std::span<const std::uint16_t> scores) {
        Share& own = share(thread);
        for (const std::uint16_t score : scores) {
          if (is_admitted[score] != 0 && rank > 0) add(own, rank, length_of(score));
          ++rank;
        }
      };
      solver_.solve(ScoresQuery{.set = question_.set, .known = options.known, .visit = add_run}, budget_);
    } else if (solver_.is_solving()) {
      for_each_rank([&](Share& own, std::uint64_t rank) { add(own, rank, std::nullopt); });
    }
    solver_.note_per_position((looks_at_shapes_ ? kSecondsPerWalked : kSecondsPerCounted) /
                              budget_.threads());
  }

  /// Null if the position's shape is left out.
  GroupCounts* group_of(Share& own, std::uint64_t rank, KeyValues values) {
    if (looks_at_shapes_) {
      if (!own.cursor) own.cursor.emplace(question_.set, index());
      const SetWalk& walk = own.cursor->at(rank);
      if (!own.shapes.admits(walk.shown())) return nullptr;
      values.size = size_of(walk.shown(), walk.cells());
    }
    return &own.tally.at(values);
  }

  template <typename Visit>
  void for_each_rank(const Visit& visit) {
    constexpr std::uint64_t kRanksAtOnce = 1 << 15;
    const std::uint64_t size = index().size();
    share_out(budget_, budget_.threads(), "counting", (size / kRanksAtOnce) + 1,
              [&](unsigned thread, std::uint64_t piece) {
                Share& own = share(thread);
                const std::uint64_t end = std::min(size, (piece + 1) * kRanksAtOnce);
                for (std::uint64_t rank = std::max<std::uint64_t>(1, piece * kRanksAtOnce); rank < end;
                     ++rank)
                  visit(own, rank);
              });
  }

  const SetIndex& index() {
    std::call_once(index_made_,
                   [&] { index_ = std::make_unique<SetIndex>(question_.set, budget_.for_worker()); });
    return *index_;
  }

  Solver& solver_;
  SetQuestion question_;
  std::span<const GroupKey> keys_;
  const Budget& budget_;
  bool is_turned_ = false;
  bool looks_at_shapes_ = has_size_keys() || !admits_all_shapes();
  std::vector<std::unique_ptr<Share>> shares_{budget_.threads()};
  double bytes_per_share_ = static_cast<double>(budget_.memory_bytes()) / (budget_.threads() + 1);
  std::once_flag index_made_;
  std::unique_ptr<SetIndex> index_;
};

}  // namespace

std::vector<CountedGroup> count_set(Solver& solver, SetQuestion question, std::span<const GroupKey> keys,
                                    const Budget& budget) {
  const auto has = [&](GroupKey key) { return std::ranges::count(keys, key) > 0; };
  question.options.outcome_only = !has(GroupKey::kLength) && !filters_on_length(question.options);
  question.shows_grundy = has(GroupKey::kGrundy);
  question.shows_winning_moves = has(GroupKey::kWinningMoves);
  question = question.prepared(budget);
  if (question.set.is_solid() && (has(GroupKey::kRows) || has(GroupKey::kCols)))
    throw InputError("--by rows and --by cols are for a box of two sides");
  const auto count = [&](const Budget& own) { return SetCounter(solver, question, keys, own).count(); };
  if (question.needs_measures() || !question.options.outcome_only)
    refuse_at_once(solver, "the count", budget, count);
  return count(budget);
}

}  // namespace chomp
