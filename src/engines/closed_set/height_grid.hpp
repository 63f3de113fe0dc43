// The positions within some stacks, where each infinite stack is either still infinite, or cut to at most
// `reach` cells. A position's *tail* is all its heights but that of the poison's stack. Over one tail, at
// most one position is P, so the grid keeps one number for each tail.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "rules/closed_set.hpp"
#include "runtime/pages.hpp"

namespace chomp {

/// An infinite stack has the greatest height, so that a bite is a minimum.
using Point = std::array<std::uint16_t, Stacks::kMost>;
inline constexpr int kEndlessPoint = 0xffff;

class HeightGrid {
 public:
  /// No finite stack is higher than the reach. No position is marked yet.
  HeightGrid(const Stacks& stacks, int reach);
  static double tails_of(const Stacks& stacks, int reach);

  [[nodiscard]] std::size_t stacks() const { return strides_.size(); }
  [[nodiscard]] int reach() const { return reach_; }
  [[nodiscard]] const Point& top() const { return top_; }
  [[nodiscard]] bool is_free(std::size_t stack) const { return top_[stack] == kEndlessPoint; }
  /// The stacks that a bite in this one cuts, itself first.
  [[nodiscard]] const std::vector<std::size_t>& beyond(std::size_t stack) const { return beyond_[stack]; }

  [[nodiscard]] Point point_of(const Rows& heights) const;
  [[nodiscard]] Rows heights_of(const Point& point) const;
  /// The greatest finite height in its tail, on a stack that is infinite at the top.
  [[nodiscard]] int size_of(const Point& point) const;
  [[nodiscard]] Point after(Point point, StackCut cut) const {
    for (const std::size_t other : beyond_[cut.stack])
      point[other] = std::min(point[other], static_cast<std::uint16_t>(cut.height));
    return point;
  }

  [[nodiscard]] std::size_t tail_of(const Point& point) const {
    std::size_t tail = 0;
    for (std::size_t stack = 1; stack < stacks(); ++stack) tail += strides_[stack] * slot(point[stack]);
    return tail;
  }
  /// The height of the poison's stack in the position that is marked over a tail, or 0 if none is.
  [[nodiscard]] std::uint16_t& first(std::size_t tail) const { return firsts_.as<std::uint16_t>()[tail]; }
  [[nodiscard]] bool has(const Point& point) const { return first(tail_of(point)) == point[0]; }

  /// Calls visit(height, tail) for each cut of a stack to at most `highest`, the highest first, until it
  /// returns true. A cut of the poison's stack is left out where it spares the tail.
  template <typename Visit>
  bool any_cut(const Point& point, std::size_t tail, std::size_t stack, int highest,
               const Visit& visit) const;
  /// Calls visit(cut) for each bite that leaves a marked position, until it returns true.
  template <typename Visit>
  bool any_bite_to_mark(const Point& point, const Visit& visit) const;

  /// In lexicographic order, of those with so many infinite stacks and no greater size. The poison's stack is
  /// infinite if any is, and otherwise has its least height.
  void for_each_tail(std::size_t lines, int size, const std::function<void(const Point&)>& visit) const;

 private:
  [[nodiscard]] std::size_t slot(int height) const {
    return static_cast<std::size_t>(std::min(height, reach_ + 1));
  }
  void fill_tails(Point& point, std::size_t stack, std::size_t lines, int size,
                  const std::function<void(const Point&)>& visit) const;

  int reach_;
  Point top_{};
  std::vector<std::size_t> strides_;
  std::vector<std::vector<std::size_t>> beyond_;
  std::vector<std::vector<std::size_t>> before_;
  Pages firsts_;
};

template <typename Visit>
bool HeightGrid::any_cut(const Point& point, std::size_t tail, std::size_t stack, int highest,
                         const Visit& visit) const {
  // The stacks that are cut go down together, until the cut meets the next lower one.
  for (int height = reach_ + 1; height > (stack == 0 ? 1 : 0);) {
    std::size_t stride = 0;
    int next = stack == 0 ? 1 : 0;
    for (const std::size_t other : beyond_[stack]) {
      if (std::cmp_greater_equal(point[other], height)) {
        stride += strides_[other];
      } else {
        next = std::max<int>(next, point[other]);
      }
    }
    if (stride == 0) height = next;
    while (height > next) {
      tail -= stride;
      --height;
      if (height <= highest && visit(height, tail)) return true;
    }
  }
  return false;
}

template <typename Visit>
bool HeightGrid::any_bite_to_mark(const Point& point, const Visit& visit) const {
  const std::size_t own = tail_of(point);
  if (const int lower = first(own); lower != 0 && std::cmp_less(lower, point[0]) && visit(StackCut{0, lower}))
    return true;
  for (std::size_t stack = 0; stack < stacks(); ++stack) {
    const auto visit_if_marked = [&](int height, std::size_t tail) {
      return first(tail) == (stack == 0 ? height : point[0]) && visit(StackCut{stack, height});
    };
    if (any_cut(point, own, stack, reach_, visit_if_marked)) return true;
  }
  return false;
}

}  // namespace chomp
