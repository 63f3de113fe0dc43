// A square of side n is solved as n-1 rows of n. What has n rows and fewer columns is the transpose of
// something there. What has n of both is the bare L, which lasts 2n-2 bites, or is won by leaving that L. No
// other win is quicker: one bite leaves an arm of n, and the loser can shorten such an arm by one cell in
// each round, since a reply in it would leave a P-position that the loser could have bitten to.
#include "questions/census/census.hpp"

#include <algorithm>
#include <memory>
#include <mutex>

#include "planner/costs.hpp"
#include "questions/sets/axes.hpp"
#include "questions/sets/set_index.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

/// The set as it is asked for, and as it is solved.
struct CensusSets {
  PositionSet asked;
  PositionSet solved;
  bool is_turned = false;
  bool is_halved = false;
};

Numbering numbering_by_rank(const PositionSet& set, const Budget& budget) {
  const auto index = std::make_shared<const SetIndex>(set, budget);
  return {.number_of = [index](const Rows& rows) { return index->rank(rows); },
          .rows_at =
              [index, levels = SetWalk(set).rows().size()](std::uint64_t rank) {
                Rows rows(levels);
                index->unrank(rank, rows);
                return rows;
              }};
}

/// Takes the runs of one stream.
class CensusTaker {
 public:
  CensusTaker(const CensusSets& sets, unsigned threads, const Budget& budget)
      : sets_(sets), budget_(budget), censuses_(threads, LengthCensus([this](std::uint64_t number) {
                                                  budget_.check();
                                                  const Rows rows = numbering_.rows_at(number);
                                                  return sets_.is_turned ? transposed_rows(rows) : rows;
                                                })) {}

  Census take(const Streamer& stream, const Known& known) {
    const CellTotals totals = stream({.run = std::bind_front(&CensusTaker::add, this),
                                      .renumber = [this](Numbering own) { numbering_ = std::move(own); }});
    LengthCensus whole = LengthCensus::sum(censuses_);
    if (sets_.is_halved) {
      const auto side = static_cast<int>(sets_.asked.sides[0]);
      const int bare_length = known.has_families() ? 0 : (2 * side) - 2;
      whole.add_unseen(bare_length, 1);
      whole.add_unseen(bare_length + 1,
                       Ranking(Rows(static_cast<std::size_t>(side) - 1, side - 1)).size() - 1);
      boards_.back() = bare_length + 1;
    }
    Census census = whole.result(sets_.asked);
    census.boards = std::move(boards_);
    for (const auto& [length, rank] : totals.longest)
      census.longest_by_cells.push_back(
          {.length = length, .examples = {Solid(to_position(numbering_.rows_at(rank)))}});
    return census;
  }

 private:
  using NumberAndIndex = std::pair<std::uint64_t, std::size_t>;

  /// By the first run, the engine has given its own numbers if it has any.
  void start() {
    if (!numbering_.rows_at) numbering_ = numbering_by_rank(sets_.solved, budget_.for_worker());
    const Cell& whole = sets_.asked.sides;
    if (whole.empty()) return;
    const Solid top = sets_.asked.whole();
    const Solid solved = sets_.solved.whole();
    // A solid's stacks, in order. Each is as high as the box if the box holds its base.
    const std::vector<Cell> bases =
        sets_.asked.is_solid() ? top.line_starts(top.axes() - 1, SIZE_MAX) : std::vector<Cell>();
    Cell sides(whole.size(), 1);
    do {
      Cell box = sides;
      if (sets_.is_turned || (sets_.is_halved && box[0] == whole[0])) std::swap(box[0], box[1]);
      if (box[0] <= solved.line_length(box, 0)) {
        Rows rows(bases.empty() ? static_cast<std::size_t>(box[0]) : 0, static_cast<int>(box.back()));
        for (const Cell& base : bases) rows.push_back(takes(base, box) ? static_cast<int>(box.back()) : 0);
        boards_by_number_.emplace_back(numbering_.number_of(rows), boards_.size());
      }
      boards_.push_back(Census::kNoBoard);
    } while (advance_within(sides, whole));
    std::ranges::sort(boards_by_number_);
    if (sets_.is_halved) first_mirrored_ = numbering_.number_of({static_cast<int>(whole[1])});
  }

  bool add(const Run& run) {
    std::call_once(has_started_, &CensusTaker::start, this);
    std::visit(
        [&](auto scores) {
          const std::uint64_t end = run.first + scores.size();
          const std::uint64_t first = std::max<std::uint64_t>(run.first, 1);
          if (first >= end) return;
          const std::uint64_t middle = std::clamp(first_mirrored_, first, end);
          censuses_[run.thread].add(first, scores.subspan(first - run.first, middle - first));
          censuses_[run.thread].add(middle, scores.subspan(middle - run.first), true);
          for (auto board = std::ranges::lower_bound(boards_by_number_, NumberAndIndex(run.first, 0));
               board != boards_by_number_.end() && board->first < end; ++board)
            boards_[board->second] = length_of(scores[board->first - run.first]);
        },
        run.scores);
    return true;
  }

  const CensusSets& sets_;
  const Budget& budget_;
  Numbering numbering_;
  std::once_flag has_started_;
  /// From here on each position stands for its transpose too.
  std::uint64_t first_mirrored_ = UINT64_MAX;
  std::vector<LengthCensus> censuses_;
  std::vector<int> boards_;
  std::vector<NumberAndIndex> boards_by_number_;
};

/// Asks for half of a large square, or else for the whole set lying flat.
class CensusRequests {
 public:
  CensusRequests(const PositionSet& set, const SharedKnown& known) {
    // In a smaller square, what has both arms could be among the examples.
    constexpr std::int64_t kSmallestHalved = 8;
    const auto add = [&](const PositionSet& solved, bool is_turned, bool is_halved) {
      ways_.emplace_back(CensusSets{set, solved, is_turned, is_halved},
                         Stream{.set = solved,
                                .value = Value::kLength,
                                .of = Stream::Of::kAll,
                                .order = Stream::Order::kAnyNumbers,
                                .known = known,
                                .name = is_halved ? solid_name(set.whole()) : ""});
    };
    if (const auto box = set.box(); box && box->rows == box->cols && box->rows >= kSmallestHalved &&
                                    !reaches_own_known(*known, Position::rectangle(*box)))
      add({.sides = {box->rows - 1, box->cols}}, false, true);
    const bool is_turned = set.sides.size() == 2 && set.sides[0] > set.sides[1];
    add(is_turned ? PositionSet::below(set.whole().along({1, 0})) : set, is_turned, false);
  }

  Offer<Census> operator()(const Engine& engine, const Terms& terms) const {
    for (const auto& way : ways_) {
      Offer<Streamer> offer = engine.offer(way.second, terms);
      if (!offer) continue;
      add_own_cost(offer->plan, way.first.asked, terms.budget);
      const unsigned threads = offer->plan.threads;
      return then(std::move(offer), [&way, threads, &budget = terms.budget](const Streamer& stream) {
        return CensusTaker(way.first, threads, budget).take(stream, *way.second.known);
      });
    }
    return {};
  }

 private:
  static void add_own_cost(Plan& plan, const PositionSet& set, const Budget& budget) {
    constexpr double kBytesPerBoard = 48;
    double boards = 1;
    for (const std::int64_t side : set.sides) boards *= static_cast<double>(side);
    Estimate& estimate = plan.estimate;
    estimate.seconds += estimate.positions * cost::block_lengths::kPositionInCensus / plan.threads;
    estimate.memory_bytes += (boards * kBytesPerBoard) + (plan.threads * LengthCensus::kBytes);
    if (!estimate.refusal)
      estimate.refusal = budget.refusal("the " + (plan.task.empty() ? "lengths" : plan.task), estimate);
    if (estimate.refusal) plan.work = Work::kOneOff;
  }

  std::vector<std::pair<CensusSets, Stream>> ways_;
};

}  // namespace

Planned<Census> plan_census(Solver& solver, const PositionSet& set, const SharedKnown& known,
                            const Budget& budget) {
  if (set.sides.empty()) return solver.plan(CensusRequests(set, known), budget);
  const std::vector<std::size_t> axes = axes_to_solve(set.sides, false, budget);
  return solver.plan(CensusRequests(without_short_sides(set), known), budget)
      .then([axes, all_axes = set.sides.size()](Census census) {
        const auto widen_examples = [&](Census::Group& group) {
          for (Solid& example : group.examples) example = widened(example, axes, all_axes);
        };
        widen_examples(census.longest);
        std::ranges::for_each(census.short_losses, widen_examples);
        return census;
      });
}

std::vector<BoxLengths::Board> best_boards(Box box, const Census& census) {
  std::vector<BoxLengths::Board> by_side(static_cast<std::size_t>(lying_flat(box).cols), {.length = -1});
  Cell sides{1, 1};
  // Of two boards that are each other's transpose, the flat one comes first.
  for (const int length : census.boards) {
    const Box flat = lying_flat(box_of(sides));
    BoxLengths::Board& best = by_side[static_cast<std::size_t>(flat.cols - 1)];
    if (length > best.length || (length == best.length && flat < lying_flat(best.box)))
      best = {.box = box_of(sides), .length = length};
    advance_within(sides, sides_of(box));
  }
  return by_side;
}

}  // namespace chomp
