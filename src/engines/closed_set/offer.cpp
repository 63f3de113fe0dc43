// Proves the outcome of some stacks by a closed set of linear families. It tries ever larger grids, until the
// checker accepts what one of them suggests.
#include <algorithm>
#include <memory>

#include "engines/all.hpp"
#include "engines/closed_set/choice.hpp"

namespace chomp {
namespace {

constexpr int kFirstRoom = 18;
constexpr int kMostReach = 4000;

Stacks stacks_to_fill(const ClosedSet& claim) {
  return claim.opening ? claim.position.after(*claim.opening) : claim.position;
}

int first_reach(const Stacks& stacks) { return std::max(0, std::ranges::max(stacks.heights)) + kFirstRoom; }

Estimate estimate_grid(const Stacks& stacks, int reach, const Budget& budget) {
  // Beyond this, the lists of positions take far longer than any time limit, though the grid would fit.
  constexpr double kMostTails = 2e9;
  constexpr double kBytesPerTail = 4;
  const double tails = HeightGrid::tails_of(stacks, reach);
  Estimate estimate{.method = "closed set", .positions = tails, .memory_bytes = tails * kBytesPerTail};
  estimate.refusal = budget.refusal("the search for a closed set", estimate);
  if (tails > kMostTails || reach > kMostReach)
    estimate.refusal = "it is too large to search for a closed set";
  return estimate;
}

/// Each is closed as far as this grid shows.
std::vector<ClosedSet> likely_proofs(const ClosedSet& claim, int reach, const Budget& budget) {
  const Stacks stacks = stacks_to_fill(claim);
  const HeightGrid grid(stacks, reach);
  const Horizons horizons(stacks, reach);
  Ticker ticker(budget, "search for a closed set");
  const std::vector<GridFamily> families = mark_regular_losses(grid, horizons, ticker);
  std::vector<ClosedSet> proofs;
  const auto add = [&](const Point& start, std::optional<StackCut> opening) {
    auto chosen = choose_families(grid, horizons, families, start, ticker);
    if (chosen) proofs.push_back({claim.position, opening, std::move(*chosen)});
  };
  if (grid.has(grid.top())) {
    add(grid.top(), claim.opening);
  } else if (!claim.opening) {
    grid.any_bite_to_mark(grid.top(),
                          [&](StackCut cut) { return add(grid.after(grid.top(), cut), cut), false; });
  }
  ticker.finish();
  return proofs;
}

FamilyResult prove_by_closed_set(const Prove& request, const ClosedSet& claim, const Budget& limits) {
  const Budget budget = limits.for_search();
  const Budget finding = request.brief_seconds ? budget.for_at_most(*request.brief_seconds) : budget;
  const Stacks stacks = stacks_to_fill(claim);
  for (int reach = first_reach(stacks); !estimate_grid(stacks, reach, budget).refusal; reach += reach / 2) {
    for (ClosedSet& proof : likely_proofs(claim, reach, finding)) {
      if (!request.closure_check(proof, [&] { budget.check(); }))
        return {.closed_set = std::make_shared<const ClosedSet>(std::move(proof))};
    }
  }
  return {.why_not_proved = "no closed set was found in the largest grid that fits"};
}

Offer<FamilyResult> closed_set_proof(const Prove& request, const Terms& terms) {
  if (!request.verdict) return {};
  const Stacks stacks = stacks_to_fill(*request.verdict);
  Estimate estimate = estimate_grid(stacks, first_reach(stacks), terms.budget);
  if (request.closure_check == nullptr)
    estimate.refusal = "a proof by a closed set needs a build with the library isl";
  return {{.plan = {.estimate = estimate, .work = Work::kSearch},
           .run = [&request, &claim = *request.verdict, &budget = terms.budget] {
             return prove_by_closed_set(request, claim, budget);
           }}};
}

}  // namespace

Engine closed_sets() { return {.prove = closed_set_proof}; }

}  // namespace chomp
