// A position as r rows and c columns that cross in a full core, with no cell outside them:
//
//   c c c a a a a a     r = 2, c = 3
//   c c c a a           rows    8, 5
//   b b b               columns 5, 4, 3
//   b b
//   b
//
// A bite in an arm changes that arm alone. A bite in the core leaves the rows above it and the columns to its
// left, whole.
#pragma once

#include <cstddef>
#include <functional>

#include "chomp/position.hpp"
#include "rules/ranking.hpp"

namespace chomp {

struct Hook {
  Rows rows;     ///< None is shorter than the core is wide.
  Rows columns;  ///< None is shorter than the core is high.

  /// What a bite, other than the poison, leaves of a board.
  static Hook after(Box board, Bite bite);
  /// The position must lack the cell diagonally past a core of this size. Where it does not fill that core,
  /// the core loses rows and columns in pairs until it does.
  static Hook of(const Position& position, Box core);

  [[nodiscard]] Box core() const { return {.rows = std::ssize(rows), .cols = std::ssize(columns)}; }
  [[nodiscard]] Hook transposed() const { return {.rows = columns, .columns = rows}; }
  /// The first so many rows and columns.
  [[nodiscard]] Hook inner(std::size_t row_count, std::size_t column_count) const;
  /// The lengths of all its rows, with no zeros.
  [[nodiscard]] Rows all_rows() const;

  /// Calls visit(bite, what it leaves) for each bite, until that returns false. Returns whether it never did.
  bool for_each_bite(const std::function<bool(Bite, const Hook&)>& visit) const;  // NOLINT(*-nodiscard)
};

using HookIsP = std::function<bool(const Hook&)>;
using HookVisit = std::function<void(const Hook&)>;

}  // namespace chomp
