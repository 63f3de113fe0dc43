#include "rules/solid_count.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <random>
#include <ranges>
#include <unordered_map>

namespace chomp {
namespace {

/// MacMahon's formula.
double positions_in_box(double a, double b, double c) {
  double count = 1;
  for (std::int64_t i = 1; static_cast<double>(i) <= a && std::isfinite(count); ++i) {
    for (std::int64_t j = 1; static_cast<double>(j) <= b && std::isfinite(count); ++j)
      count *= 1 + (c / static_cast<double>(i + j - 1));
  }
  return std::round(count);
}

/// A random walk over the positions within a set of cells, which in the long run visits all alike.
class PositionWalk {  // NOLINT(bugprone-random-generator-seed): estimates must repeat.
 public:
  /// Adds a cell, which is eaten for now. Its neighbours towards the poison must have been added.
  void add(const std::vector<std::size_t>& before) {
    cells_.push_back({.eaten_before = eaten_among(before), .before = before});
    for (const std::size_t other : before) cells_[other].after.push_back(cells_.size() - 1);
  }

  [[nodiscard]] int eaten_among(const std::vector<std::size_t>& cells) const {
    return static_cast<int>(
        std::ranges::count_if(cells, [&](std::size_t cell) { return !cells_[cell].is_there; }));
  }

  /// Tosses a coin for each cell that could come or go by itself.
  void sweep() {
    for (State& cell : cells_) {
      if (cell.eaten_before > 0 || cell.there_after > 0 || random_() % 2 == 0) continue;
      cell.is_there = !cell.is_there;
      const int change = cell.is_there ? 1 : -1;
      for (const std::size_t other : cell.before) cells_[other].there_after += change;
      for (const std::size_t other : cell.after) cells_[other].eaten_before -= change;
    }
  }

 private:
  struct State {
    bool is_there = false;
    int eaten_before = 0;
    int there_after = 0;
    std::vector<std::size_t> before;
    std::vector<std::size_t> after;
  };

  std::vector<State> cells_;
  std::mt19937 random_;
};

/// The numbers of those neighbours of a cell towards the poison that have one.
std::vector<std::size_t> numbers_before(const Cell& cell, const std::map<Cell, std::size_t>& numbers) {
  std::vector<std::size_t> before;
  for (std::size_t axis = 0; axis < cell.size(); ++axis) {
    Cell neighbour = cell;
    --neighbour[axis];
    if (const auto found = numbers.find(neighbour); found != numbers.end()) before.push_back(found->second);
  }
  return before;
}

// Cell by cell, it counts the subsets so far by which they hold of the cells that later ones need.
std::optional<double> count_by_layers(std::vector<Cell> cells) {
  constexpr std::size_t kMostStates = 8000;
  sort_by_layers(cells);
  std::map<Cell, std::size_t> numbers;
  std::vector<std::uint64_t> needs;  // Bit i is for the cell i + 1 places back.
  for (const Cell& cell : cells) {
    std::uint64_t& need = needs.emplace_back();
    for (const std::size_t before : numbers_before(cell, numbers)) {
      if (numbers.size() - before > 64) return std::nullopt;
      need |= std::uint64_t{1} << (numbers.size() - before - 1);
    }
    numbers.emplace(cell, numbers.size());
  }
  std::unordered_map<std::uint64_t, double> counts{{0, 1}};
  std::vector<std::uint64_t> needed_later(needs.size());
  for (std::size_t cell = needs.size(); cell-- > 1;)
    needed_later[cell - 1] = needs[cell] | (needed_later[cell] >> 1);
  for (std::size_t cell = 0; cell < needs.size(); ++cell) {
    const std::uint64_t need = needs[cell];
    const std::uint64_t remembered = needed_later[cell];
    std::unordered_map<std::uint64_t, double> next;
    for (const auto& [state, count] : counts) {
      next[(state << 1) & remembered] += count;
      if ((state & need) == need) next[((state << 1) | 1) & remembered] += count;
    }
    if (next.size() > kMostStates) return std::nullopt;
    counts = std::move(next);
  }
  double all = 0;
  for (const auto& [state, count] : counts) all += count;
  return all;
}

// With the cells in order of their distance from the poison, each one multiplies the count by 1 + p, where p
// is the share of the positions so far that have room for it.
std::optional<double> count_by_samples(std::vector<Cell> cells) {
  constexpr std::size_t kMostCells = 300;
  constexpr std::size_t kSteps = 10'000'000;
  constexpr std::size_t kMostSweeps = 1000;
  if (cells.size() > kMostCells) return std::nullopt;
  std::ranges::sort(cells, {},
                    [](const Cell& cell) { return std::pair(std::reduce(cell.begin(), cell.end()), cell); });
  const std::size_t sweeps = std::min(kMostSweeps, kSteps / ((cells.size() * cells.size()) + 1));
  std::map<Cell, std::size_t> numbers;
  PositionWalk walk;
  double count = 1;
  for (const Cell& cell : cells) {
    const std::vector<std::size_t> before = numbers_before(cell, numbers);
    double with_room = 0;
    for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
      walk.sweep();
      with_room += walk.eaten_among(before) == 0 ? 1 : 0;
    }
    count *= 1 + (with_room / static_cast<double>(sweeps));
    numbers.emplace(cell, numbers.size());
    walk.add(before);
  }
  return std::round(count);
}

}  // namespace

void sort_by_layers(std::vector<Cell>& cells) {
  std::ranges::sort(cells, [](const Cell& first, const Cell& second) {
    return std::ranges::lexicographical_compare(first | std::views::reverse, second | std::views::reverse);
  });
}

double least_positions(const Solid& solid) {
  constexpr std::size_t kMostLines = 1024;
  const auto within_box = [](Cell sides) {
    std::ranges::sort(sides, std::greater{});
    sides.resize(3, 1);
    return positions_in_box(static_cast<double>(sides[2]), static_cast<double>(sides[1]),
                            static_cast<double>(sides[0]));
  };
  double count = solid.corners().empty() ? within_box(solid.sides()) : 1;
  // Any set of the cells at one distance from the poison can be what is left of them.
  const auto axis = static_cast<std::size_t>(std::ranges::max_element(solid.sides()) - solid.sides().begin());
  std::map<std::int64_t, int> changes;
  for (const Cell& start : solid.line_starts(axis, kMostLines)) {
    const std::int64_t length = solid.line_length(start, axis);
    count = std::max(count, within_box(cell_along(start, axis, length)));
    const std::int64_t distance = std::reduce(start.begin(), start.end());
    ++changes[distance];
    --changes[distance + length];
  }
  int cells = 0;
  for (const auto& [distance, change] : changes) count = std::max(count, std::exp2(cells += change));
  return count - 1;
}

std::optional<double> count_closed_subsets(std::vector<Cell> cells) {
  const auto exact = count_by_layers(cells);
  return exact ? exact : count_by_samples(std::move(cells));
}

std::optional<double> likely_positions(const Solid& solid) {
  constexpr std::size_t kMostCells = 1000;
  if (solid.corners().empty() && solid.long_axes(0).size() <= 3) return least_positions(solid);
  auto cells = solid.legal_bites(kMostCells);
  const auto count = cells ? count_closed_subsets(std::move(*cells)) : std::nullopt;
  return count ? std::optional(std::max(*count, least_positions(solid))) : std::nullopt;
}

}  // namespace chomp
