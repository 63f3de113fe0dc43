#include "engines/board/block/length_plan.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engines/board/block/block_scorer.hpp"
#include "engines/board/block/list_store.hpp"
#include "planner/costs.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

constexpr std::uint64_t kSmallestLengthBlock = std::uint64_t{1} << 19;
/// Slots within a block are counted in 32 bits.
constexpr std::uint64_t kLargestLengthBlock = std::uint64_t{1} << 32;

/// A byte holds lengths to 253. Games in near squares are observed to last under three quarters of their
/// cells, and in flatter shapes more.
double expected_score_bytes(const Position& shape) {
  return shape.cells() > (flatness(shape) < 1.5 ? 324 : 254) ? 2 : 1;
}

/// Fills in the estimate for the plan's blocks and threads, and returns the number of blocks.
std::uint64_t price_lengths(LengthPlan& plan, const Position& shape) {
  constexpr double kBytesPerBlockLoss = 8;
  const Layout layout = plan.layout();
  const LengthCosts costs(shape, layout);
  plan.threads = static_cast<unsigned>(std::min<std::uint64_t>(plan.threads, layout.blocks().size()));
  const bool keeps = plan.keeps_every_length;
  const double thread_bytes =
      (keeps ? BlockScorer::working_bytes : BlockScorer::bytes)(layout, costs.score_bytes) +
      (costs.block_losses * kBytesPerBlockLoss);
  const double kept_bytes = keeps ? static_cast<double>(layout.size()) * costs.score_bytes : 0;
  const double halves_bytes = (costs.losses * static_cast<double>(length_bytes_for(shape.cells()))) +
                              static_cast<double>(layout.tiles().size() * sizeof(std::uint64_t));
  const Estimate& outcomes = plan.outcomes.estimate;
  const double lists_bytes = outcomes.memory_bytes - plan.outcomes.working_bytes +
                             static_cast<double>(plan.outcomes.threads * ListStore::kSlabBytes);
  plan.estimate.memory_bytes =
      std::max(outcomes.memory_bytes,
               lists_bytes + halves_bytes + kept_bytes + costs.shared_bytes + (plan.threads * thread_bytes));
  plan.estimate.seconds = outcomes.seconds + costs.seconds_on(plan.threads) +
                          ((thread_bytes + (kept_bytes / plan.threads)) * cost::block_lengths::kFreshByte);
  return layout.blocks().size();
}

/// The smallest blocks that are nearly as fast as any that fit, with fewer threads if need be. If none fit,
/// those that come nearest.
LengthPlan with_best_blocks(LengthPlan plan, const Position& shape, const Budget& budget) {
  constexpr double kNearly = 1.02;
  const auto memory_bytes = static_cast<double>(budget.memory_bytes());
  const auto seconds_if_fitting = [&](const LengthPlan& tried) {
    return tried.estimate.memory_bytes <= memory_bytes ? tried.estimate.seconds : HUGE_VAL;
  };
  for (;; plan.threads /= 2) {
    std::vector<LengthPlan> tried;
    for (plan.block_slots = kSmallestLengthBlock; plan.block_slots <= kLargestLengthBlock;
         plan.block_slots *= 2) {
      const std::uint64_t blocks = price_lengths(tried.emplace_back(plan), shape);
      const bool is_past_memory =
          tried.size() > 1 &&
          tried.back().estimate.memory_bytes > std::max(memory_bytes, tried.front().estimate.memory_bytes);
      if (blocks == 1 || is_past_memory) break;
    }
    const double least = seconds_if_fitting(*std::ranges::min_element(tried, {}, seconds_if_fitting));
    if (least < HUGE_VAL) {
      return *std::ranges::find_if(
          tried, [&](const LengthPlan& one) { return seconds_if_fitting(one) <= kNearly * least; });
    }
    if (plan.threads == 1)
      return *std::ranges::min_element(tried, {},
                                       [](const LengthPlan& one) { return one.estimate.memory_bytes; });
  }
}

}  // namespace

Layout LengthPlan::layout() const {
  Grain grain = outcomes.grain;
  grain.block_slots = grain.first_block_slots = grain.last_block_slots = block_slots;
  return {outcomes.shape, grain};
}

LengthCosts::LengthCosts(const Position& shape, const Layout& layout)
    : score_bytes(expected_score_bytes(shape)), losses(p_share(shape) * count_positions_below(shape)) {
  namespace costs = cost::block_lengths;
  constexpr double kCacheBytes = 8e6;
  constexpr double kBytesPerCell = 112;
  constexpr double kBytesPerBlock = 200;
  constexpr double kBytesPerPush = 8;

  const TileTraffic traffic(layout);
  const auto slots = static_cast<double>(layout.size());
  const auto tiles = static_cast<double>(layout.tiles().size());
  const auto blocks = static_cast<double>(layout.blocks().size());
  const auto rules_bytes = static_cast<double>(LengthRules::bytes(layout));
  pushes = blocks * traffic.pushes;
  block_losses = 2 * losses * static_cast<double>(layout.largest_block()) / slots;
  shared_bytes = rules_bytes + (static_cast<double>(shape.cells()) * kBytesPerCell) +
                 (blocks * kBytesPerBlock) + (pushes * kBytesPerPush);
  push_seconds = (traffic.pushes * ((losses * costs::kLossPushed) + (tiles * costs::kTileRead))) +
                 (pushes * costs::kPush);
  const double block_bytes = score_bytes * static_cast<double>(layout.largest_block());
  const double uncached = block_bytes / (block_bytes + kCacheBytes);
  seconds = (slots * score_bytes * (costs::kScoreByte + (uncached * costs::kUncachedByte))) +
            (static_cast<double>(layout.leaves().size()) * costs::kLeaf) +
            (losses * (costs::kLoss + (traffic.reads * costs::kLossRead))) +
            (tiles * traffic.reads * costs::kTileRead) + push_seconds;
  // The longest chain takes the last block's head away a cell at a time.
  double chain = 1;
  const Rows last = layout.blocks().piece(layout.blocks().size() - 1).head;
  for (Level row = 0; row < last.size(); ++row) chain += last[row] - layout.blocks().width(row);
  chain_seconds = (seconds * std::min(1.0, chain / blocks)) + (rules_bytes * costs::kRuleByte);
  seconds += rules_bytes * costs::kRuleByte;
}

double seconds_per_derived_length(const Position& shape) {
  return static_cast<double>(shape.cells()) / 2 * cost::block_lengths::kBite;
}

LengthPlan plan_lengths(const Position& shape, const Budget& budget, double look_ups,
                        const std::string& name) {
  constexpr double kPositionsPerThread = 2e6;
  constexpr double kPositionsAlwaysKept = 2e7;
  LengthPlan plan{.task = "lengths of " + (name.empty() ? name_of_shape(shape) : name),
                  .outcomes = plan_outcomes(shape, budget, name)};
  plan.estimate = plan.outcomes.estimate;
  const double positions = plan.estimate.positions;
  if (plan.outcomes.working_bytes == 0) {  // It was refused before it had a layout.
    constexpr double kTimesTheOutcomes = 10;
    plan.estimate.memory_bytes +=
        positions * p_share(shape) * static_cast<double>(length_bytes_for(shape.cells()));
    plan.estimate.seconds *= kTimesTheOutcomes;
    judge_sieve(plan.estimate, plan.task, shape, budget);
    return plan;
  }
  plan.threads =
      static_cast<unsigned>(std::clamp<double>(positions / kPositionsPerThread, 1, budget.threads()));
  const auto planned = [&](bool keeps_every_length) {
    plan.keeps_every_length = keeps_every_length;
    LengthPlan best = with_best_blocks(plan, shape, budget);
    best.estimate.refusal = budget.refusal("the " + plan.task, best.estimate);
    return best;
  };
  const bool is_small = look_ups > 0 && positions <= kPositionsAlwaysKept;
  LengthPlan first = planned(is_small);
  if (is_small) return first.estimate.refusal ? planned(false) : first;
  // Every length is kept only where that would halve the time.
  if (first.estimate.refusal || look_ups * seconds_per_derived_length(shape) < first.estimate.seconds)
    return first;
  const LengthPlan keeping = planned(true);
  return keeping.estimate.refusal ? first : keeping;
}

}  // namespace chomp
