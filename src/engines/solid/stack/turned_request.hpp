#pragma once

#include <memory>
#include <vector>

#include "engines/solid/stack/solid_plan.hpp"
#include "planner/engine.hpp"
#include "store/solid_checkpoint.hpp"

namespace chomp {

/// A request for outcomes, with its solid along the best axes. Both sieves and their checkpoints hold it so.
struct TurnedRequest {
  /// Nothing unless it lists solids, and its checkpoint, if it has one, is of this sieve.
  static std::optional<TurnedRequest> of(const Values& request, SolidCheckpoint::Sieve sieve,
                                         const Budget& limits) {
    const auto* listed = request.asks<asked::Solids>();
    if (listed == nullptr || request.value != Value::kOutcome) return std::nullopt;
    const Solid& own = *request.set.solid();
    const std::vector<std::size_t> axes = best_axes(own);
    TurnedRequest turned{.listed = listed->each,
                         .name = solid_name(own),
                         .axes = axes,
                         .solid = own.along(axes),
                         .checkpoint = request.checkpoint,
                         // With a checkpoint, the time limit ends the work but does not refuse it.
                         .budget = request.checkpoint ? limits.for_resumable_part() : limits};
    if (request.checkpoint) turned.layout = SolidCheckpoint::layout_in(*request.checkpoint, turned.solid);
    return turned.layout.empty() || turned.layout.front() == sieve ? std::optional(turned) : std::nullopt;
  }

  /// The checkpoint's own layout must be the one that the plan has.
  [[nodiscard]] std::unique_ptr<SolidCheckpoint> open_checkpoint(const Words& planned) const {
    if (!checkpoint) return nullptr;
    if (!layout.empty() && layout != planned) SolidCheckpoint::reject_layout(*checkpoint);
    return std::make_unique<SolidCheckpoint>(*checkpoint, solid, planned);
  }

  std::span<const Solid> listed;
  std::string name;
  std::vector<std::size_t> axes;
  Solid solid;
  Checkpoint checkpoint;
  Words layout;
  Budget budget;
};

}  // namespace chomp
