// The filters of a set that look at a position's shape alone, and so need no solve.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/row_pattern.hpp"
#include "rules/set_walk.hpp"

namespace chomp {

struct ShapeRules {
  std::optional<RowPattern> pattern;
  /// The same after any exchange of two axes.
  bool symmetric = false;
  /// The set that was asked for, where only the part of it that the pattern can reach is solved.
  std::optional<PositionSet> asked;
};

class ShapeFilter {
 public:
  /// With `up_to_transpose` it keeps, of a board and its transpose, the larger that is in the set. That and a
  /// pattern are not for solids.
  ShapeFilter(const PositionSet& set, ShapeRules rules, bool up_to_transpose);

  [[nodiscard]] bool admits_all() const { return !rules_.pattern && !rules_.symmetric && !up_to_transpose_; }
  /// Whether advance() passes most positions without a look at them.
  [[nodiscard]] bool can_skip() const { return rules_.pattern || (rules_.symmetric && bases_.empty()); }

  /// The rows are as a list shows them.
  [[nodiscard]] bool admits(std::span<const int> rows) const {
    return (!rules_.pattern || (rules_.pattern->matches(rows) && has_few_enough_cells(rows))) &&
           (!rules_.symmetric || is_symmetric(rows)) && (!up_to_transpose_ || stands_for_both(rows));
  }
  /// To the next position that it admits; false if there is none. It calls tick() at every step.
  template <typename Tick>
  bool advance(SetWalk& walk, const Tick& tick) const {
    for (bool has_more = walk.advance(); has_more;) {
      tick();
      const bool is_hopeless = can_skip() && !may_start(walk.shown(), walk.rows().size());
      if (!is_hopeless && admits(walk.shown())) return true;
      has_more = is_hopeless ? walk.skip_longer() : walk.advance();
    }
    return false;
  }

 private:
  [[nodiscard]] bool may_start(std::span<const int> rows, std::size_t most_rows) const;
  [[nodiscard]] bool has_few_enough_cells(std::span<const int> rows) const;
  [[nodiscard]] bool is_symmetric(std::span<const int> rows) const;
  [[nodiscard]] bool stands_for_both(std::span<const int> rows) const;
  [[nodiscard]] bool has_cell(std::span<const int> heights, Cell cell) const;

  ShapeRules rules_;
  bool up_to_transpose_;
  std::optional<Position> shape_;
  std::vector<Cell> bases_;  // Of a solid's stacks, if it has to be symmetric.
};

}  // namespace chomp
