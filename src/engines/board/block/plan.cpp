#include "engines/board/block/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "chomp/error.hpp"
#include "engines/board/block/level_buffers.hpp"
#include "engines/board/block/list_store.hpp"
#include "engines/board/block/outcome_rules.hpp"
#include "planner/costs.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

constexpr std::int64_t kMaxSieveRows = 1024;
constexpr std::int64_t kMaxSieveCells = 1'000'000;
constexpr double kMaxSievePositions = 1e16;

/// The prices of one kind of solve.
struct Prices {
  Grain grain;
  double bytes_per_slot = 0;  ///< In a shadow.
  double stored_bytes = 0;    ///< For each position.
  double stored_tile_bytes = 10;
  double thread_bytes = 2 * ListStore::kSlabBytes;
  double source_bytes = 0;
  double shared_bytes = 0;
  unsigned other_threads = 0;
  Resumable resumable;
  double blocks_wanted = 0;         ///< Larger blocks read fewer sources, but their shadows leave the caches.
  double smallest_block = 0;        ///< In slots.
  double positions_per_thread = 0;  ///< Less is not worth starting a thread for.
  double seconds_per_position = 0;
  double seconds_per_leaf = 0;
  double seconds_per_source_slot = 0;
  std::uint64_t (*rules_bytes)(const Layout&) = nullptr;
};

/// Whether the first row's shadow is small beside the whole.
bool is_thin(const Position& shape) {
  constexpr double kShare = 1.0 / 12;
  if (shape.rows() == 1) return true;
  const Position lower({shape.row_lengths().begin() + 1, shape.row_lengths().end()});
  return count_positions_below(lower) < kShare * count_positions_below(shape);
}

/// Fills in the costs of the plan's grain and threads.
void price(SievePlan& plan, const Prices& prices, double cells) {
  using Bytes = LevelBuffers<std::uint8_t, 1>;
  constexpr double kBytesPerBlock = 96;

  const Layout layout(plan.shape, plan.grain);
  const auto slots = static_cast<double>(Bytes::bytes(Bytes::largest_shadow_slots(layout)) +
                                         Bytes::bytes(Bytes::tile_slots(layout)));
  const auto tiles = static_cast<double>(layout.tiles().size());
  const double thread_bytes =
      (slots * prices.bytes_per_slot) + prices.thread_bytes + (most_sources(layout) * prices.source_bytes);
  const auto rules_bytes = static_cast<double>(prices.rules_bytes(layout));
  plan.working_bytes = (plan.threads * thread_bytes) + prices.shared_bytes + rules_bytes +
                       (cells * kLayoutBytesPerCell) +
                       (static_cast<double>(layout.blocks().size()) * kBytesPerBlock);
  Estimate& estimate = plan.estimate;
  estimate.memory_bytes =
      plan.working_bytes + (estimate.positions * prices.stored_bytes) + (tiles * prices.stored_tile_bytes);
  const double seconds_per_leaf =
      prices.seconds_per_leaf + (cost::block_outcomes::kLeafAndRow * static_cast<double>(plan.shape.size()));
  estimate.seconds =
      ((estimate.positions * prices.seconds_per_position) +
       (static_cast<double>(layout.leaves().size()) * seconds_per_leaf) +
       (tiles * cost::block_outcomes::kTile) +
       source_seconds(layout, cost::block_outcomes::kSourceTile, prices.seconds_per_source_slot)) /
      (plan.threads + prices.other_threads);
  // One thread makes the tables of rules, which are large for a tall shape.
  estimate.seconds += rules_bytes * cost::block_outcomes::kRuleByte;
}

/// Sets the sizes of blocks that are fastest, and short enough to resume from.
void choose_blocks(SievePlan& plan, const Prices& prices, double cells) {
  const double positions = plan.estimate.positions;
  const double threads = plan.threads + prices.other_threads;
  const auto at_least_smallest = [&](double slots) {
    return static_cast<std::uint64_t>(std::max(slots, prices.smallest_block));
  };
  // Threads follow one another through chains of blocks, so n of them need about n * n blocks.
  plan.grain.block_slots =
      at_least_smallest(1.1 * positions / std::max(prices.blocks_wanted, threads * threads));
  if (threads > 1) plan.grain.last_block_slots = at_least_smallest(positions / (10 * threads));
  price(plan, prices, cells);
  const double longest = positions * prices.resumable.block_seconds / (plan.estimate.seconds * threads);
  if (longest < static_cast<double>(plan.grain.block_slots)) {
    plan.grain.block_slots = at_least_smallest(longest);
    price(plan, prices, cells);
  }
}

/// Where memory is short, smaller blocks and then fewer threads trade time for it.
void fit_memory(SievePlan& plan, const Prices& prices, double cells, double memory_bytes) {
  for (; plan.estimate.memory_bytes > memory_bytes; price(plan, prices, cells)) {
    if (plan.working_bytes < 0.02 * plan.estimate.memory_bytes) break;
    if (static_cast<double>(plan.grain.block_slots) > prices.smallest_block) {
      plan.grain.block_slots = plan.grain.block_slots / 4 * 3;
    } else if (plan.threads > 1) {
      plan.threads /= 2;
    } else {
      break;
    }
  }
}

SievePlan make_plan(const std::string& task, const Position& shape, const Budget& budget,
                    const Prices& prices) {
  SievePlan plan;
  const double positions = count_positions_below(shape);
  plan.task = task;
  plan.threads =
      static_cast<unsigned>(std::clamp<double>(positions / prices.positions_per_thread, 1, budget.threads()));
  plan.estimate = {
      .method = "block sieve",
      .positions = positions,
      .memory_bytes =
          (positions * prices.stored_bytes) + prices.shared_bytes + (plan.threads * prices.thread_bytes),
      .seconds = 2 * positions * prices.seconds_per_position / (plan.threads + prices.other_threads)};
  if (const auto limit = past_the_sieve(shape)) {
    plan.estimate.refusal =
        budget.refusal("the " + plan.task, plan.estimate)
            .value_or(fmt::format("the {} are past the sieve, which takes {}", plan.task, *limit));
    return plan;
  }

  plan.shape = to_rows(shape);
  plan.grain = prices.grain;
  const auto cells = static_cast<double>(shape.cells());
  const auto memory_bytes = static_cast<double>(budget.memory_bytes());
  if (cells * kLayoutBytesPerCell >
      memory_bytes) {  // Even the layout, from which a plan is priced, would not fit.
    plan.estimate.memory_bytes += cells * kLayoutBytesPerCell;
    plan.estimate.refusal = budget.refusal("the " + plan.task, plan.estimate);
    return plan;
  }
  choose_blocks(plan, prices, cells);
  fit_memory(plan, prices, cells, memory_bytes);
  // Very long rows have so many bites that one thread with a shadow for each row beats all threads with
  // heads.
  if (prices.other_threads == 0 && is_thin(shape)) {
    SievePlan headless = plan;
    headless.grain.first_block_slots = ~std::uint64_t{0};
    headless.threads = 1;
    price(headless, prices, cells);
    if (headless.estimate.seconds <
            std::min(plan.estimate.seconds, prices.resumable.single_block_seconds()) &&
        headless.estimate.memory_bytes <= memory_bytes) {
      plan = std::move(headless);
    }
  }
  plan.estimate.refusal = budget.refusal("the " + plan.task, plan.estimate);
  return plan;
}

Prices outcome_prices(const Position& shape) {
  constexpr double kBytesPerP = 1.4;
  // The tables of rules for full leaves would take longer than all the rest of a small solve.
  const double positions = count_positions_below(shape);
  const bool is_small = positions < 2e6;
  // Longer rows have more bites, so flat shapes want shorter heads.
  const double most_blocks = std::max(3.0, 256 / std::pow(flatness(shape), 3));
  // Up to this size, the shadows of a block take little memory.
  constexpr double kCheapBlock = 3e8;
  return {.grain = {.alignment = kWordBits,
                    .leaf_positions = is_small ? kOutcomeLeafPositions / 4 : kOutcomeLeafPositions,
                    .tile_slots = kOutcomeTileSlots},
          .bytes_per_slot = 1.0 / 8,
          .stored_bytes = p_share(shape) * kBytesPerP,
          .blocks_wanted = std::min(most_blocks, std::max(12.0, positions / kCheapBlock)),
          .smallest_block = 1 << 22,
          .positions_per_thread = 2e7,
          .seconds_per_position = cost::block_outcomes::kPosition,
          .seconds_per_leaf = cost::block_outcomes::kLeaf,
          .seconds_per_source_slot = cost::block_outcomes::kSourceLoss * p_share(shape),
          .rules_bytes = OutcomeRules::bytes};
}

}  // namespace

double source_seconds(const Layout& layout, double per_tile, double per_slot) {
  const std::uint64_t tiles = layout.tiles().size();
  const std::uint64_t samples = std::min<std::uint64_t>(tiles, 61);
  double seconds = 0;
  for (std::uint64_t sample = 0; sample < samples; ++sample) {
    const Piece tile = layout.tiles().piece(((2 * sample) + 1) * tiles / (2 * samples));
    const Level head_rows = layout.blocks().locate(tile.head).level;
    const int first_row = head_rows < tile.head.size() ? tile.head[head_rows] : 0;
    double sources = 0;
    for (const int length : std::span(tile.head).first(head_rows)) sources += length - first_row;
    const auto slots = static_cast<double>(layout.slots(tile.head.size(), tile.width));
    seconds += sources * (per_tile + (slots * per_slot));
  }
  return seconds * static_cast<double>(tiles) / static_cast<double>(samples);
}

double most_sources(const Layout& layout) {
  double cells = 0;
  for (Level level = 0; layout.blocks().width(level) < layout.ranking().cap(level); ++level)
    cells += layout.ranking().cap(level);
  const Rows last = layout.blocks().piece(layout.blocks().size() - 1).head;
  return std::max(cells, std::reduce(last.begin(), last.end(), 0.0));
}

std::optional<std::string> past_the_sieve(const Position& shape) {
  if (count_positions_below(shape) > kMaxSievePositions)
    return fmt::format("at most {:.0e} positions", kMaxSievePositions);
  if (shape.rows() > kMaxSieveRows) return fmt::format("at most {} rows", kMaxSieveRows);
  if (shape.cells() > kMaxSieveCells) return fmt::format("at most {} cells", kMaxSieveCells);
  return std::nullopt;
}

SievePlan plan_outcomes(const Position& shape, const Budget& budget, const std::string& name) {
  return make_plan("outcomes of " + (name.empty() ? name_of_shape(shape) : name), shape, budget,
                   outcome_prices(shape));
}

SievePlan plan_outcomes_on_disk(const Position& shape, const Budget& budget, const std::string& name,
                                const OnDisk& disk) {
  Prices prices = outcome_prices(shape);
  // Sources cost more from files, so blocks are larger.
  prices.blocks_wanted = std::max(3.0, prices.blocks_wanted / 2);
  prices.grain = disk.grain;
  prices.grain.first_block_slots = disk.grain.block_slots;
  prices.smallest_block = static_cast<double>(disk.grain.block_slots);
  prices.stored_bytes = prices.stored_tile_bytes = 0;
  prices.thread_bytes = disk.thread_bytes;
  prices.source_bytes = disk.source_bytes;
  prices.shared_bytes = disk.shared_bytes;
  prices.other_threads = disk.other_threads;
  prices.resumable = disk.resumable;
  return make_plan("outcomes of " + name, shape, budget, prices);
}

Layout approved_layout(const SievePlan& plan) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  return {plan.shape, plan.grain};
}

}  // namespace chomp
