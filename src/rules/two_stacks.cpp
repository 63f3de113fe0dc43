#include "rules/two_stacks.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "chomp/error.hpp"
#include "rules/closed_set.hpp"

namespace chomp {
namespace {

/// The first cell of each infinite line along an axis, in order, but no more than `most`.
std::vector<Cell> starts_of_infinite_lines(const Solid& solid, std::size_t axis, std::size_t most) {
  if (solid.sides()[axis] != kOmega) return {};
  // Far along the axis, every corner has taken its toll.
  Cell sides = solid.sides();
  sides[axis] = 1;
  std::vector<Cell> corners = solid.corners();
  for (Cell& corner : corners) corner[axis] = 1;
  return Solid(std::move(sides), std::move(corners)).line_starts(axis, most);
}

}  // namespace

std::size_t count_infinite_lines(const Solid& solid, std::size_t most) {
  std::size_t lines = 0;
  for (std::size_t axis = 0; axis < solid.axes(); ++axis)
    lines += starts_of_infinite_lines(solid, axis, most - lines).size();
  return lines;
}

std::optional<TwoStacks> TwoStacks::of(const Solid& solid, std::size_t most_fixed) {
  if (std::ranges::count(solid.sides(), kOmega) != 1) return std::nullopt;
  TwoStacks stacks{
      .axis = static_cast<std::size_t>(std::ranges::find(solid.sides(), kOmega) - solid.sides().begin())};
  stacks.bases = starts_of_infinite_lines(solid, stacks.axis, kFree + 1);
  if (stacks.bases.size() != kFree) return std::nullopt;
  std::uint64_t cells = 0;
  for (Cell& start : solid.line_starts(stacks.axis, most_fixed + kFree + 1)) {
    const std::int64_t height = solid.line_length(start, stacks.axis);
    if (height == kOmega) continue;
    cells += static_cast<std::uint64_t>(height);
    if (cells > most_fixed)
      throw LimitError("the finite stacks have over " + std::to_string(most_fixed) +
                       " cells, too many for a family");
    stacks.bases.push_back(std::move(start));
    stacks.fixed.push_back(static_cast<int>(height));
  }
  for (Cell& base : stacks.bases) base.erase(base.begin() + static_cast<std::ptrdiff_t>(stacks.axis));
  return stacks;
}

Rows TwoStacks::after(Rows part, std::size_t stack, int height) const {
  for (std::size_t other = 0; other < part.size(); ++other) {
    if (part[other] > height && takes(bases[stack], bases[kFree + other])) part[other] = height;
  }
  return part;
}

int TwoStacks::least_height(const Rows& part, std::size_t stack) const {
  int least = stack == 0 ? 1 : 0;
  for (std::size_t other = 0; other < part.size(); ++other) {
    if (part[other] > least && takes(bases[stack], bases[kFree + other])) least = part[other];
  }
  return least;
}

std::vector<Rows> TwoStacks::parts(const std::function<void()>& tick) const {
  std::vector<Rows> all;
  Rows part(fixed.size());
  const auto can_grow = [&](std::size_t stack) {
    bool has_room = part[stack] < fixed[stack];
    for (std::size_t earlier = 0; has_room && earlier < stack; ++earlier)
      has_room = part[earlier] > part[stack] || !takes(bases[kFree + earlier], bases[kFree + stack]);
    return has_room;
  };
  for (;; tick()) {
    all.push_back(part);
    std::size_t end = part.size();
    while (end > 0 && !can_grow(end - 1)) part[--end] = 0;
    if (end == 0) return all;
    ++part[end - 1];
  }
}

Cell TwoStacks::bite(std::size_t stack, int height) const {
  Cell cell = bases[stack];
  cell.insert(cell.begin() + static_cast<std::ptrdiff_t>(axis), height + 1);
  return cell;
}

Solid TwoStacks::solid() const {
  Stacks all{.axis = axis, .bases = bases, .heights = Rows(kFree, kEndless)};
  all.heights.insert(all.heights.end(), fixed.begin(), fixed.end());
  return all.solid();
}

}  // namespace chomp
