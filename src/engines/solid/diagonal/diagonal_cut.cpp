#include "engines/solid/diagonal/diagonal_cut.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engines/solid/diagonal/cell_set.hpp"
#include "rules/solid_count.hpp"

namespace chomp {
namespace {

std::vector<AxisTurn> turns_of(const Solid& solid, AxisTurn turn, DiagonalCut cut) {
  constexpr std::size_t kMostTurnedAxes = 6;
  std::vector<std::size_t> axes = turn;
  std::erase_if(axes, [&](std::size_t axis) { return axis == cut.x || axis == cut.y; });
  if (axes.size() > kMostTurnedAxes) return {turn};
  std::vector<AxisTurn> turns;
  std::vector<std::size_t> order = axes;
  do {
    for (std::size_t place = 0; place < axes.size(); ++place) turn[axes[place]] = order[place];
    if (solid.along(turn) == solid) turns.push_back(turn);
  } while (std::ranges::next_permutation(order).found);
  return turns;
}

}  // namespace

Cell turned(const Cell& cell, const AxisTurn& turn) {
  Cell image;
  for (const std::size_t axis : turn) image.push_back(cell[axis]);
  return image;
}

std::optional<CutParts> CutParts::of(const Solid& solid, DiagonalCut cut) {
  auto cells = solid.legal_bites(3 * CellSet::kMostCells);
  if (!cells) return std::nullopt;
  cells->emplace_back(solid.axes(), 1);
  sort_by_layers(*cells);
  CutParts parts;
  for (Cell& cell : *cells) {
    const std::int64_t side = cell[cut.x] - cell[cut.y] - cut.offset;
    std::vector<Cell>& part = side == 0 ? parts.diagonal : parts.halves[side > 0 ? kRowHalf : kColumnHalf];
    if (part.size() == CellSet::kMostCells) return std::nullopt;
    part.push_back(std::move(cell));
  }
  AxisTurn turn(solid.axes());
  std::iota(turn.begin(), turn.end(), 0);
  parts.turns = turns_of(solid, turn, cut);
  std::swap(turn[cut.x], turn[cut.y]);
  parts.is_mirrored = cut.offset == 0 && solid.is_symmetric_in(cut.x, cut.y);
  if (parts.is_mirrored)
    std::ranges::transform(parts.halves[kRowHalf], parts.halves[kColumnHalf].begin(),
                           [&](const Cell& cell) { return turned(cell, turn); });
  return parts;
}

}  // namespace chomp
