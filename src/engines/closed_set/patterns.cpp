#include "engines/closed_set/patterns.hpp"

#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace chomp {
namespace {

Point plus(Point point, const Point& step) {
  for (std::size_t stack = 0; stack < point.size(); ++stack) point[stack] += step[stack];
  return point;
}

/// Whether the test holds for the point, plus any numbers of the steps, up to a size.
template <typename Test>
bool all_sums(const HeightGrid& grid, Point point, std::span<const Point> steps, int size, const Test& test) {
  if (steps.empty()) return test(point);
  for (; grid.size_of(point) <= size; point = plus(point, steps.front())) {
    if (!all_sums(grid, point, steps.subspan(1), size, test)) return false;
  }
  return true;
}

class FamilyFinder {
 public:
  FamilyFinder(const HeightGrid& grid, const std::vector<Point>& bases, int longest_step, int size,
               Ticker& ticker)
      : grid_(grid), longest_step_(longest_step), size_(size), ticker_(ticker) {
    for (const Point& base : bases) families_of_[base];
  }

  std::vector<GridFamily> find() && {
    for (const auto& [base, families] : families_of_) {
      const std::vector<Point> steps = steps_from(base);
      std::vector<Point> simple;
      for (const Point& step : steps) {
        const auto sums_to_it = [&](const Point& one) {
          return std::ranges::any_of(steps, [&](const Point& other) { return plus(one, other) == step; });
        };
        if (std::ranges::none_of(simple, sums_to_it)) simple.push_back(step);
      }
      add_cones(base, {}, simple);
      for (const Point& step : steps) add_if_new(base, {step});
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool is_marked(const Point& base, std::span<const Point> steps) const {
    return all_sums(grid_, base, steps, size_, [this](const Point& point) {
      ticker_.tick();
      return grid_.has(point);
    });
  }

  /// Those that keep to marked positions, and are seen to do so often enough. The shortest comes first.
  std::vector<Point> steps_from(const Point& base) {
    constexpr int kLeastRepeats = 3;
    Point moving{};
    for (std::size_t stack = 1; stack < grid_.stacks(); ++stack)
      moving[stack] = grid_.is_free(stack) && base[stack] != kEndlessPoint ? 1 : 0;
    std::vector<Point> steps;
    for (Point step : directions(moving)) {
      ticker_.tick();
      if (grid_.size_of(base) + (kLeastRepeats * grid_.size_of(step)) > size_) continue;
      const int next = grid_.first(grid_.tail_of(plus(base, step)));
      if (std::cmp_less(next, base[0])) continue;
      step[0] = static_cast<std::uint16_t>(next - base[0]);
      const bool keeps_up = base[0] == kEndlessPoint || step[0] >= grid_.size_of(step);
      if (keeps_up && is_marked(base, {&step, 1})) steps.push_back(step);
    }
    return steps;
  }

  /// The steps of the tail that move only these stacks, and never raise one past a stack before it.
  const std::vector<Point>& directions(const Point& moving) {
    const auto [place, is_new] = directions_.try_emplace(moving, 1, Point{});
    std::vector<Point>& all = place->second;
    if (!is_new) return all;
    for (std::size_t stack = grid_.stacks(); stack-- > 1;) {
      if (moving[stack] == 0) continue;
      for (Point step : std::exchange(all, {})) {
        for (const std::size_t far : grid_.beyond(stack)) step[stack] = std::max(step[stack], step[far]);
        for (; std::cmp_less_equal(step[stack], longest_step_); ++step[stack]) all.push_back(step);
      }
    }
    std::erase(all, Point{});
    std::ranges::sort(
        all, {}, [](const Point& step) { return std::pair(std::reduce(step.begin(), step.end(), 0), step); });
    return all;
  }

  /// Adds the families of these steps and some more, the widest first.
  void add_cones(const Point& base, std::vector<Point> steps, std::span<const Point> more) {
    constexpr std::size_t kMostSteps = 3;
    for (std::size_t next = 0; next < more.size() && steps.size() < kMostSteps; ++next) {
      steps.push_back(more[next]);
      if (is_marked(base, steps)) add_cones(base, steps, more.subspan(next + 1));
      steps.pop_back();
    }
    if (steps.size() > 1) add_if_new(base, steps);
  }

  void add_if_new(const Point& base, const std::vector<Point>& steps) {
    for (const std::size_t index : families_of_[base]) {
      const std::set<Point>& sums = short_sums_[index];
      if (std::ranges::all_of(steps, [&](const Point& step) { return sums.contains(step); })) return;
    }
    std::set<Point>& sums = short_sums_.emplace_back();
    all_sums(grid_, Point{}, steps, longest_step_, [&](const Point& sum) { return sums.insert(sum), true; });
    found_.push_back({.base = base, .steps = steps});
    for (const Point& member : found_.back().members(grid_, size_)) {
      if (const auto own = families_of_.find(member); own != families_of_.end())
        own->second.push_back(found_.size() - 1);
    }
  }

  const HeightGrid& grid_;
  int longest_step_;
  int size_;
  Ticker& ticker_;
  std::map<Point, std::vector<Point>> directions_;
  std::map<Point, std::vector<std::size_t>> families_of_;  // For each base, those that have it.
  std::vector<GridFamily> found_;
  std::vector<std::set<Point>> short_sums_;  // Of the steps of each.
};

}  // namespace

std::vector<Point> GridFamily::members(const HeightGrid& grid, int up_to) const {
  std::vector<Point> all;
  all_sums(grid, base, steps, up_to, [&](const Point& member) { return all.push_back(member), true; });
  return all;
}

std::vector<GridFamily> find_linear_families(const HeightGrid& grid, const std::vector<Point>& bases,
                                             int longest_step, int size, Ticker& ticker) {
  return FamilyFinder(grid, bases, longest_step, size, ticker).find();
}

}  // namespace chomp
