#include "rules/solid.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "rules/geometry.hpp"

namespace chomp {

bool takes(const Cell& at, const Cell& cell) { return std::ranges::equal(at, cell, std::less_equal{}); }

Cell cell_along(Cell base, std::size_t axis, std::int64_t coordinate) {
  base[axis] = coordinate;
  return base;
}

Solid::Solid(Cell sides, std::vector<Cell> corners) : sides_(std::move(sides)) {
  for (const Cell& corner : corners) {
    // A corner on an axis shortens that side.
    if (std::ranges::count(corner, 1) + 1 != std::ssize(corner)) continue;
    const auto axis = static_cast<std::size_t>(std::ranges::max_element(corner) - corner.begin());
    sides_[axis] = std::min(sides_[axis], corner[axis] - 1);
  }
  std::ranges::sort(corners);
  for (Cell& corner : corners) {
    const auto takes_it = [&](const Cell& kept) { return takes(kept, corner); };
    if (takes(corner, sides_) && std::ranges::none_of(corners_, takes_it))
      corners_.push_back(std::move(corner));
  }
}

Solid::Solid(const Position& position) : sides_{position.rows(), position.cols()} {
  for (std::int64_t row = 1;
       (row = column_height(position, row_length(position, row)) + 1) <= position.rows();)
    corners_.push_back({row, row_length(position, row) + 1});
}

bool Solid::is_finite() const { return std::ranges::count(sides_, kOmega) == 0; }

std::int64_t Solid::line_length(const Cell& cell, std::size_t axis) const {
  const Cell far = cell_along(cell, axis, sides_[axis]);
  if (!takes(far, sides_)) return 0;
  std::int64_t length = sides_[axis];
  for (const Cell& corner : corners_) {
    if (takes(corner, far)) length = std::min(length, corner[axis] - 1);
  }
  return length;
}

bool Solid::allows(const Cell& bite) const {
  return bite.size() == axes() && std::ranges::min(bite) >= 1 && std::ranges::max(bite) > 1 &&
         bite[0] <= line_length(bite, 0);
}

Solid Solid::after(const Cell& bite) const {
  const auto takes_bite = [&](const Cell& corner) { return takes(corner, bite); };
  if (!takes(bite, sides_) || std::ranges::any_of(corners_, takes_bite)) return *this;
  Solid left(sides_, {bite});
  std::ranges::copy_if(corners_, std::back_inserter(left.corners_),
                       [&](const Cell& corner) { return !takes(bite, corner); });
  std::ranges::sort(left.corners_);
  return left;
}

Solid Solid::along(const std::vector<std::size_t>& axes) const {
  const auto narrowed = [&](const Cell& cell) {
    Cell kept;
    for (const std::size_t axis : axes) kept.push_back(axis < cell.size() ? cell[axis] : 1);
    return kept;
  };
  Solid turned(narrowed(sides_));
  std::ranges::transform(corners_, std::back_inserter(turned.corners_), narrowed);
  std::ranges::sort(turned.corners_);
  return turned;
}

bool Solid::is_symmetric_in(std::size_t axis, std::size_t other) const {
  std::vector<std::size_t> order(axes());
  std::iota(order.begin(), order.end(), 0);
  std::swap(order[axis], order[other]);
  return along(order) == *this;
}

std::vector<std::size_t> Solid::long_axes(std::size_t least) const {
  std::vector<std::size_t> found;
  for (std::size_t axis = 0; axis < axes(); ++axis) {
    if (sides_[axis] > 1) found.push_back(axis);
  }
  for (std::size_t axis = 0; found.size() < least; ++axis) {
    if (axis >= axes() || sides_[axis] == 1) found.push_back(axis);
  }
  std::ranges::sort(found);
  return found;
}

std::vector<Cell> Solid::line_starts(std::size_t axis, std::size_t most) const {
  std::vector<Cell> starts;
  Cell cell(axes(), 1);
  const auto advance = [&] {
    for (std::size_t other = axes(); other-- > 0;) {
      if (other == axis) continue;
      ++cell[other];
      if (line_length(cell, axis) > 0) return true;
      cell[other] = 1;
    }
    return false;
  };
  for (bool more = true; more && starts.size() < most; more = advance()) starts.push_back(cell);
  return starts;
}

Computed<std::vector<Cell>> Solid::legal_bites(std::size_t most) const {
  std::vector<Cell> cells;
  for (Cell cell : line_starts(axes() - 1, most + 2)) {
    const std::int64_t length = line_length(cell, axes() - 1);
    if (static_cast<std::size_t>(length) > most + 1 - cells.size()) return std::nullopt;
    for (; cell.back() <= length; ++cell.back()) cells.push_back(cell);
  }
  cells.erase(cells.begin());
  return cells;
}

Position Solid::position() const {
  require_representable({.rows = sides_[0], .cols = sides_[1]});
  std::vector<std::int64_t> rows;
  std::int64_t length = sides_[1];
  for (const Cell& corner : corners_) {
    rows.resize(static_cast<std::size_t>(corner[0] - 1), length);
    length = corner[1] - 1;
  }
  rows.resize(static_cast<std::size_t>(sides_[0]), length);
  return Position(std::move(rows));
}

bool advance_within(Cell& cell, const Cell& sides) {
  for (std::size_t axis = cell.size(); axis-- > 0; cell[axis] = 1) {
    if (++cell[axis] <= sides[axis]) return true;
  }
  return false;
}

Solid solid_of_heights(const Solid& whole, std::span<const int> heights) {
  std::vector<Cell> corners = whole.line_starts(whole.axes() - 1, heights.size() + 1);
  for (std::size_t stack = 0; stack < std::min(corners.size(), heights.size()); ++stack)
    corners[stack].back() += heights[stack];
  corners.insert(corners.end(), whole.corners().begin(), whole.corners().end());
  return Solid(whole.sides(), std::move(corners));
}

std::string solid_name(const Solid& solid) {
  std::string name;
  for (const std::int64_t side : solid.sides())
    name.append(name.empty() ? "" : "x").append(side == kOmega ? "ω" : std::to_string(side));
  return solid.corners().empty() ? name : "a part of " + name;
}

Cell widened(const Cell& cell, const std::vector<std::size_t>& axes, std::size_t all_axes) {
  Cell whole(all_axes, 1);
  for (std::size_t index = 0; index < axes.size(); ++index) {
    if (axes[index] < all_axes) whole[axes[index]] = cell[index];
  }
  return whole;
}

Solid widened(const Solid& solid, const std::vector<std::size_t>& axes, std::size_t all_axes) {
  std::vector<std::size_t> inverse(all_axes, solid.axes());
  for (std::size_t index = 0; index < axes.size(); ++index) inverse[axes[index]] = index;
  return solid.along(inverse);
}

}  // namespace chomp
