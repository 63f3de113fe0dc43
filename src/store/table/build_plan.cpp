#include "store/table/build_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engines/board/block/block_scorer.hpp"
#include "engines/board/block/length_plan.hpp"
#include "planner/costs.hpp"
#include "planner/plan.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "store/table/fill.hpp"
#include "store/table/segment.hpp"

namespace chomp {
namespace {

// An interruption loses the blocks under way, or what a line sieve did since it last saved. That stays under
// a minute on a machine half as fast as the estimates expect.
constexpr double kBlockSeconds = 8;
constexpr double kProgramBytes = 18e6;
constexpr double kMpiBytes = 20e6;
constexpr double kBytesPerSegment = 160;
/// Larger reads would leave the caches before they are used.
constexpr double kWindowBytes = 256e3;

/// The sizes that a table is expected to have.
struct Sizes {
  double positions = 0;
  double segments = 0;
  double tiles = 0;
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
          .tiles = tiles,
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

double source_bytes(const Sizes& sizes, double window_bytes) {
  return std::max(window_bytes, sizes.chunk_bytes) + (sizes.segment_chunks * sizeof(SegmentHead::Chunk)) +
         2e3;
}

double bytes_on_disk(const Sizes& sizes) {
  constexpr double kDiskBlockBytes = 4096;
  return sizes.bytes + (sizes.segments * kDiskBlockBytes);
}

/// Adds the second pass to a plan for the outcomes.
void add_lengths(const TableHeader& header, const Budget& budget, unsigned other_threads, BuildPlan& plan) {
  constexpr double kFilePushCost = 2;  // Beside one in memory.
  constexpr double kBytesUnderWay = 8e6;
  const Sizes sizes = sizes_of(header);
  Estimate& estimate = plan.estimate;
  // The work folder holds the outcomes, and at most a half for each P-position.
  estimate.disk_bytes += bytes_on_disk(sizes) + (bytes_on_disk(sizes) - sizes_of(outcomes_for(header)).bytes);
  if (plan.outcomes.working_bytes == 0) return;

  const LengthCosts costs(header.subject.shape(), TableLayout(header).pieces());
  const double shared =
      shared_bytes(sizes, other_threads) + costs.shared_bytes + (sizes.segments * kBytesPerSegment) +
      (other_threads > 0 ? kBytesUnderWay + (2 * static_cast<double>(plan.cache_bytes)) : 0);
  const double each = length_thread_bytes(header, static_cast<double>(plan.window_bytes));
  const double fitting = (static_cast<double>(budget.memory_bytes()) - shared) / each;
  plan.length_threads =
      static_cast<unsigned>(std::clamp<double>(std::min(fitting, sizes.segments), 1, budget.threads()));
  const unsigned all_threads = plan.length_threads + other_threads;
  estimate.method = "block sieve, on disk";
  estimate.memory_bytes = std::max(estimate.memory_bytes, shared + (plan.length_threads * each));
  estimate.seconds +=
      costs.seconds_on(all_threads) +
      ((((kFilePushCost - 1) * costs.push_seconds) + (costs.pushes * cost::table::kFilePush)) / all_threads);
  estimate.refusal = budget.refusal("the lengths of " + name_of(header.subject.box), estimate);
}

BuildPlan plan_by_blocks(const TableHeader& header, const Budget& budget, unsigned other_threads,
                         double block_seconds) {
  const Position shape = header.subject.shape();
  const Sizes sizes = sizes_of(outcomes_for(header));
  const double share = static_cast<double>(budget.memory_bytes()) / (header.subject.lengths ? 16 : 4);
  const double window = std::min(kWindowBytes, share / budget.threads() / static_cast<double>(shape.cells()));
  const double cache = other_threads > 0 ? std::min(share, sizes.bytes) : 0;
  BuildPlan plan{
      .outcomes = plan_outcomes_on_disk(shape, budget, name_of(header.subject.box),
                                        {.grain = header.grain.for_sieve(),
                                         .resumable = {.block_seconds = block_seconds},
                                         .thread_bytes = thread_bytes(sizes),
                                         .source_bytes = source_bytes(sizes, window),
                                         .shared_bytes = shared_bytes(sizes, other_threads) + cache,
                                         .other_threads = other_threads}),
      .window_bytes = static_cast<std::uint64_t>(window),
      .cache_bytes = static_cast<std::uint64_t>(cache)};
  const Grain& grain = plan.outcomes.grain;
  const double block =
      std::min(sizes.positions, static_cast<double>(std::max(grain.block_slots, grain.first_block_slots)));
  plan.estimate = plan.outcomes.estimate;
  plan.estimate.method = "block sieve, on disk";
  // A plan that is refused at once has chosen no size.
  if (block > 1) plan.estimate.method += fmt::format(", in blocks of up to {:.1e} positions", block);
  plan.estimate.disk_bytes = bytes_on_disk(sizes);
  if (header.subject.lengths) add_lengths(header, budget, other_threads, plan);
  return plan;
}

std::optional<BuildPlan> plan_by_stream(const TableHeader& header, const Budget& budget,
                                        unsigned other_threads, double block_seconds) {
  const TableSubject& subject = header.subject;
  const auto stream = past_the_sieve(subject.shape()) ? std::nullopt : estimate_stream(subject, budget);
  if (!stream) return std::nullopt;
  const Sizes sizes = sizes_of(header);
  BuildPlan plan{.estimate = *stream, .streams = true, .save_seconds = 2 * block_seconds};
  Estimate& estimate = plan.estimate;
  estimate.method = "line sieve, on disk";
  estimate.seconds += (sizes.segments * cost::table::kSegment) + (sizes.tiles * cost::table::kTile) +
                      (sizes.bytes * cost::table::kStoredByte);
  estimate.disk_bytes =
      bytes_on_disk(sizes) + (estimate.seconds > plan.save_seconds / 2 ? 2 * stream->memory_bytes : 0);
  estimate.memory_bytes += shared_bytes(sizes, other_threads) + thread_bytes(sizes) +
                           (static_cast<double>(subject.shape().cells()) * kLayoutBytesPerCell);
  estimate.refusal = budget.refusal(
      (subject.lengths ? "the lengths of " : "the outcomes of ") + name_of(header.subject.box), estimate);
  return plan;
}

}  // namespace

TableHeader outcomes_for(const TableHeader& header) {
  return {.subject = {.box = header.subject.box}, .grain = header.grain};
}

double length_thread_bytes(const TableHeader& header, double window_bytes) {
  // Its halves, the offers to another, and the copies of both on their way.
  constexpr double kBytesPerLoss = 10;
  constexpr double kHeapWaste = 2;  // These buffers come and go in every size.
  const Sizes sizes = sizes_of(header);
  const TableLayout layout(header);
  const LengthCosts costs(header.subject.shape(), layout.pieces());
  const double heap_bytes = (costs.block_losses * kBytesPerLoss) + (1.5 * thread_bytes(sizes)) +
                            (most_sources(layout.pieces()) * source_bytes(sizes, window_bytes));
  return BlockScorer::bytes(layout.pieces(), costs.score_bytes) + (kHeapWaste * heap_bytes);
}

BuildPlan plan_build(const TableHeader& header, const Budget& budget, unsigned other_threads,
                     std::optional<bool> streams) {
  // Under a time limit, each run should finish some blocks.
  const double block_seconds = std::min(kBlockSeconds, budget.time_limit().value_or(1e9) / 16);
  const Budget untimed = budget.for_resumable_part();
  const auto by_stream = plan_by_stream(header, untimed, other_threads, block_seconds);
  if (header.grain.version() > 1) {
    if (!by_stream) throw Damage(kHeaderFile, "it describes no possible table");
    return *by_stream;
  }
  BuildPlan by_blocks = plan_by_blocks(header, untimed, other_threads, block_seconds);
  if (!by_stream) return by_blocks;
  const Estimate& lines = by_stream->estimate;
  const Estimate& blocks = by_blocks.estimate;
  return streams.value_or(is_preferred(lines, lines.seconds, blocks, blocks.seconds)) ? *by_stream
                                                                                      : by_blocks;
}

}  // namespace chomp
