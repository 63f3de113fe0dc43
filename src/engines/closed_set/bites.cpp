#include "engines/closed_set/bites.hpp"

namespace chomp {

Horizons::Horizons(const Stacks& stacks, int reach) {
  const int fixed = std::max(0, std::ranges::max(stacks.heights));
  const int room = reach - fixed;
  small = fixed + (room / 5);
  infinite = fixed + (room * 3 / 8);
  bites = fixed + (room / 2);
  longest_step = std::max(2, room / 12);
}

bool GridBites::all_cuts(const Point& point, StackCut lowest, const PointTest& test) const {
  if (std::ranges::count(grid_.after(point, lowest), kEndlessPoint) == 1) return true;
  const int own = point[lowest.stack];
  // High cuts are the likeliest to have no reply.
  for (int height = own == kEndlessPoint ? highest_cut_ : own - 1; height >= lowest.height; --height) {
    if (!test(grid_.after(point, {lowest.stack, height}))) return false;
  }
  return true;
}

bool GridBites::all(const Point& point, const PointTest& test) const {
  for (std::size_t stack = grid_.stacks(); stack-- > 0;) {
    if (!all_cuts(point, {stack, stack == 0 ? 1 : 0}, test)) return false;
  }
  return true;
}

bool GridBites::all_that_spare(const Point& point, std::size_t top, const PointTest& test) const {
  const Point less = grid_.after(point, {top, point[top] - 1});
  for (std::size_t stack = grid_.stacks(); stack-- > 0;) {
    const bool reaches_top = std::ranges::binary_search(grid_.beyond(stack), top);
    if (!all_cuts(less, {stack, reaches_top ? point[top] : 0}, test)) return false;
  }
  return true;
}

bool GridBites::has_reply(const Point& point) const {
  return grid_.any_bite_to_mark(point, [](StackCut /*reply*/) { return true; });
}

std::optional<std::size_t> GridBites::stack_to_steal_by(const Point& point) const {
  for (std::size_t top = grid_.stacks(); top-- > 0;) {
    const auto is_as_high = [&](std::size_t stack) { return point[stack] == point[top]; };
    const bool is_alone = std::ranges::count_if(grid_.beyond(top), is_as_high) == 1;
    if (is_alone && point[top] != kEndlessPoint && point[top] > (top == 0 ? 1 : 0) &&
        all_that_spare(point, top, [this](const Point& left) { return has_reply(left); }))
      return top;
  }
  return std::nullopt;
}

}  // namespace chomp
