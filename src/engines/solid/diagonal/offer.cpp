// The diagonal sieve is quicker than the stack sieve on large solids, unless they are very long or very
// sparse.
#include <optional>
#include <vector>

#include "engines/all.hpp"
#include "engines/solid/diagonal/diagonal_sieve.hpp"
#include "engines/solid/stack/turned_request.hpp"

namespace chomp {
namespace {

Words layout_of(DiagonalCut cut) {
  return {SolidCheckpoint::kDiagonalSieve, cut.x, cut.y, static_cast<std::uint64_t>(cut.offset)};
}

/// That of the checkpoint, if it has one.
std::optional<DiagonalCut> cut_to_resume(const TurnedRequest& request) {
  const Words& words = request.layout;
  if (words.empty() || !request.checkpoint) return std::nullopt;
  const std::size_t axes = request.solid.axes();
  if (words.size() != 4 || words[1] >= axes || words[2] >= axes || words[1] == words[2] ||
      words[3] + kMaxStackedCells > 2 * kMaxStackedCells)
    SolidCheckpoint::reject_layout(*request.checkpoint);
  return {{.x = static_cast<std::size_t>(words[1]),
           .y = static_cast<std::size_t>(words[2]),
           .offset = static_cast<std::int64_t>(words[3])}};
}

Offer<SharedLookUps> values_by_diagonal(const Values& request, const Terms& terms) {
  constexpr double kSecondsNotWorthPlanning = 0.03;
  if (terms.seconds_to_beat < kSecondsNotWorthPlanning) return {};
  const auto turned = TurnedRequest::of(request, SolidCheckpoint::kDiagonalSieve, terms.budget);
  if (!turned) return {};
  const auto planned =
      plan_diagonal_sieve(turned->solid, turned->name, turned->budget, cut_to_resume(*turned));
  if (!planned) return {};
  const auto run = [plan = *planned, turned = *turned, all_axes = request.set.solid()->axes()] {
    std::vector<Solid> listed;
    listed.reserve(turned.listed.size());
    for (const Solid& position : turned.listed) listed.push_back(position.along(turned.axes));
    SolidWins wins =
        sieve_by_diagonal(plan, listed, turned.open_checkpoint(layout_of(plan.cut)).get(), turned.budget);
    for (std::vector<Cell>& bites : wins.of_asked) {
      for (Cell& bite : bites) bite = widened(bite, turned.axes, all_axes);
    }
    return shared({.method = plan.estimate.method, .solid_wins = std::move(wins)});
  };
  return {{.plan = {planned->estimate, planned->task}, .run = run}};
}

}  // namespace

Engine diagonal_sieve() { return {.values = values_by_diagonal, .keeps_checkpoints = true}; }

}  // namespace chomp
