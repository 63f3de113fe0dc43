#include "questions/analysis/verdict_proof.hpp"

#include <algorithm>
#include <memory>

#include "engines/family/stack_families.hpp"

namespace chomp {
namespace {

FamilyResult proved(Solver& solver, const Prove& request, const Budget& budget) {
  FamilyResult result = solver.plan(request, budget).run();
  if (!result.is_proved()) throw LimitError(result.why_not_proved);
  return result;
}

}  // namespace

void require_provable(const Solid& solid) {
  if (solid.long_axes(0).size() < 3 || std::ranges::count(solid.sides(), kOmega) != 1) {
    throw InputError(worded(
        "{--certificate} is for a solid of three dimensions or more, with just one infinite side; for a "
        "board, see '{chomp book}' and '{chomp family}'"));
  }
}

FamilyResult prove_verdict(Solver& solver, const Solid& solid, const GameAnalysis& analysis,
                           ClosureCheck check, const Budget& budget) {
  if (analysis.proof) return *analysis.proof;
  const auto stacks = Stacks::of(solid);
  if (!stacks) throw LimitError("it has too many stacks, or too high a finite one");
  const std::vector<GameMove> wins = analysis.wins_found();
  if (wins.empty()) throw LimitError("no winning bite is known");
  const ClosedSet claim{.position = *stacks, .opening = stacks->cut_by(wins.front().cell)};
  const auto two = TwoStacks::of(solid.after(wins.front().cell), kMaxFixedCells);
  if (!two) return proved(solver, {.verdict = claim, .closure_check = check}, budget);
  FamilyResult left = proved(solver, {.stacks = two}, budget);
  left.closed_set = std::make_shared<const ClosedSet>(claim);
  return left;
}

}  // namespace chomp
