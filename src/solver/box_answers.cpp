#include "solver/box_answers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>

#include "rules/box_outcomes.hpp"
#include "rules/geometry.hpp"
#include "rules/winning_bites.hpp"

namespace chomp {

std::string name_of(Box box) { return fmt::format("{}x{}", box.rows, box.cols); }

std::vector<Cell> openings_of_two_rows(const Cell& sides) {
  if (sides[0] == 2) return {sides};
  if (sides[1] > 1) return {{1, 2}};
  return {};
}

Openings openings_from(Box flat, std::uint64_t p_positions, const IsP& is_p, const Budget& budget) {
  const auto openings = std::make_shared<std::map<Cell, std::vector<Cell>>>();
  Cell sides{1, 1};
  do {
    budget.check();
    std::vector<Cell>& bites = (*openings)[sides];
    for_each_winning_bite(to_rows(Position::rectangle(box_of(sides))), is_p, [&](Level row, int length) {
      bites.push_back({static_cast<std::int64_t>(row) + 1, length + 1});
    });
  } while (advance_within(sides, sides_of(flat)));
  return {.positions = Ranking(to_rows(Position::rectangle(flat))).size() - 1,
          .p_positions = p_positions,
          .of = [openings](const Cell& board) { return openings->at(board); }};
}

Openings openings_by_symmetry(Box flat, const IsP& is_p, const std::function<std::uint64_t(int)>& count_p,
                              const Budget& budget) {
  const FlatBoxOutcomes outcomes(flat, is_p);
  return openings_from(
      flat, outcomes.p_positions(count_p), [&](std::span<const int> rows) { return outcomes.is_p(rows); },
      budget);
}

template <typename Score>
BoxCensus<Score>::BoxCensus(Box box, unsigned threads, const Budget& budget)
    : box_(box),
      ranking_(to_rows(Position::rectangle(lying_flat(box)))),
      boards_(static_cast<std::size_t>(box.rows * box.cols)) {
  const bool turned = lying_flat(box) != box;
  const auto position_at = [this, turned, &budget](std::uint64_t rank) {
    budget.check();
    Rows rows(ranking_.levels());
    ranking_.unrank(rank, rows);
    return turned ? to_position(rows).transposed() : to_position(rows);
  };
  censuses_.assign(threads, LengthCensus<Score>(position_at));
  boards_by_rank_.reserve(boards_.size());
  for (Cell sides{1, 1}; boards_by_rank_.size() < boards_.size(); advance_within(sides, sides_of(box))) {
    const Box flat = turned ? transposed(box_of(sides)) : box_of(sides);
    boards_by_rank_.emplace_back(ranking_.rank(to_rows(Position::rectangle(flat))), boards_by_rank_.size());
  }
  std::ranges::sort(boards_by_rank_);
}

template <typename Score>
void BoxCensus<Score>::add(unsigned thread, std::uint64_t first_rank, std::span<const Score> scores) {
  censuses_[thread].add(first_rank, scores);
  for (auto board = std::ranges::lower_bound(boards_by_rank_, RankAndIndex(first_rank, 0));
       board != boards_by_rank_.end() && board->first < first_rank + scores.size(); ++board)
    boards_[board->second] = length_of(scores[board->first - first_rank]);
}

template <typename Score>
Census BoxCensus<Score>::finish() {
  Census census = LengthCensus<Score>::sum(censuses_).result(box_);
  census.boards = std::move(boards_);
  return census;
}

template class BoxCensus<std::uint8_t>;
template class BoxCensus<std::uint16_t>;

}  // namespace chomp
