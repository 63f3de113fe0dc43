#include "rules/closed_set.hpp"

#include <algorithm>

namespace chomp {

std::optional<Stacks> Stacks::of(const Solid& solid) {
  if (std::ranges::count(solid.sides(), kOmega) != 1) return std::nullopt;
  const auto axis = std::ranges::find(solid.sides(), kOmega) - solid.sides().begin();
  Stacks stacks{.axis = static_cast<std::size_t>(axis)};
  stacks.bases = solid.line_starts(stacks.axis, kMost + 1);
  if (stacks.bases.size() > kMost) return std::nullopt;
  for (Cell& base : stacks.bases) {
    const std::int64_t height = solid.line_length(base, stacks.axis);
    if (height != kOmega && height > kTallest) return std::nullopt;
    stacks.heights.push_back(height == kOmega ? kEndless : static_cast<int>(height));
    base.erase(base.begin() + axis);
  }
  return stacks;
}

Cell Stacks::bite(StackCut cut) const {
  Cell cell = bases[cut.stack];
  cell.insert(cell.begin() + static_cast<std::ptrdiff_t>(axis), cut.height + 1);
  return cell;
}

StackCut Stacks::cut_by(Cell bite) const {
  const auto height = static_cast<int>(bite[axis] - 1);
  bite.erase(bite.begin() + static_cast<std::ptrdiff_t>(axis));
  return {.stack = static_cast<std::size_t>(std::ranges::find(bases, bite) - bases.begin()),
          .height = height};
}

Stacks Stacks::after(StackCut cut) const {
  Stacks left = *this;
  for (std::size_t stack = 0; stack < bases.size(); ++stack) {
    int& height = left.heights[stack];
    if (takes(bases[cut.stack], bases[stack]) && (height == kEndless || height > cut.height))
      height = cut.height;
  }
  return left;
}

Solid Stacks::solid() const {
  std::vector<Cell> corners;
  for (std::size_t stack = 0; stack < bases.size(); ++stack) {
    if (heights[stack] != kEndless) corners.push_back(bite({stack, heights[stack]}));
    for (std::size_t side = 0; side < bases[stack].size(); ++side) {
      Cell next = bases[stack];
      ++next[side];
      if (std::ranges::count(bases, next) > 0) continue;
      next.insert(next.begin() + static_cast<std::ptrdiff_t>(axis), 1);
      corners.push_back(std::move(next));
    }
  }
  return Solid(Cell(bases.front().size() + 1, kOmega), std::move(corners));
}

}  // namespace chomp
