#include "questions/sets/sets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <string>

#include "questions/census/shape_census.hpp"
#include "read/notation.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// The axes of a box whose sides pass 1, and at least two. With `flat`, the shorter of two comes first.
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

Cell sides_along(const Cell& sides, const std::vector<std::size_t>& axes) {
  Cell kept;
  for (const std::size_t axis : axes) kept.push_back(sides[axis]);
  return kept;
}

/// Undoes the change of axes.
Openings in_own_axes(Openings openings, const std::vector<std::size_t>& axes) {
  openings.of = [axes, of = std::move(openings.of)](const Cell& sides) {
    std::vector<Cell> bites = of(sides_along(sides, axes));
    for (Cell& bite : bites) bite = widened(bite, axes, sides.size());
    std::ranges::sort(bites);
    return bites;
  };
  return openings;
}

void widen_examples(Census::Group& group, const std::vector<std::size_t>& axes, std::size_t all_axes) {
  for (Solid& example : group.examples) example = widened(example, axes, all_axes);
}

}  // namespace

Openings find_openings(Solver& solver, const Cell& sides, const Budget& budget,
                       const Checkpoint& checkpoint) {
  const std::vector<std::size_t> axes = axes_to_solve(sides, true, budget);
  return in_own_axes(
      solver.solve(OpeningsQuery{.set = {.sides = sides_along(sides, axes)}, .checkpoint = checkpoint},
                   budget),
      axes);
}

ThreeRowsQuery::Answer solve_three_rows(Solver& solver, const Cell& sides, const Checkpoint& checkpoint,
                                        const Budget& budget) {
  const std::vector<std::size_t> axes = axes_to_solve(sides, true, budget);
  if (axes.size() != 2 || sides[axes[0]] != 3) {
    throw InputError(
        fmt::format("--periods and --checkpoint are for a box of two sides whose shorter side is 3, and this "
                    "one is {}; 'chomp table build' resumes any board",
                    fmt::join(sides, "x")));
  }
  ThreeRowsQuery::Answer answer =
      solver.solve(ThreeRowsQuery{.cols = sides[axes[1]], .checkpoint = checkpoint}, budget);
  answer.openings = in_own_axes(std::move(answer.openings), axes);
  return answer;
}

std::string add_missing_starts(Solver& solver, std::vector<ThirdRowPeriod>& periods, const Budget& budget) {
  int cols = 0;
  for (const auto& [row, start] : periods) {
    if (!start && row.offsets.size() > 1) cols = std::max(cols, row.from);
  }
  if (cols == 0) return "";
  std::string why_not = "the pattern starts too long before its repeat is found";
  const auto afresh = solver.attempt(ThreeRowsQuery{.cols = cols}, budget.for_search(), why_not);
  if (!afresh) return "a checkpoint does not hold it, and without one " + why_not;
  for (std::size_t index = 0; index < std::min(periods.size(), afresh->periods.size()); ++index)
    periods[index].start = afresh->periods[index].start;
  return why_not;
}

Census take_census(Solver& solver, const PositionSet& set, const Known& known, const Budget& budget) {
  if (set.sides.empty()) return solver.solve(CensusQuery{.set = set, .known = known}, budget);
  // The examples are the first in the order of the box as it stands, so the methods turn it themselves.
  const std::vector<std::size_t> axes = axes_to_solve(set.sides, false, budget);
  const PositionSet reduced = without_short_sides(set);
  Census census = reduced.is_solid() || reduced.box()
                      ? solver.solve(CensusQuery{.set = reduced, .known = known}, budget)
                      : census_of_shape(solver, reduced, known, budget);
  widen_examples(census.longest, axes, set.sides.size());
  for (Census::Group& group : census.short_losses) widen_examples(group, axes, set.sides.size());
  return census;
}

std::vector<BoxLengths::Board> best_boards(Box box, const Census& census) {
  std::vector<BoxLengths::Board> by_side(static_cast<std::size_t>(lying_flat(box).cols), {.length = -1});
  Cell sides{1, 1};
  // Of two boards that are each other's transpose, the flat one comes first.
  for (const int length : census.boards) {
    const Box flat = lying_flat(box_of(sides));
    BoxLengths::Board& best = by_side[static_cast<std::size_t>(flat.cols - 1)];
    if (length > best.length || (length == best.length && flat < lying_flat(best.box)))
      best = {.box = box_of(sides), .length = length};
    advance_within(sides, sides_of(box));
  }
  return by_side;
}

PositionSet without_short_sides(const PositionSet& set) {
  return set.sides.empty() ? set : PositionSet::below(set.whole().along(Solid(set.sides).long_axes(2)));
}

PositionSet as_it_stands(const PositionSet& set, const Budget& budget) {
  if (set.sides.empty()) return set;
  const PositionSet reduced = PositionSet::below(set.whole().along(axes_to_solve(set.sides, false, budget)));
  if (!reduced.is_solid())
    budget.require("the box", {.memory_bytes = bytes_of_rows(std::min(reduced.sides[0], kMaxRows))});
  return reduced;
}

FamilyResult find_family(Solver& solver, const FamilyQuery& query, const Budget& budget) {
  // An observation takes little time, and a proof may take all there is, so the observation comes first.
  std::string why_not;
  auto observed = solver.attempt(PatternQuery{query}, budget, why_not);
  auto result = solver.attempt(query, budget, why_not);
  if (result && (result->proof || !observed)) return std::move(*result);
  if (!observed) throw LimitError(why_not);
  if (!result) solver.forgive_refusal();
  observed->why_not_proved = result ? result->why_not_proved : why_not;
  return std::move(*observed);
}

}  // namespace chomp
