// The stack sieve takes the outcomes within any solid.
#include <atomic>
#include <vector>

#include "engines/all.hpp"
#include "engines/solid/stack/ranked_cells.hpp"
#include "engines/solid/stack/solid_outcomes.hpp"
#include "engines/solid/stack/solid_stream.hpp"
#include "engines/solid/stack/turned_request.hpp"
#include "runtime/share_out.hpp"

namespace chomp {
namespace {

SolidWins sieve_by_stacks(const SolidPlan& plan, const TurnedRequest& request) {
  constexpr std::size_t kBitesAtOnce = 1 << 18;
  const Budget& budget = request.budget;
  const SolidOutcomes outcomes(
      plan, budget, request.open_checkpoint({SolidCheckpoint::kStackSieve, plan.heads.depth}).get());
  SolidWins wins{.positions = outcomes.tree().size() - 1, .p_positions = outcomes.p_positions()};
  wins.of_asked.resize(request.listed.size());
  for (std::size_t next = 0; next < request.listed.size();) {
    RankedCells bites;
    std::vector<std::size_t> owners;
    for (; next < request.listed.size() && owners.size() < kBitesAtOnce; ++next) {
      budget.check();
      bites.add(outcomes.tree(), request.listed[next], request.axes);
      owners.resize(bites.cells.size(), next);
    }
    const std::vector<bool> are_p = outcomes.are_p(bites.ranks);
    for (std::size_t index = 0; index < are_p.size(); ++index) {
      if (are_p[index]) wins.of_asked[owners[index]].push_back(bites.cells[index]);
    }
  }
  return wins;
}

Offer<SharedLookUps> values_by_stack_sieve(const Values& request, const Terms& terms) {
  const auto turned = TurnedRequest::of(request, SolidCheckpoint::kStackSieve, terms.budget);
  if (!turned) return {};
  const SolidPlan plan =
      plan_solid(Value::kOutcome, turned->solid, turned->name, turned->budget,
                 turned->layout.empty() ? 0 : static_cast<std::size_t>(turned->layout.back()));
  return {{.plan = {plan.estimate, plan.task}, .run = [plan, turned = *turned] {
             return shared({.method = plan.estimate.method, .solid_wins = sieve_by_stacks(plan, turned)});
           }}};
}

void pass_solid_losses(const SolidOutcomes& outcomes, unsigned threads, const Sink& sink,
                       const Budget& budget) {
  std::atomic<bool> wanted = true;
  share_out(budget, threads, "reading the outcomes", outcomes.blocks(),
            [&](unsigned thread, std::uint64_t block) {
              Heights heights(outcomes.tree().levels());
              outcomes.for_each_loss(static_cast<std::size_t>(block), [&](std::uint64_t rank) {
                if (!wanted) return;
                outcomes.tree().unrank(rank, heights);
                if (!sink.loss(thread, heights, 0)) wanted = false;
              });
            });
}

Offer<Streamer> stream_by_stack_sieve(const Stream& request, const Terms& terms) {
  return offer_solid_stream(request, Value::kOutcome, terms.budget, pass_solid_losses);
}

}  // namespace

Engine stack_sieve() {
  return {.values = values_by_stack_sieve, .stream = stream_by_stack_sieve, .keeps_checkpoints = true};
}

}  // namespace chomp
