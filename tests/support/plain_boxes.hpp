#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "boards.hpp"
#include "engines/reference/poset_solver.hpp"
#include "planner/game_analysis.hpp"

namespace chomp::testing {

using reference::PosetSolver;

inline bool is_at_most(const Cell& low, const Cell& high) {
  return std::ranges::equal(low, high, std::less_equal{});
}

/// Some boxes side by side as one poset, with no help from Solid. Each cell starts with its part's number.
class PlainBoxes {
 public:
  struct Part {
    Cell sides;
    std::vector<Cell> bites;
  };

  explicit PlainBoxes(const std::vector<Part>& parts) {
    for (std::int64_t number = 1; const Part& part : parts) add_cells(part, {}, number++);
    whole_.assign(cells_.size(), true);
    solver_ = std::make_unique<PosetSolver>(cells_.size(), [&](std::size_t low, std::size_t high) {
      return cells_[low][0] == cells_[high][0] && is_at_most(cells_[low], cells_[high]);
    });
  }

  /// What the move leaves has these values.
  bool agrees(const GameMove& move, bool names_part) {
    Cell cell = move.cell;
    if (!names_part) cell.insert(cell.begin(), 1);
    const auto found = std::ranges::find(cells_, cell);
    if (found == cells_.end()) return false;
    const PosetSolver::State left = solver_->after(whole(), static_cast<std::size_t>(found - cells_.begin()));
    return move.grundy == solver_->grundy(left) && (move.outcome == Outcome::kP) == (move.grundy == 0) &&
           (!move.length || move.length == solver_->length(left));
  }
  /// For a bite in the first part.
  int length_after(Cell bite) {
    bite.insert(bite.begin(), 1);
    return solver().length(
        solver().after(whole_, static_cast<std::size_t>(std::ranges::find(cells_, bite) - cells_.begin())));
  }
  /// Of the first part, once these bites are taken too.
  std::vector<Cell> wins_after(const std::vector<Cell>& bites) {
    PosetSolver::State left = whole_;
    const auto own = [&](std::size_t cell) { return Cell(cells_[cell].begin() + 1, cells_[cell].end()); };
    for (std::size_t cell = 0; cell < left.size(); ++cell)
      left[cell] = std::ranges::none_of(bites, [&](const Cell& bite) { return is_at_most(bite, own(cell)); });
    std::vector<Cell> wins;
    for (std::size_t cell = 0; cell < left.size(); ++cell) {
      if (left[cell] && solver_->grundy(solver_->after(left, cell)) == 0) wins.push_back(own(cell));
    }
    return wins;
  }
  [[nodiscard]] const PosetSolver::State& whole() const { return whole_; }
  [[nodiscard]] PosetSolver& solver() const { return *solver_; }

 private:
  void add_cells(const Part& part, Cell cell, std::int64_t number) {
    if (cell.size() < part.sides.size()) {
      for (cell.push_back(1); cell.back() <= part.sides[cell.size() - 1]; ++cell.back())
        add_cells(part, cell, number);
      return;
    }
    if (std::ranges::max(cell) == 1 ||
        std::ranges::any_of(part.bites, [&](const Cell& bite) { return is_at_most(bite, cell); }))
      return;
    cell.insert(cell.begin(), number);
    cells_.push_back(std::move(cell));
  }

  std::vector<Cell> cells_;
  PosetSolver::State whole_;
  std::unique_ptr<PosetSolver> solver_;
};

inline PlainBoxes::Part any_part(int most_cells) {
  PlainBoxes::Part part;
  for (int axes = any_in(2, 4); axes > 0; --axes) {
    const int side = any_in(std::min(any_in(1, 2), most_cells), std::min(most_cells, 5));
    part.sides.push_back(side);
    most_cells /= side;
  }
  for (int bites = any_in(0, 2); bites > 0; --bites) {
    Cell bite;
    for (const std::int64_t side : part.sides) bite.push_back(any_in(1, static_cast<int>(side)));
    if (std::ranges::max(bite) > 1) part.bites.push_back(bite);
  }
  return part;
}

}  // namespace chomp::testing
