#include "engines/solid/diagonal/half.hpp"

#include <algorithm>

namespace chomp {

Half::Half(const CutParts& parts, std::size_t half, const Budget& budget)
    : states_(parts.halves[half], budget) {
  for (const Cell& cell : states_.cells()) {
    budget.check();
    const auto least =
        std::ranges::find_if(parts.diagonal, [&](const Cell& other) { return takes(cell, other); });
    taken_.emplace_back();
    if (least != parts.diagonal.end())
      taken_.back() = static_cast<std::size_t>(least - parts.diagonal.begin());
    needed_.push_back(cells_that(parts.diagonal, [&](const Cell& other) { return takes(other, cell); }));
    after_own_.push_back(states_.after(cell));
  }
  for (const Cell& cell : parts.diagonal) {
    budget.check();
    after_diagonal_.push_back(states_.after(cell));
  }
  for (const AxisTurn& turn : std::span(parts.turns).subspan(1)) {
    budget.check();
    const std::vector<std::size_t> cells = states_.images_of_cells(turn);
    StateMap& images = images_.emplace_back();
    for (StateId state = 0; state < states_.size(); ++state) images.push_back(states_.image(state, cells));
  }
}

CellSet Half::held_up_by(const CellSet& diagonal) const {
  CellSet cells;
  for (std::size_t cell = 0; cell < taken_.size(); ++cell) {
    if (const auto above = taken_[cell]; above && diagonal.has(*above)) cells.add(cell);
  }
  return cells;
}

std::vector<StateId> Half::states_beside(const CellSet& diagonal) const {
  const CellSet least = held_up_by(diagonal);
  CellSet most;
  for (std::size_t cell = 0; cell < needed_.size(); ++cell) {
    if (diagonal.holds(needed_[cell])) most.add(cell);
  }
  std::vector<StateId> states;
  for (StateId state = states_.state_of(least), last = states_.state_of(most); state <= last; ++state) {
    if (states_[state].holds(least) && most.holds(states_[state])) states.push_back(state);
  }
  states.shrink_to_fit();
  return states;
}

}  // namespace chomp
