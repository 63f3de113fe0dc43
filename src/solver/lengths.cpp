#include <algorithm>
#include <atomic>
#include <map>

#include "chomp/box.hpp"
#include "engines/block/known_lengths.hpp"
#include "engines/thin/line_sieve.hpp"
#include "rules/known_losses.hpp"
#include "runtime/team.hpp"
#include "solver/boards.hpp"
#include "solver/length_census.hpp"

namespace chomp {
namespace {

std::vector<BoxLengths::Board> best_boards(const std::vector<BoxLengths::Board>& boards) {
  // Of two boards that are each other's transpose, the flat one comes first.
  std::map<std::int64_t, BoxLengths::Board> by_side;
  for (const BoxLengths::Board& board : boards) {
    BoxLengths::Board& best = by_side.try_emplace(lying_flat(board.box).cols, board).first->second;
    const bool smaller = lying_flat(board.box) < lying_flat(best.box);
    if (board.length > best.length || (board.length == best.length && smaller)) best = board;
  }
  std::vector<BoxLengths::Board> best;
  best.reserve(by_side.size());
  for (const auto& [side, board] : by_side) best.push_back(board);
  return best;
}

/// Makes the reply from the scores of the box lying flat, which threads hand over in runs.
template <typename Score>
class BoxCensus {
 public:
  BoxCensus(Box box, unsigned threads) : box_(box), ranking_(to_rows(Position::rectangle(lying_flat(box)))) {
    const auto position_at = [this](std::uint64_t rank) {
      Rows rows(ranking_.levels());
      ranking_.unrank(rank, rows);
      return lying_flat(box_) != box_ ? to_position(rows).transposed() : to_position(rows);
    };
    censuses_.assign(threads, LengthCensus<Score>(position_at));
    for_each_board(box, [&](Box board, Box flat) {
      boards_by_rank_.emplace_back(ranking_.rank(to_rows(Position::rectangle(flat))), boards_.size());
      boards_.push_back({.box = board});
    });
    std::ranges::sort(boards_by_rank_);
  }

  void add(unsigned thread, std::uint64_t first_rank, std::span<const Score> scores) {
    censuses_[thread].add(first_rank, scores);
    for (auto board = std::ranges::lower_bound(boards_by_rank_, RankAndIndex(first_rank, 0));
         board != boards_by_rank_.end() && board->first < first_rank + scores.size(); ++board)
      boards_[board->second].length = length_of(scores[board->first - first_rank]);
  }

  BoxLengths finish() {
    BoxLengths result = LengthCensus<Score>::sum(censuses_).result(box_);
    result.boards = std::move(boards_);
    result.best_boards = best_boards(result.boards);
    return result;
  }

 private:
  using RankAndIndex = std::pair<std::uint64_t, std::size_t>;

  Box box_;
  Ranking ranking_;
  std::vector<LengthCensus<Score>> censuses_;
  std::vector<BoxLengths::Board> boards_;
  std::vector<RankAndIndex> boards_by_rank_;
};

template <typename Score>
BoxLengths lengths_from_table(Box box, std::span<const Score> scores, const Budget& budget) {
  constexpr std::uint64_t kChunk = std::uint64_t{1} << 22;
  const auto threads =
      static_cast<unsigned>(std::min<std::uint64_t>(budget.threads(), (scores.size() / kChunk) + 1));
  BoxCensus<Score> census(box, threads);
  std::atomic<unsigned> started = 0;
  std::atomic<std::uint64_t> taken = 1;  // The empty board is no position.
  Team::run(budget, threads, "counting lengths", scores.size() - 1, [&](Team& team) {
    const unsigned thread = started++;
    for (std::uint64_t start = taken.fetch_add(kChunk); start < scores.size();
         start = taken.fetch_add(kChunk)) {
      team.check();
      const auto chunk = scores.subspan(start, std::min(kChunk, scores.size() - start));
      census.add(thread, start, chunk);
      team.add_progress(chunk.size());
    }
  });
  return census.finish();
}

BoxLengths lengths_from_lines(Box box, const LinePlan& plan, const Known& known, const Budget& budget) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  BoxCensus<LineScore> census(box, plan.threads);
  sieve_lines(plan, known_below(known, to_position(plan.shape)),
              std::bind_front(&BoxCensus<LineScore>::add, &census), budget);
  return census.finish();
}

Estimate estimate_table(Box box, const Budget& budget) {
  constexpr double kSecondsToCountOne = 1e-9;
  const SievePlan plan = plan_lengths(Position::rectangle(lying_flat(box)), budget);
  Estimate estimate = plan.estimate;
  estimate.seconds += estimate.positions * kSecondsToCountOne / plan.threads;
  return estimate;
}

std::optional<LinePlan> plan_lines_if_better(Box box, const Budget& budget) {
  auto plan = plan_lines(lying_flat(box), budget);
  return plan && is_preferred(plan->estimate, estimate_table(box, budget)) ? plan : std::nullopt;
}

}  // namespace

Estimate estimate_lengths(Box box, const Context& context) {
  const Budget budget(context);
  const auto plan = plan_lines_if_better(box, budget);
  return plan ? plan->estimate : estimate_table(box, budget);
}

BoxLengths solve_lengths(Box box, const Known& known, const Context& context) {
  const Budget budget(context);
  if (const auto plan = plan_lines_if_better(box, budget))
    return lengths_from_lines(box, *plan, known, budget);
  const auto table = solve_known_lengths(Position::rectangle(lying_flat(box)), known, budget);
  return table->with_scores([&](auto scores) { return lengths_from_table(box, scores, budget); });
}

}  // namespace chomp
