#include "engines/board/block/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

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

/// Whether the first row's shadow is small beside the whole.
bool is_thin(const Position& shape) {
  constexpr double kShare = 1.0 / 12;
  if (shape.rows() == 1) return true;
  const Position lower({shape.row_lengths().begin() + 1, shape.row_lengths().end()});
  return count_positions_below(lower) < kShare * count_positions_below(shape);
}

/// Plans one solve of outcomes.
struct OutcomePlanner {
  static constexpr double kBytesPerP = 1.4;

  const Position& shape;
  ListKeeping lists;
  bool is_on_disk = false;
  double positions = count_positions_below(shape);
  double share = p_share(shape);
  double stored_bytes = is_on_disk ? 0 : positions * share * kBytesPerP;
  double layout_bytes = static_cast<double>(shape.cells()) * kLayoutBytesPerCell;

  /// Fills in the costs of the plan's grain and threads.
  void price(SievePlan& plan) const {
    using Bytes = LevelBuffers<std::uint8_t, 1>;
    namespace costs = cost::block_outcomes;
    constexpr double kStoredTileBytes = 10;
    const Layout layout(plan.shape, plan.grain);
    const auto slots = static_cast<double>(Bytes::bytes(Bytes::largest_shadow_slots(layout)) +
                                           Bytes::bytes(Bytes::tile_slots(layout)));
    const auto tiles = static_cast<double>(layout.tiles().size());
    const double thread_bytes =
        (slots / 8) + lists.thread_bytes + (most_sources(layout) * lists.source_bytes);
    const auto rules_bytes = static_cast<double>(OutcomeRules::bytes(layout));
    plan.working_bytes = (plan.threads * thread_bytes) + lists.shared_bytes + rules_bytes + layout_bytes +
                         (static_cast<double>(layout.blocks().size()) * kLayoutBytesPerBlock);
    plan.estimate.memory_bytes =
        plan.working_bytes + stored_bytes + (is_on_disk ? 0 : tiles * kStoredTileBytes);
    const double per_leaf = costs::kLeaf + (costs::kLeafAndRow * static_cast<double>(plan.shape.size()));
    const double per_tile =
        costs::kTile + TileTraffic(layout).seconds(costs::kSourceTile, costs::kSourceLoss * share);
    const double seconds = (positions * costs::kPosition) +
                           (static_cast<double>(layout.leaves().size()) * per_leaf) + (tiles * per_tile);
    // One thread makes the tables of rules, which are large for a tall shape.
    plan.estimate.seconds =
        (seconds / (plan.threads + lists.other_threads)) + (rules_bytes * costs::kRuleByte);
  }

  /// Larger blocks read fewer sources, but their shadows leave the caches.
  [[nodiscard]] double blocks_wanted() const {
    // Up to this size, the shadows of a block take little memory.
    constexpr double kCheapBlock = 3e8;
    // Longer rows have more bites, so flat shapes want shorter heads.
    const double blocks =
        std::min(256 / std::pow(flatness(shape), 3), std::max(12.0, positions / kCheapBlock));
    // Sources cost more from files, so blocks are larger.
    return std::max(3.0, is_on_disk ? blocks / 2 : blocks);
  }

  /// Sets the sizes of blocks that are fastest, and short enough to resume from.
  void choose_blocks(SievePlan& plan) const {
    const double threads = plan.threads + lists.other_threads;
    const auto at_least_smallest = [&](double slots) {
      return std::max(static_cast<std::uint64_t>(slots), lists.grain.block_slots);
    };
    // Threads follow one another through chains of blocks, so n of them need about n * n blocks.
    plan.grain.block_slots =
        at_least_smallest(1.1 * positions / std::max(blocks_wanted(), threads * threads));
    if (threads > 1) plan.grain.last_block_slots = at_least_smallest(positions / (10 * threads));
    price(plan);
    const double longest = positions * lists.resumable.block_seconds / (plan.estimate.seconds * threads);
    if (longest < static_cast<double>(plan.grain.block_slots)) {
      plan.grain.block_slots = at_least_smallest(longest);
      price(plan);
    }
  }

  /// Where memory is short, smaller blocks and then fewer threads trade time for it.
  void fit_memory(SievePlan& plan, double memory_bytes) const {
    for (; plan.estimate.memory_bytes > memory_bytes; price(plan)) {
      if (plan.working_bytes < 0.02 * plan.estimate.memory_bytes) break;
      if (plan.grain.block_slots > lists.grain.block_slots) {
        plan.grain.block_slots = plan.grain.block_slots / 4 * 3;
      } else if (plan.threads > 1) {
        plan.threads /= 2;
      } else {
        break;
      }
    }
  }

  /// Very long rows have so many bites that one thread with a shadow for each row beats all threads with
  /// heads.
  void try_one_block(SievePlan& plan, double memory_bytes) const {
    SievePlan headless = plan;
    headless.grain.first_block_slots = ~std::uint64_t{0};
    headless.threads = 1;
    price(headless);
    if (headless.estimate.seconds < std::min(plan.estimate.seconds, lists.resumable.single_block_seconds()) &&
        headless.estimate.memory_bytes <= memory_bytes)
      plan = std::move(headless);
  }

  [[nodiscard]] SievePlan plan_for(const std::string& name, const Budget& budget) const {
    constexpr double kPositionsPerThread = 2e7;
    SievePlan plan{.task = "outcomes of " + name,
                   .threads = static_cast<unsigned>(
                       std::clamp<double>(positions / kPositionsPerThread, 1, budget.threads()))};
    plan.estimate = {
        .method = "block sieve",
        .positions = positions,
        .memory_bytes = stored_bytes + lists.shared_bytes + (plan.threads * lists.thread_bytes),
        .seconds = 2 * positions * cost::block_outcomes::kPosition / (plan.threads + lists.other_threads)};
    if (!past_the_sieve(shape)) {
      plan.shape = to_rows(shape);
      plan.grain = lists.grain;
      if (const auto memory_bytes = static_cast<double>(budget.memory_bytes()); layout_bytes > memory_bytes) {
        plan.estimate.memory_bytes +=
            layout_bytes;  // Even the layout, from which a plan is priced, would not fit.
      } else {
        choose_blocks(plan);
        fit_memory(plan, memory_bytes);
        if (lists.other_threads == 0 && is_thin(shape)) try_one_block(plan, memory_bytes);
      }
    }
    judge_sieve(plan.estimate, plan.task, shape, budget);
    return plan;
  }
};

}  // namespace

TileTraffic::TileTraffic(const Layout& layout) {
  const std::uint64_t tiles = layout.tiles().size();
  const std::uint64_t samples = layout.blocks().size() == 1 ? 0 : std::min<std::uint64_t>(tiles, 61);
  for (std::uint64_t sample = 0; sample < samples; ++sample) {
    const auto [rows, width] = layout.tiles().piece(((2 * sample) + 1) * tiles / (2 * samples));
    const Level head_rows = layout.blocks().locate(rows).level;
    const int first_row = head_rows < rows.size() ? rows[head_rows] : 0;
    for (Level row = 0; row < head_rows; ++row) {
      const double sources = (rows[row] - first_row) / static_cast<double>(samples);
      reads += sources;
      slots_read += sources * static_cast<double>(layout.slots(rows.size(), width));
      pushes += (rows[row] - layout.blocks().width(row)) / static_cast<double>(samples);
    }
  }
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

void judge_sieve(Estimate& estimate, const std::string& task, const Position& shape, const Budget& budget) {
  estimate.refusal = budget.refusal("the " + task, estimate);
  if (const auto limit = past_the_sieve(shape); limit && !estimate.refusal)
    estimate.refusal = fmt::format("the {} are past the sieve, which takes {}", task, *limit);
}

SievePlan plan_outcomes(const Position& shape, const Budget& budget, const std::string& name) {
  OutcomePlanner planner{.shape = shape, .lists = {.thread_bytes = 2 * ListStore::kSlabBytes}};
  // The tables of rules for full leaves would take longer than all the rest of a small solve.
  planner.lists.grain = {.alignment = kWordBits,
                         .leaf_positions = kOutcomeLeafPositions / (planner.positions < 2e6 ? 4 : 1),
                         .tile_slots = kOutcomeTileSlots,
                         .block_slots = 1 << 22};
  return planner.plan_for(name.empty() ? name_of_shape(shape) : name, budget);
}

SievePlan plan_outcomes_on_disk(const Position& shape, const Budget& budget, const std::string& name,
                                ListKeeping disk) {
  disk.grain.first_block_slots = disk.grain.block_slots;
  return OutcomePlanner{.shape = shape, .lists = disk, .is_on_disk = true}.plan_for(name, budget);
}

Layout approved_layout(const SievePlan& plan) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  return {plan.shape, plan.grain};
}

}  // namespace chomp
