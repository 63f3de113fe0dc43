#include "planner/box_answers.hpp"

#include <fmt/format.h>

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

}  // namespace chomp
