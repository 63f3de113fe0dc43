#pragma once

#include <span>
#include <vector>

#include "chomp/context.hpp"
#include "chomp/position.hpp"

namespace chomp {

/// P-positions that count as lost in 0, as do their transposes. They change lengths, never outcomes.
class Known {
 public:
  /// The L with equal arms, [a, a-1] and [a, a-2, 2].
  static Known families();

  /// Solves the positions, and adds them if all are P. Throws InputError if one is N, and LimitError if one
  /// cannot be solved.
  void add(std::span<const Position> positions, const Context& context = {});

  [[nodiscard]] bool has_families() const { return has_families_; }
  /// What add() has added, with the transposes, in rising order.
  [[nodiscard]] const std::vector<Position>& positions() const { return positions_; }

 private:
  bool has_families_ = false;
  std::vector<Position> positions_;
};

}  // namespace chomp
