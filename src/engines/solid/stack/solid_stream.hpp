#pragma once

#include "engines/solid/stack/solid_plan.hpp"
#include "planner/engine.hpp"

namespace chomp {

/// The offer to stream one value of a solid, which is first solved whole as a `Table`.
template <typename Table>
Offer<Streamer> offer_solid_stream(const Stream& request, Value value, const Budget& budget,
                                   void (*pass)(const Table&, unsigned threads, const Sink&, const Budget&)) {
  const Solid* solid = request.set.solid();
  if (solid == nullptr || request.value != value) return {};
  const SolidPlan plan = plan_solid(value, *solid, solid_name(*solid), budget);
  const unsigned threads = request.order == Stream::Order::kSorted ? 1 : budget.threads();
  return streaming({.estimate = plan.estimate, .task = plan.task, .threads = threads},
                   [plan, threads, pass, &budget](const Sink& sink) {
                     pass(Table(plan, budget), threads, sink, budget);
                     return CellTotals();
                   });
}

}  // namespace chomp
