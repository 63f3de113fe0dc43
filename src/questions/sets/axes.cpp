#include "questions/sets/axes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>

#include "chomp/error.hpp"
#include "read/notation.hpp"
#include "rules/geometry.hpp"

namespace chomp {

std::vector<std::size_t> axes_to_solve(const Cell& sides, bool flat, const Budget& budget) {
  if (std::ranges::min(sides) < 1)
    throw InputError(fmt::format("there is no board: {} has no cells", fmt::join(sides, "x")));
  std::vector<std::size_t> axes = Solid(sides).long_axes(2);
  if (axes.size() > 2) return axes;
  if (flat && sides[axes[0]] > sides[axes[1]]) std::swap(axes[0], axes[1]);
  const Box box{.rows = sides[axes[0]], .cols = sides[axes[1]]};
  const std::int64_t rows = flat ? box.rows : lying_flat(box).rows;
  require_representable({.rows = rows, .cols = std::max(box.rows, box.cols)});
  budget.require("the box", {.memory_bytes = bytes_of_rows(rows)});
  return axes;
}

PositionSet without_short_sides(const PositionSet& set) {
  return set.sides.empty() ? set : PositionSet::below(set.whole().along(Solid(set.sides).long_axes(2)));
}

}  // namespace chomp
