#include "engines/solid/diagonal/part_states.hpp"

#include <algorithm>
#include <utility>

namespace chomp {

PartStates::PartStates(std::vector<Cell> cells, const Budget& budget)
    : cells_(std::move(cells)), sets_(1), without_last_(1) {
  for (std::size_t last = 0; last < cells_.size(); ++last) {
    budget.check();
    const CellSet below = cells_that(std::span(cells_).first(last),
                                     [&](const Cell& cell) { return takes(cell, cells_[last]); });
    const std::size_t end = sets_.size();
    // A set that holds another is no smaller as a number.
    for (StateId state = state_of(below); state < end; ++state) {
      if (!sets_[state].holds(below)) continue;
      CellSet grown = sets_[state];
      grown.add(last);
      sets_.push_back(grown);
      without_last_.push_back(state);
    }
    ends_.push_back(sets_.size());
  }
}

StateId PartStates::state_of(const CellSet& set) const {
  return static_cast<StateId>(std::ranges::lower_bound(sets_, set) - sets_.begin());
}

StateMap PartStates::after(const Cell& bite) const {
  StateMap left(size());
  StateMap with_last(size());
  for (std::size_t last = 0, start = 1; last < cells_.size(); start = ends_[last++]) {
    const bool is_taken = takes(bite, cells_[last]);
    for (auto state = static_cast<StateId>(start); state < ends_[last]; ++state) {
      with_last[without_last_[state]] = state;
      const StateId rest = left[without_last_[state]];
      left[state] = is_taken ? rest : with_last[rest];
    }
  }
  return left;
}

std::vector<std::size_t> PartStates::images_of_cells(const AxisTurn& turn) const {
  std::vector<std::size_t> images;
  images.reserve(cells_.size());
  for (const Cell& cell : cells_)
    images.push_back(
        static_cast<std::size_t>(std::ranges::find(cells_, turned(cell, turn)) - cells_.begin()));
  return images;
}

StateId PartStates::image(StateId state, std::span<const std::size_t> images_of_cells) const {
  CellSet set;
  sets_[state].for_each([&](std::size_t cell) { set.add(images_of_cells[cell]); });
  return state_of(set);
}

}  // namespace chomp
