// A part-eaten box of any dimension, whose sides may be infinite.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "chomp/position.hpp"
#include "rules/computed.hpp"

namespace chomp {

/// A coordinate for each axis, counted from 1.
using Cell = std::vector<std::int64_t>;
/// The length of an infinite side. It is only ever compared, and never computed with.
inline constexpr std::int64_t kOmega = std::numeric_limits<std::int64_t>::max();

/// Whether a bite at the first cell takes the second.
bool takes(const Cell& at, const Cell& cell);
/// The cell so far along an axis from a base.
Cell cell_along(Cell base, std::size_t axis, std::int64_t coordinate);

/// Equal sets of cells have equal sides and corners.
class Solid {
 public:
  /// The corners are cells that are eaten, with all that a bite there takes. None may be the poison.
  explicit Solid(Cell sides, std::vector<Cell> corners = {});
  explicit Solid(const Position& position);

  [[nodiscard]] const Cell& sides() const { return sides_; }
  /// The least of the eaten cells within the sides, in order.
  [[nodiscard]] const std::vector<Cell>& corners() const { return corners_; }
  [[nodiscard]] std::size_t axes() const { return sides_.size(); }
  [[nodiscard]] bool is_finite() const;

  /// The cells in the line through this one along an axis. Its own coordinate on that axis is ignored.
  [[nodiscard]] std::int64_t line_length(const Cell& cell, std::size_t axis) const;
  /// Whether the cell is there, and is not the poison.
  [[nodiscard]] bool allows(const Cell& bite) const;
  [[nodiscard]] Solid after(const Cell& bite) const;
  /// With these axes alone, in this order. The sides along the others must be 1.
  [[nodiscard]] Solid along(const std::vector<std::size_t>& axes) const;
  /// Whether to exchange two axes leaves it as it is.
  [[nodiscard]] bool is_symmetric_in(std::size_t axis, std::size_t other) const;
  /// Those whose side passes 1, and then others until there are `least`.
  [[nodiscard]] std::vector<std::size_t> long_axes(std::size_t least) const;

  /// The first cell of each line along an axis, in order, but no more than `most`.
  [[nodiscard]] std::vector<Cell> line_starts(std::size_t axis, std::size_t most) const;
  /// In order; nothing if there are more than `most`.
  [[nodiscard]] Computed<std::vector<Cell>> legal_bites(std::size_t most) const;
  /// For a finite solid of two axes. Throws LimitError if no Position is so large.
  [[nodiscard]] Position position() const;

  friend bool operator==(const Solid&, const Solid&) = default;

 private:
  Cell sides_;
  std::vector<Cell> corners_;
};

inline Cell cell_of(Bite bite) { return {bite.row, bite.column}; }
inline Cell sides_of(Box box) { return {box.rows, box.cols}; }
// These two are for two axes.
inline Bite bite_of(const Cell& cell) { return {.row = cell[0], .column = cell[1]}; }
inline Box box_of(const Cell& sides) { return {.rows = sides[0], .cols = sides[1]}; }

/// Steps to the next cell of a box, in lexicographic order; false after the last.
bool advance_within(Cell& cell, const Cell& sides);

/// What is left of a solid if its stacks along the last axis are so high, in order. Only a board's span may
/// end early.
Solid solid_of_heights(const Solid& whole, std::span<const int> heights);

/// "3x3x20", "2xω" or "a part of 3x3x3".
std::string solid_name(const Solid& solid);

/// Undoes Solid::along().
Cell widened(const Cell& cell, const std::vector<std::size_t>& axes, std::size_t all_axes);
Solid widened(const Solid& solid, const std::vector<std::size_t>& axes, std::size_t all_axes);

}  // namespace chomp
