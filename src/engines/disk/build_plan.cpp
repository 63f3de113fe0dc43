#include "engines/disk/build_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engines/disk/folder.hpp"
#include "engines/disk/segment.hpp"
#include "rules/counting.hpp"
#include "runtime/quantities.hpp"

namespace chomp {
namespace {

// An interruption loses the blocks under way and, for lengths, what came before the first checkpoint.
// Together they stay under a minute on a machine half as fast as the estimates expect.
constexpr double kBlockSeconds = 8;
constexpr double kPatienceSeconds = 30;
constexpr double kProgramBytes = 12e6;
constexpr double kMpiBytes = 20e6;
constexpr double kBytesPerSegment = 160;
/// Larger reads would leave the caches before they are used.
constexpr double kWindowBytes = 256e3;

/// The sizes that a table is expected to have.
struct Sizes {
  double positions = 0;
  double segments = 0;
  double bytes = 0;
  double segment_bytes = 0;  ///< Of a full one, as for the next two.
  double chunk_bytes = 0;
  double segment_chunks = 0;
};

Sizes sizes_of(const TableHeader& header) {
  constexpr double kTypicalFill = 0.5;
  const Position shape = header.subject.shape();
  const double positions = count_positions_below(shape);
  const double segment_slots = std::min(static_cast<double>(header.grain.segment_slots), positions);
  const auto tile_slots = static_cast<double>(header.grain.tile_slots);
  const double chunk_slots = tile_slots * static_cast<double>(header.grain.chunk_tiles);
  double segments = positions / (kTypicalFill * segment_slots);
  double tiles = positions / (kTypicalFill * tile_slots);
  if (!past_the_sieve(shape)) {
    const TableLayout layout(header);
    segments = static_cast<double>(layout.segments());
    tiles = static_cast<double>(layout.pieces().tiles().size());
  }
  // A flag and a byte, and a second byte for a gap past 255. P-positions cluster, which makes that rarer.
  const double share = 1.1 * p_share(shape);
  const double density =
      share * (1.125 + std::exp(-1.4 * 256 * share) + static_cast<double>(header.length_bytes()));
  return {.positions = positions,
          .segments = segments,
          .bytes = (positions * density) + (2.6 * tiles),
          .segment_bytes = segment_slots * density,
          .chunk_bytes = std::min(segment_slots, chunk_slots) * density,
          .segment_chunks = segment_slots / (kTypicalFill * chunk_slots)};
}

/// A segment's buffer grows by copying, and some segments are denser than the rest.
double thread_bytes(const Sizes& sizes) { return (3 * sizes.segment_bytes) + 1e6; }

double shared_bytes(const Sizes& sizes, unsigned other_threads) {
  return kProgramBytes + (other_threads > 0 ? kMpiBytes : 0) + (sizes.segments * kBytesPerSegment);
}

std::string box_name(const TableHeader& header) {
  return fmt::format("{}x{}", header.subject.box.rows, header.subject.box.cols);
}

void plan_with_lengths(const TableHeader& header, const Sizes& sizes, const Budget& budget,
                       unsigned other_threads, BuildPlan& plan) {
  const double beside = shared_bytes(sizes, other_threads) + (budget.threads() * thread_bytes(sizes));
  plan.patience_seconds = std::min(kPatienceSeconds, 4 * plan.resumable.block_seconds);
  plan.solve_memory_bytes =
      static_cast<std::uint64_t>(std::clamp(static_cast<double>(budget.memory_bytes()) - beside, 1.0, 1e19));
  plan.sieve = plan_lengths(header.subject.shape(), budget.for_resumable_part(plan.solve_memory_bytes), false,
                            plan.resumable);
  Estimate& estimate = plan.sieve.estimate;
  estimate.method = "block sieve, in memory";
  if (estimate.seconds > plan.patience_seconds / 2)
    estimate.disk_bytes = sizes.positions * (plan.sieve.wide_scores ? 2 : 1);
  estimate.memory_bytes += beside;
  if (auto refusal = budget.refusal("the lengths of " + box_name(header), estimate))
    estimate.refusal = std::move(refusal);
}

void plan_with_outcomes(const TableHeader& header, const Sizes& sizes, const Budget& budget,
                        unsigned other_threads, BuildPlan& plan) {
  const Position shape = header.subject.shape();
  const double quarter = static_cast<double>(budget.memory_bytes()) / 4;
  const double window =
      std::min(kWindowBytes, quarter / budget.threads() / static_cast<double>(shape.cells()));
  const double cache = other_threads > 0 ? std::min(quarter, sizes.bytes) : 0;
  plan.window_bytes = static_cast<std::uint64_t>(window);
  plan.cache_bytes = static_cast<std::uint64_t>(cache);
  plan.sieve =
      plan_outcomes_on_disk(shape, budget, box_name(header),
                            {.grain = header.grain.for_sieve(),
                             .resumable = plan.resumable,
                             .thread_bytes = thread_bytes(sizes),
                             .source_bytes = std::max(window, sizes.chunk_bytes) +
                                             (sizes.segment_chunks * sizeof(SegmentHead::Chunk)) + 2e3,
                             .shared_bytes = shared_bytes(sizes, other_threads) + cache,
                             .other_threads = other_threads});
  const double block = std::min(
      sizes.positions,
      static_cast<double>(std::max(plan.sieve.grain.block_slots, plan.sieve.grain.first_block_slots)));
  plan.sieve.estimate.method = "block sieve, on disk";
  // A plan that is refused at once has chosen no size.
  if (block > 1) plan.sieve.estimate.method += fmt::format(", in blocks of up to {:.1e} positions", block);
}

}  // namespace

BuildPlan plan_build(const TableHeader& header, const Budget& budget, unsigned other_threads) {
  constexpr double kDiskBlockBytes = 4096;
  const Sizes sizes = sizes_of(header);
  // Under a time limit, each run should finish some blocks.
  BuildPlan plan{
      .resumable = {.block_seconds = std::min(kBlockSeconds, budget.time_limit().value_or(1e9) / 16)}};
  const Budget untimed = budget.for_resumable_part();
  (header.subject.lengths ? plan_with_lengths : plan_with_outcomes)(header, sizes, untimed, other_threads,
                                                                    plan);
  plan.sieve.estimate.disk_bytes += sizes.bytes + (sizes.segments * kDiskBlockBytes);
  return plan;
}

std::optional<std::string> disk_refusal(double bytes, const TableSubject& subject,
                                        const std::filesystem::path& folder) {
  const auto free = static_cast<double>(free_disk_bytes(folder));
  if (bytes <= free) return std::nullopt;
  return fmt::format("the table ({}) would need about {} more of disk, and {} has {} free", subject.name(),
                     describe_bytes(bytes), folder.string(), describe_bytes(free));
}

}  // namespace chomp
