// Chooses the sizes of tiles and blocks for the value sieve, and says what it will cost.
#include <algorithm>
#include <cmath>

#include "engines/board/block/level_buffers.hpp"
#include "engines/board/block/value_kernels.hpp"
#include "engines/board/block/value_table.hpp"
#include "planner/costs.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

struct ValueWork {
  double bytes_per_mark = 0;
  double bytes_per_value = 0;
  double walks = 0;
  double seconds_per_source = 0;
};

ValueWork value_work(Value measure, std::int64_t largest) {
  if (measure == Value::kWinningMoves)
    return {.bytes_per_mark = 1,
            .bytes_per_value = 1,
            .walks = 1,
            .seconds_per_source = cost::value_sieve::kSourceOfWins};
  const double walks = std::ceil(static_cast<double>(largest + 1) / kValuesInSet);
  // While values are widened, they are held in both forms.
  return {.bytes_per_mark = sizeof(ValueSet),
          .bytes_per_value = walks * kValuesInSet > RankValues::kNarrowEnd ? 3.0 : 1.0,
          .walks = walks,
          .seconds_per_source = cost::value_sieve::kSourceOfGrundy};
}

void price_values(SievePlan& plan, const ValueWork& work, double cells) {
  using Bytes = LevelBuffers<std::uint8_t, 1>;
  constexpr double kCachedBytes = 8e6;
  const Layout layout(plan.shape, plan.grain);
  const double shadow_bytes =
      static_cast<double>(Bytes::bytes(Bytes::largest_shadow_slots(layout))) * work.bytes_per_mark;
  const auto blocks = static_cast<double>(layout.blocks().size());
  const auto rows = static_cast<double>(plan.shape.size());
  Estimate& estimate = plan.estimate;
  plan.working_bytes = (plan.threads * (shadow_bytes + (2 * kMostTileMarks * work.bytes_per_mark))) +
                       bytes_of_tile_orders(layout) + (cells * kLayoutBytesPerCell) +
                       (blocks * kLayoutBytesPerBlock);
  estimate.memory_bytes = plan.working_bytes + (estimate.positions * work.bytes_per_value);
  // Shadows that leave the caches cost several times as much.
  const double per_position =
      cost::value_sieve::kValue + (rows * work.bytes_per_mark * cost::value_sieve::kShadowByte *
                                   (1 + std::min(shadow_bytes / kCachedBytes, 2.0)));
  const double per_tile =
      (rows * cost::value_sieve::kTileAndRow) +
      TileTraffic(layout).seconds(cost::value_sieve::kSourceTile, work.seconds_per_source);
  const double one_walk =
      (estimate.positions * per_position) + (static_cast<double>(layout.tiles().size()) * per_tile);
  estimate.seconds = work.walks * ((one_walk / std::min<double>(plan.threads, std::ceil(blocks / 4))) +
                                   (blocks * most_sources(layout) * cost::value_sieve::kBlockAndCell));
  estimate.seconds += bytes_of_tile_orders(layout) * cost::value_sieve::kOrderByte;
}

}  // namespace

SievePlan plan_value_sieve(Value measure, const Position& shape, std::int64_t largest, const Budget& budget) {
  constexpr double kPositionsPerThread = 1e6;
  constexpr double kMostWorkingBytes = 3e7;
  constexpr double kSmallestBlock = 1 << 16;
  const ValueWork work = value_work(measure, largest);
  const double positions = count_positions_below(shape);
  const auto cells = static_cast<double>(shape.cells());
  SievePlan plan{
      .task = (measure == Value::kGrundy ? "Grundy values of " : "winning moves of ") + name_of_shape(shape),
      .threads =
          static_cast<unsigned>(std::clamp<double>(positions / kPositionsPerThread, 1, budget.threads()))};
  plan.estimate = {.method = "value sieve",
                   .positions = positions,
                   .memory_bytes = (positions * work.bytes_per_value) + (cells * kLayoutBytesPerCell),
                   .seconds = 3 * positions * work.walks * cost::value_sieve::kValue / plan.threads};
  const auto memory_bytes = static_cast<double>(budget.memory_bytes());
  if (past_the_sieve(shape) || plan.estimate.memory_bytes > memory_bytes) {
    judge_sieve(plan.estimate, plan.task, shape, budget);
    return plan;
  }
  plan.shape = to_rows(shape);
  // The orders of large tiles would take longer than all the rest of a small solve.
  const std::uint64_t tile =
      std::min<std::uint64_t>(positions < 2e6 ? 256 : 1024, kMostTileMarks / plan.shape.size());
  plan.grain = {.leaf_positions = tile, .tile_slots = tile};
  // Larger blocks read fewer sources, but have larger shadows and leave less for threads to share.
  SievePlan best;
  for (double block = std::max(kSmallestBlock, positions / 1e6);; block *= 2) {
    plan.grain.block_slots = static_cast<std::uint64_t>(block);
    if (block > positions) plan.grain.first_block_slots = plan.grain.block_slots;
    price_values(plan, work, cells);
    if (!best.shape.empty() &&
        plan.working_bytes > std::max(best.working_bytes, kMostWorkingBytes * plan.threads))
      break;
    if (best.shape.empty() ||
        (plan.estimate.memory_bytes <= memory_bytes && plan.estimate.seconds < best.estimate.seconds))
      best = plan;
    if (block > positions) break;
  }
  best.estimate.refusal = budget.refusal("the " + best.task, best.estimate);
  return best;
}

}  // namespace chomp
