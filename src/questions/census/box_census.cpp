// A square of side n is solved as n-1 rows of n. What has n rows and fewer columns is the transpose of
// something there. What has n of both is the bare L, which lasts 2n-2 bites, or is won by leaving that L. No
// other win is quicker: one bite leaves an arm of n, and the loser can shorten such an arm by one cell in
// each round, since a reply in it would leave a P-position that the loser could have bitten to.
#include "questions/census/box_census.hpp"

#include <algorithm>

#include "planner/box_answers.hpp"
#include "rules/box_outcomes.hpp"
#include "rules/known_losses.hpp"

namespace chomp {

Estimate with_census(Estimate solve, Box box, unsigned threads, const Budget& budget) {
  constexpr double kSecondsPerPosition = 2e-10;
  constexpr double kBytesPerBoard = 48;
  solve.seconds += solve.positions * kSecondsPerPosition / threads;
  solve.memory_bytes += (static_cast<double>(box.rows) * static_cast<double>(box.cols) * kBytesPerBoard) +
                        (threads * LengthCensus::kBytes);
  if (!solve.refusal) solve.refusal = budget.refusal("the lengths of " + name_of(lying_flat(box)), solve);
  return solve;
}

Box box_for_census(Box box, const Known& known) {
  // In a smaller square, what has both arms could be among the examples.
  constexpr std::int64_t kSmallestHalved = 8;
  const bool is_halved = box.rows == box.cols && box.rows >= kSmallestHalved &&
                         !reaches_own_known(known, Position::rectangle(box));
  return is_halved ? sieved_box(box) : lying_flat(box);
}

BoxCensus::BoxCensus(Box box, const Known& known, const Layout& layout, unsigned threads,
                     const Budget& budget)
    : box_(box),
      knows_families_(known.has_families()),
      is_halved_(std::ssize(layout.ranking().shape()) < lying_flat(box).rows),
      first_mirrored_(is_halved_ ? layout.before(0, static_cast<int>(box.cols)) : layout.size()),
      boards_(static_cast<std::size_t>(box.rows * box.cols)) {
  const bool turned = lying_flat(box) != box;
  const auto position_at = [&layout, turned, &budget](std::uint64_t slot) {
    budget.check();
    Rows rows(layout.ranking().levels());
    layout.unslot(slot, rows);
    return turned ? to_position(rows).transposed() : to_position(rows);
  };
  censuses_.assign(threads, LengthCensus(position_at));
  // The last board of a halved square is the square itself.
  const std::size_t solved_boards = boards_.size() - (is_halved_ ? 1 : 0);
  boards_by_slot_.reserve(solved_boards);
  for (Cell sides{1, 1}; boards_by_slot_.size() < solved_boards; advance_within(sides, sides_of(box))) {
    const Box board = box_of(sides);
    const Box solved = turned || (is_halved_ && board.rows == box.rows) ? transposed(board) : board;
    boards_by_slot_.emplace_back(layout.slot(to_rows(Position::rectangle(solved))), boards_by_slot_.size());
  }
  std::ranges::sort(boards_by_slot_);
}

template <typename Score>
void BoxCensus::add(unsigned thread, std::uint64_t first_slot, std::span<const Score> scores) {
  const std::uint64_t end = first_slot + scores.size();
  const std::uint64_t start = std::max<std::uint64_t>(first_slot, 1);  // The empty board is no position.
  if (start >= end) return;
  const std::uint64_t middle = std::clamp(first_mirrored_, start, end);
  censuses_[thread].add(start, scores.subspan(start - first_slot, middle - start));
  censuses_[thread].add(middle, scores.subspan(middle - first_slot), true);
  for (auto board = std::ranges::lower_bound(boards_by_slot_, SlotAndIndex(first_slot, 0));
       board != boards_by_slot_.end() && board->first < end; ++board)
    boards_[board->second] = length_of(scores[board->first - first_slot]);
}

template void BoxCensus::add(unsigned, std::uint64_t, std::span<const std::uint8_t>);
template void BoxCensus::add(unsigned, std::uint64_t, std::span<const std::uint16_t>);

BlockVisit BoxCensus::block_visit() {
  return [this](unsigned thread, const BlockScores& block) {
    block.with_scores([&](auto scores) { add(thread, block.start, scores); });
  };
}

Census BoxCensus::finish() {
  LengthCensus whole = LengthCensus::sum(censuses_);
  if (is_halved_) {
    const auto side = static_cast<int>(box_.rows);
    const int bare_length = knows_families_ ? 0 : (2 * side) - 2;
    whole.add_unseen(bare_length, 1);
    whole.add_unseen(bare_length + 1, Ranking(Rows(static_cast<std::size_t>(side) - 1, side - 1)).size() - 1);
    boards_.back() = bare_length + 1;
  }
  Census census = whole.result({.sides = sides_of(box_)});
  census.boards = std::move(boards_);
  return census;
}

}  // namespace chomp
