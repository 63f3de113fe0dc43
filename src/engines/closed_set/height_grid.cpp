#include "engines/closed_set/height_grid.hpp"

namespace chomp {

HeightGrid::HeightGrid(const Stacks& stacks, int reach)
    : reach_(reach), strides_(stacks.bases.size()), beyond_(strides_.size()), before_(strides_.size()) {
  top_ = point_of(stacks.heights);
  std::size_t tails = 1;
  for (std::size_t stack = strides_.size(); stack-- > 1; tails *= slot(top_[stack]) + 1)
    strides_[stack] = tails;
  firsts_ = Pages(tails * sizeof(std::uint16_t));
  for (std::size_t near = 0; near < strides_.size(); ++near) {
    for (std::size_t far = near; far < strides_.size(); ++far) {
      if (!takes(stacks.bases[near], stacks.bases[far])) continue;
      beyond_[near].push_back(far);
      if (near > 0 && near < far) before_[far].push_back(near);
    }
  }
}

double HeightGrid::tails_of(const Stacks& stacks, int reach) {
  double tails = 1;
  for (const int height : std::span(stacks.heights).subspan(1))
    tails *= height == kEndless ? reach + 2 : height + 1;
  return tails;
}

Point HeightGrid::point_of(const Rows& heights) const {
  Point point{};
  for (std::size_t stack = 0; stack < stacks(); ++stack)
    point[stack] = static_cast<std::uint16_t>(heights[stack] == kEndless ? kEndlessPoint : heights[stack]);
  return point;
}

Rows HeightGrid::heights_of(const Point& point) const {
  Rows heights(point.begin(), point.begin() + static_cast<std::ptrdiff_t>(stacks()));
  std::ranges::replace(heights, kEndlessPoint, kEndless);
  return heights;
}

int HeightGrid::size_of(const Point& point) const {
  int size = 0;
  for (std::size_t stack = 1; stack < stacks(); ++stack) {
    if (is_free(stack) && point[stack] != kEndlessPoint) size = std::max<int>(size, point[stack]);
  }
  return size;
}

void HeightGrid::for_each_tail(std::size_t lines, int size,
                               const std::function<void(const Point&)>& visit) const {
  Point point{};
  fill_tails(point, 1, lines == 0 ? 0 : lines - 1, size, visit);
}

void HeightGrid::fill_tails(Point& point, std::size_t stack, std::size_t lines, int size,
                            const std::function<void(const Point&)>& visit) const {
  if (stack == stacks()) {
    point[0] = 1;
    point[0] = std::ranges::max(point);
    if (lines == 0) visit(point);
    return;
  }
  int highest = top_[stack];
  for (const std::size_t near : before_[stack]) highest = std::min<int>(highest, point[near]);
  for (int height = 0; height <= std::min(highest, is_free(stack) ? size : reach_); ++height) {
    point[stack] = static_cast<std::uint16_t>(height);
    fill_tails(point, stack + 1, lines, size, visit);
  }
  if (highest != kEndlessPoint || lines == 0) return;
  point[stack] = kEndlessPoint;
  fill_tails(point, stack + 1, lines - 1, size, visit);
}

}  // namespace chomp
