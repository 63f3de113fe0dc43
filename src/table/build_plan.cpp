#include "table/build_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "board/counting.hpp"
#include "runtime/quantities.hpp"
#include "table/folder.hpp"
#include "table/table_layout.hpp"

namespace chomp {
namespace {

// An interruption loses the blocks under way and, for lengths, what came before the first checkpoint.
// Together they stay under a minute on a machine half as fast as the estimates expect.
constexpr double kBlockSeconds = 8;
constexpr double kPatienceSeconds = 30;
/// Tiles are observed to hold over half of what they may, and segments too.
constexpr double kTypicalFill = 0.5;
constexpr double kProgramBytes = 12e6;
constexpr double kMpiBytes = 20e6;
/// Larger reads would leave the caches before they are used.
constexpr double kWindowBytes = 256e3;

double bytes_per_position(const TableHeader& header) {
  const double share = p_share(header.subject.shape());
  // A flag and a byte, and a second byte for a gap past 255. P-positions cluster, which makes that rarer.
  const double bytes_per_p =
      1.125 + std::exp(-1.4 * 256 * share) + static_cast<double>(header.length_bytes());
  return (share * bytes_per_p) + (2.5 / (kTypicalFill * static_cast<double>(header.grain.tile_slots)));
}

}  // namespace

BuildPlan plan_build(const TableHeader& header, const Budget& budget, unsigned other_threads) {
  const Position shape = header.subject.shape();
  const double positions = count_positions_below(shape);
  const double density = bytes_per_position(header);
  const double segment_slots = std::min(static_cast<double>(header.grain.segment_slots), positions);
  const double segments = 1 + (positions / (kTypicalFill * segment_slots));
  // A segment's buffer grows by copying, and some segments are denser than the rest.
  const double thread_bytes = (3 * segment_slots * density) + 1e6;
  const double shared_bytes =
      kProgramBytes + (other_threads > 0 ? kMpiBytes : 0) + (std::min(segments, 1e8) * 160);

  BuildPlan plan;
  const double time_limit = budget.time_limit().value_or(std::numeric_limits<double>::infinity());
  plan.resumable.block_seconds = std::min(kBlockSeconds, time_limit / 8);
  plan.patience_seconds = budget.time_limit() ? std::min(kPatienceSeconds, time_limit / 4) : kPatienceSeconds;
  const Budget untimed = budget.for_resumable_part(budget.context().memory_bytes);
  const auto memory = static_cast<double>(budget.memory_bytes());
  const std::string name = fmt::format("{}x{}", header.subject.box.rows, header.subject.box.cols);
  if (header.subject.lengths) {
    const double beside = shared_bytes + (budget.threads() * thread_bytes);
    plan.solve_memory_bytes = static_cast<std::uint64_t>(std::max(memory - beside, 1.0));
    plan.sieve =
        plan_lengths(shape, budget.for_resumable_part(plan.solve_memory_bytes), false, plan.resumable);
    Estimate& estimate = plan.sieve.estimate;
    if (estimate.seconds > plan.patience_seconds / 2)
      estimate.disk_bytes = positions * (plan.sieve.wide_scores ? 2 : 1);
    estimate.memory_bytes += beside;
    if (auto refusal = untimed.refusal("the lengths of " + name, estimate))
      estimate.refusal = std::move(refusal);
  } else {
    const double window =
        std::min(kWindowBytes, memory / (4.0 * budget.threads() * static_cast<double>(shape.cells())));
    const double chunk =
        density *
        std::min(segment_slots, static_cast<double>(header.grain.chunk_tiles * header.grain.tile_slots));
    const double segment_head =
        40 * segment_slots /
        (kTypicalFill * static_cast<double>(header.grain.chunk_tiles * header.grain.tile_slots));
    const double cache = other_threads > 0 ? std::min(memory / 4, positions * density) : 0;
    plan.cache_bytes = static_cast<std::uint64_t>(cache);
    plan.window_bytes = static_cast<std::uint64_t>(window);
    plan.sieve = plan_outcomes_on_disk(shape, untimed, name,
                                       {.grain = segment_grain(header.grain),
                                        .resumable = plan.resumable,
                                        .thread_bytes = thread_bytes,
                                        .source_bytes = std::max(window, chunk) + segment_head,
                                        .shared_bytes = shared_bytes + cache,
                                        .other_threads = other_threads});
  }
  plan.sieve.estimate.method = header.subject.lengths ? "block sieve, in memory" : "block sieve, on disk";
  plan.sieve.estimate.disk_bytes += (positions * density) + (segments * 4096);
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
