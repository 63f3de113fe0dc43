#include "questions/census/shape_census.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "questions/census/length_census.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

class ShapeCensus {
 public:
  ShapeCensus(const PositionSet& set, const Position& flat, bool is_turned, unsigned threads)
      : ranking_(to_rows(flat)),
        boards_(static_cast<std::size_t>(set.sides[0] * set.sides[1]), Census::kNoBoard) {
    censuses_.assign(threads, LengthCensus([this, is_turned](std::uint64_t rank) {
                       Rows rows(ranking_.levels());
                       ranking_.unrank(rank, rows);
                       return is_turned ? to_position(rows).transposed() : to_position(rows);
                     }));
    for (int width = 1; width <= ranking_.cap(0); ++width) {
      std::uint64_t rank = 0;
      for (Level row = 0; width <= ranking_.cap(row); ++row) {
        const auto across = static_cast<std::size_t>(width - 1);
        const auto cols = static_cast<std::size_t>(set.sides[1]);
        board_at_[rank += ranking_.before(row, width)] =
            is_turned ? (across * cols) + row : (row * cols) + across;
      }
    }
  }

  void add(unsigned thread, std::uint64_t first_rank, std::span<const std::uint16_t> scores) {
    const std::size_t skipped = first_rank == 0 ? 1 : 0;  // The empty board is no position.
    censuses_[thread].add(first_rank + skipped, scores.subspan(skipped));
    for (auto board = board_at_.lower_bound(first_rank);
         board != board_at_.end() && board->first < first_rank + scores.size(); ++board)
      boards_[board->second] = length_of(scores[static_cast<std::size_t>(board->first - first_rank)]);
  }

  Census finish(const PositionSet& set) {
    Census census = LengthCensus::sum(censuses_).result(set);
    census.boards = std::move(boards_);
    return census;
  }

 private:
  Ranking ranking_;
  std::vector<LengthCensus> censuses_;
  std::vector<int> boards_;
  std::map<std::uint64_t, std::size_t> board_at_;  // By rank.
};

}  // namespace

Census census_of_shape(Solver& solver, const PositionSet& set, const Known& known, const Budget& budget) {
  const bool is_turned = set.sides[0] > set.sides[1];
  const Solid flat = is_turned ? set.whole().along({1, 0}) : set.whole();
  const PositionSet solved = PositionSet::below(flat);
  const unsigned threads = budget.threads();
  budget.hold("the census",
              (static_cast<double>(set.sides[0]) * static_cast<double>(set.sides[1]) * sizeof(int)) +
                  (threads * LengthCensus::kBytes));
  // It is made once a method has taken the set, which is then of a sane size.
  std::optional<ShapeCensus> census;
  std::once_flag is_made;
  const auto add = [&](unsigned thread, std::uint64_t first_rank, std::span<const std::uint16_t> scores) {
    std::call_once(is_made, [&] { census.emplace(set, flat.position(), is_turned, threads); });
    census->add(thread, first_rank, scores);
  };
  solver.solve(ScoresQuery{.set = solved, .known = known, .visit = add}, budget);
  return census ? census->finish(set) : Census();
}

}  // namespace chomp
