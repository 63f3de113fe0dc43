#include "engines/block/known_lengths.hpp"

#include "rules/known_losses.hpp"

namespace chomp {

std::unique_ptr<LengthTable> solve_known_lengths(const Position& shape, const Known& known,
                                                 const Budget& budget, Resumable resumable,
                                                 ScoreKeeper* keeper) {
  const SievePlan plan = plan_lengths(shape, budget, false, resumable);
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  const std::vector<Rows> lost_at_once = known_below(known, shape);
  try {
    return std::make_unique<LengthTable>(plan, lost_at_once, budget, keeper);
  } catch (const ScoreOverflow&) {
    if (plan.wide_scores) throw;
    return std::make_unique<LengthTable>(plan_lengths(shape, budget, true, resumable), lost_at_once, budget,
                                         keeper);
  }
}

}  // namespace chomp
