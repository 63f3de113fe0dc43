// A state of one part of a solid is what is left of that part: a set of its cells that holds, with each cell,
// all below it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/solid/diagonal/cell_set.hpp"
#include "engines/solid/diagonal/diagonal_cut.hpp"
#include "runtime/budget.hpp"

namespace chomp {

using StateId = std::uint32_t;
/// By state: what something makes of it.
using StateMap = std::vector<StateId>;

/// The cells of a list that pass a test.
template <typename Test>
CellSet cells_that(std::span<const Cell> cells, const Test& test) {
  CellSet set;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (test(cells[cell])) set.add(cell);
  }
  return set;
}

/// All the states, numbered in the order of their sets. So a bite leads to an earlier one.
class PartStates {
 public:
  /// Each cell comes after all below it.
  PartStates(std::vector<Cell> cells, const Budget& budget);

  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  [[nodiscard]] std::size_t size() const { return sets_.size(); }
  [[nodiscard]] const CellSet& operator[](StateId state) const { return sets_[state]; }
  [[nodiscard]] StateId state_of(const CellSet& set) const;

  /// What a bite leaves. It may lie outside the part.
  [[nodiscard]] StateMap after(const Cell& bite) const;
  /// By cell: where a turn takes it.
  [[nodiscard]] std::vector<std::size_t> images_of_cells(const AxisTurn& turn) const;
  [[nodiscard]] StateId image(StateId state, std::span<const std::size_t> images_of_cells) const;

 private:
  std::vector<Cell> cells_;
  std::vector<CellSet> sets_;
  StateMap without_last_;
  std::vector<std::size_t> ends_;  // By cell: the number of states with no later one.
};

}  // namespace chomp
