// A diagonal plane cuts a solid into three parts: the cells in the plane, and a half on either side.
//
//   D c c c       D  the diagonal
//   r D c c       r  the half whose states are the rows of a block
//   r r D c       c  the half whose states are its columns
//
// Between a cell of one half and a further one of the other there is always a cell of the diagonal. So once
// the diagonal is fixed, any state of the one half goes with any of the other, and the positions are a
// matrix.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/solid.hpp"

namespace chomp {

/// The plane of the cells with cell[x] - cell[y] = offset. Those with more are the half of the rows.
struct DiagonalCut {
  std::size_t x = 0;
  std::size_t y = 1;
  std::int64_t offset = 0;
};

inline constexpr std::size_t kRowHalf = 0;
inline constexpr std::size_t kColumnHalf = 1;

/// A symmetry of the solid that keeps the axes of the cut, as the order in which it takes the axes.
using AxisTurn = std::vector<std::size_t>;
Cell turned(const Cell& cell, const AxisTurn& turn);

struct CutParts {
  /// Nothing if a part has more cells than a CellSet holds.
  static std::optional<CutParts> of(const Solid& solid, DiagonalCut cut);
  [[nodiscard]] std::size_t cells() const { return diagonal.size() + halves[0].size() + halves[1].size(); }

  // In each list, a cell comes after all below it.
  std::vector<Cell> diagonal;
  std::array<std::vector<Cell>, 2> halves;
  /// Whether the solid is its own mirror image in the plane. The halves then match cell for cell.
  bool is_mirrored = false;
  /// The first changes nothing.
  std::vector<AxisTurn> turns;
};

}  // namespace chomp
