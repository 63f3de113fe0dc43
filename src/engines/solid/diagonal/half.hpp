#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "engines/solid/diagonal/part_states.hpp"

namespace chomp {

/// One half of a cut solid: its states, and what every bite and every turn makes of them.
class Half {
 public:
  Half(const CutParts& parts, std::size_t half, const Budget& budget);

  [[nodiscard]] const PartStates& states() const { return states_; }
  /// The least cell of the diagonal that a bite at this cell takes. The bite does to the diagonal, and to the
  /// other half, what a bite there does.
  [[nodiscard]] std::optional<std::size_t> diagonal_taken_by(std::size_t cell) const { return taken_[cell]; }
  /// The cells that lie below these of the diagonal, and so are there.
  [[nodiscard]] CellSet held_up_by(const CellSet& diagonal) const;
  /// Those that go with this state of the diagonal, in order.
  [[nodiscard]] std::vector<StateId> states_beside(const CellSet& diagonal) const;

  [[nodiscard]] const StateMap& after_own(std::size_t cell) const { return after_own_[cell]; }
  [[nodiscard]] const StateMap& after_diagonal(std::size_t cell) const { return after_diagonal_[cell]; }
  [[nodiscard]] StateId image(StateId state, std::size_t turn) const {
    return turn == 0 ? state : images_[turn - 1][state];
  }

 private:
  PartStates states_;
  std::vector<std::optional<std::size_t>> taken_;
  std::vector<CellSet> needed_;  // By cell: those of the diagonal below it.
  std::vector<StateMap> after_own_;
  std::vector<StateMap> after_diagonal_;
  std::vector<StateMap> images_;
};

}  // namespace chomp
