// The lengths within a solid, which are kept for its P-positions alone.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "engines/solid/diagonal/diagonal_plan.hpp"
#include "engines/solid/diagonal/loss_matrix.hpp"
#include "planner/sink.hpp"

namespace chomp {

class DiagonalLengths {
 public:
  /// Finds the P-positions.
  DiagonalLengths(const DiagonalPlan& plan, const Budget& budget);
  /// Finds their lengths. The sink may be null. If not, it gets every position, under the numbers below.
  void score(const DiagonalPlan& plan, const Sink* sink, const Budget& budget);

  /// For a position within the solid: each bite, and the length that it leaves.
  [[nodiscard]] std::vector<std::pair<Cell, int>> bites_of(const Solid& position) const;
  [[nodiscard]] std::uint64_t bytes() const;

  /// Where a stream has a position. It has each state of the diagonal in turn, as the bands of its block. A
  /// mirrored block's bands come twice, the second time for the mirror images.
  [[nodiscard]] std::uint64_t number_of(const Solid& position) const;
  /// The cells that the position with this number lacks.
  [[nodiscard]] std::vector<Cell> eaten_at(std::uint64_t number) const;

 private:
  /// 0 if it is no P-position.
  [[nodiscard]] std::uint8_t score_of_loss(const BlockAtlas::Place& place) const;
  void pass_on(const LossMatrix& matrix, const Run& start, const std::uint8_t* scores,
               const Sink& sink) const;

  BlockAtlas atlas_;
  std::vector<LossMatrix> matrices_;
  std::vector<std::uint64_t> first_numbers_;  // By state of the diagonal.
  std::vector<std::vector<StateId>> copies_;  // By block: the states that it stands for.
};

}  // namespace chomp
