#include "teach/ratings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "questions/solved_box.hpp"
#include "rules/geometry.hpp"
#include "teach/book.hpp"

namespace chomp {
namespace {

class Rater {
 public:
  Rater(SolvedBox& solved, const Budget& budget) : solved_(solved), budget_(budget) {}

  Rating rate(Box flat) {
    Rows rows(static_cast<std::size_t>(solved_.box().rows));
    std::fill_n(rows.begin(), flat.rows, flat.cols);
    Rating rating{.length = solved_.value(rows), .only_bites = count_only_bites(rows)};
    for (std::size_t skill = 0; skill < rating.chances.size() && rating.length > 0; ++skill)
      rating.chances.at(skill) = chance(static_cast<Skill>(skill), rows, true);
    return rating;
  }

 private:
  std::vector<int> bite_values(const Rows& rows) {
    budget_.check();
    std::vector<int> values(solved_.cells());
    solved_.bite_values(rows, values);
    return values;
  }

  /// Of bites that are equally good, best play takes the first.
  int count_only_bites(Rows rows) {
    int count = 0;
    for (int length = solved_.value(rows); length > 0; --length) {
      const std::vector<int> values = bite_values(rows);
      if (std::ranges::count_if(values, [](int left) { return left % 2 == 0; }) == 1) ++count;
      solved_.bite(rows, favoured_moves(Skill::kPerfect, values).front());
    }
    return count;
  }

  /// The mean over the moves that the side to move draws from. One slip loses, so the player is to move in
  /// N-positions alone, and the defender in P-positions.
  double chance(Skill skill, const Rows& rows, bool is_players_turn) {
    const std::uint64_t rank = solved_.ranking().rank(rows);
    if (rank == 1) return 1;
    auto& remembered = chances_[skill];
    if (const auto found = remembered.find(rank); found != remembered.end()) return found->second;
    const std::vector<int> values = bite_values(rows);
    const std::vector<std::size_t> moves = favoured_moves(is_players_turn ? skill : Skill::kPerfect, values);
    double sum = 0;
    for (const std::size_t move : moves) {
      if (is_players_turn && values[move] % 2 == 1) continue;
      Rows left = rows;
      solved_.bite(left, move);
      sum += chance(skill, left, !is_players_turn);
    }
    return remembered[rank] = sum / static_cast<double>(moves.size());
  }

  SolvedBox& solved_;
  const Budget& budget_;
  std::map<Skill, std::unordered_map<std::uint64_t, double>> chances_;
};

std::vector<Rating> rate_boards(Solver& solver, SolvedBox solved, Box box, bool with_books,
                                const Budget& budget) {
  Rater rater(solved, budget);
  const auto families = std::make_shared<const Known>(Known::families());
  std::map<Box, Rating> flat_ratings;
  std::vector<Rating> ratings;
  for (Box board{.rows = 1}; board.rows <= box.rows; ++board.rows) {
    for (board.cols = 1; board.cols <= box.cols; ++board.cols) {
      const auto [flat, is_new] = flat_ratings.try_emplace(lying_flat(board));
      if (is_new) flat->second = rater.rate(flat->first);
      if (is_new && with_books)
        flat->second.book =
            make_book(solver, Position::rectangle(flat->first), families, Search::kNone, budget).size();
      ratings.emplace_back(flat->second).board = board;
    }
  }
  return ratings;
}

}  // namespace

Planned<std::vector<Rating>> plan_ratings(Solver& solver, Box box, bool with_books, const Budget& budget) {
  // Up to here, no chance is too small for a double.
  constexpr double kMostCells = 256;
  if (static_cast<double>(box.rows) * static_cast<double>(box.cols) > kMostCells)
    throw LimitError(fmt::format("a box to rate may have 256 cells, and {}x{} has more", box.rows, box.cols));
  const Planned<SolvedBox> solve = SolvedBox::plan(solver, {.box = lying_flat(box)}, budget);
  Plans plans = solve.plans;
  if (with_books) {
    Estimate books = estimate_book(Position::rectangle(lying_flat(box)));
    books.refusal = budget.refusal("the books", books);
    plans.insert(plans.begin(), {.estimate = books, .work = Work::kExtra});
  }
  return {plans, [&solver, solve, plans, box, with_books, budget] {
            require_all(plans, "the ratings", budget);
            return rate_boards(solver, solve.run(), box, with_books, budget);
          }};
}

}  // namespace chomp
