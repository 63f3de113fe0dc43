// What can be said of an infinite solid depends on its infinite lines of cells. docs/reference/infinite.md
// has the arguments.
//
//   one line               It is N, and is won by a cut of that line.
//   two, at right angles   It has the outcome of the game on its other cells.
//   two, side by side      The proved family of those stacks settles it.
//   more                   It is N if a search finds a bite to a P-position with no such line, or with two.
//                          A closed set can show that it is P, or that any bite leaves a P-position.

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "engines/family/stack_families.hpp"
#include "questions/analysis/infinite.hpp"
#include "questions/analysis/infinite_lines.hpp"
#include "questions/analysis/many_lines.hpp"

namespace chomp {
namespace {

/// The cells that lie on no infinite line, where those all pass through the poison. Throws LimitError past
/// `most`.
std::vector<Cell> cells_off_the_axes(Solid solid, std::size_t most) {
  const Cell poison(solid.axes(), 1);
  const std::vector<std::size_t> axes = infinite_axes(solid);
  std::size_t on_axes = 0;
  for (const std::size_t axis : axes) {
    std::int64_t reach = 1;
    for (const Cell& corner : solid.corners()) reach = std::max(reach, corner[axis]);
    solid = solid.after(cell_along(poison, axis, reach + 1));
    on_axes +=
        static_cast<std::size_t>(std::min<std::int64_t>(reach, static_cast<std::int64_t>(most) + 1) - 1);
  }
  auto cells = solid.legal_bites(most + on_axes);
  if (!cells) throw LimitError(fmt::format("the cells off its infinite lines are more than {}", most));
  std::erase_if(*cells, [&](const Cell& cell) {
    return std::ranges::any_of(axes, [&](std::size_t axis) { return cell_along(cell, axis, 1) == poison; });
  });
  return std::move(*cells);
}

// Past the other cells, each bite among them rules out at most one length of the line. So if no shorter cut
// wins, one of the next few lengths is P.
Planned<GameAnalysis> with_one_line(Solver& solver, const Solid& solid, const Budget& budget) {
  const std::size_t axis = infinite_axes(solid).front();
  const Cell poison(solid.axes(), 1);
  const std::vector<Cell> others = cells_off_the_axes(solid, kMaxFixedCells);
  std::int64_t reach = 1;
  for (const Cell& cell : others) reach = std::max(reach, cell[axis]);
  const Solid finite = solid.after(cell_along(poison, axis, reach + std::ssize(others) + 2));
  return {plan_analysis(solver, finite, Wanted::outcomes(), budget),
          [finite, axis, poison, &solver, &budget] {
            std::vector<Cell> wins = all_wins(solver, finite, budget);
            std::erase_if(wins, [&](const Cell& bite) { return cell_along(bite, axis, 1) != poison; });
            return won_by(wins, "infinite solid: one infinite line, and a finite solve");
          }};
}

// A bite in either line leaves the other alone, and so loses.
Planned<GameAnalysis> with_crossed_lines(Solver& solver, const Solid& solid, const Budget& budget) {
  const std::vector<Cell> cells = cells_off_the_axes(solid, kMaxPosetElements);
  const auto poset = std::make_shared<Poset>();
  for (const Cell& low : cells) {
    std::vector<bool>& taken = poset->takes.emplace_back();
    for (const Cell& high : cells) taken.push_back(takes(low, high));
  }
  const auto all = std::make_shared<const std::vector<bool>>(cells.size(), true);
  return solver.plan(Moves{.poset = poset.get(), .left = all.get()}, budget)
      .then([cells, poset, all](const GameAnalysis& others) {
        if (!others.winning_moves_complete) throw LimitError(others.unknown.at("length"));
        std::vector<Cell> wins;
        for (const GameMove& win : others.wins_found())
          wins.push_back(cells[static_cast<std::size_t>(win.cell.front())]);
        return won_by(wins, "infinite solid: two infinite lines, and the game on the other cells");
      });
}

Planned<GameAnalysis> with_few_lines(Solver& solver, const Solid& solid, std::size_t lines,
                                     const Budget& budget) {
  if (lines == 1) return with_one_line(solver, solid, budget);
  const auto stacks = TwoStacks::of(solid, kMaxFixedCells);
  if (!stacks) return with_crossed_lines(solver, solid, budget);
  return solver.plan(Prove{.stacks = stacks}, budget).then([](const FamilyResult& result) {
    if (!result.stack_proof)
      throw LimitError("the family of its two infinite stacks is not proved: " + result.why_not_proved);
    GameAnalysis analysis = won_by(result.stack_proof->infinite_wins(), "infinite solid: proved family");
    analysis.proof = std::make_shared<const FamilyResult>(result);
    return analysis;
  });
}

}  // namespace

GameAnalysis analyze_infinite_solid(Solver& solver, const Solid& solid, const Wanted& wanted, Gaps& gaps,
                                    const Budget& budget) {
  const std::size_t lines = count_infinite_lines(solid, kManyLines);
  GameAnalysis analysis;
  try {
    if (lines == 1) analysis = {.outcome = Outcome::kN, .method = "infinite solid: one infinite line"};
    analysis = lines == kManyLines ? analyze_many_lines(solver, solid, wanted, gaps, budget)
                                   : with_few_lines(solver, solid, lines, budget).run();
  } catch (const LimitError& limit) {
    gaps.outcomes = limit.message();
  }
  note_infinite_gaps(analysis, gaps);
  if (!analysis.outcome)
    gaps = {.outcomes = gaps.outcomes, .lengths = gaps.outcomes, .grundy = gaps.outcomes};
  return analysis;
}

Plans plan_infinite_solid(Solver& solver, const Solid& solid, const Wanted& wanted, const Budget& budget) {
  const std::size_t lines = count_infinite_lines(solid, kManyLines);
  if (lines == kManyLines) return {plan_many_lines(wanted, budget)};
  try {
    return with_few_lines(solver, solid, lines, budget).plans;
  } catch (const LimitError& limit) {
    return {{.estimate = {.method = "none", .refusal = limit.message()}}};
  }
}

}  // namespace chomp
