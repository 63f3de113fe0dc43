#include "store/table/build.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/quantities.hpp"
#include "store/table/fill.hpp"
#include "store/table/table.hpp"

namespace chomp {
namespace {

TableHeader header_of(const BuildRequest& request) {
  const TableSubject subject = TableSubject::of(request.box, request.options);
  return header_to_build(
      request.folder, {.subject = subject, .grain = request.grain.value_or(TableGrain::standard(subject))});
}

std::uint64_t sum_over_ranks(Cluster& cluster, std::uint64_t own) {
  std::uint64_t sum = 0;
  for (const Words& words : cluster.gather({own})) sum += words.front();
  return sum;
}

/// Rank 0 chooses the sieve.
BuildPlan plan_with_others(const TableHeader& header, const BuildRequest& request, Cluster& cluster,
                           const Budget& budget) {
  const auto other_threads =
      static_cast<unsigned>(sum_over_ranks(cluster, budget.threads())) - budget.threads();
  BuildPlan plan = plan_build(header, budget, other_threads, request.streams);
  const bool streams = cluster.gather({plan.streams ? 1U : 0U}).front().front() == 1;
  if (streams != plan.streams) plan = plan_build(header, budget, other_threads, streams);
  if (streams && cluster.rank() > 0) plan.estimate.refusal.reset();
  return plan;
}

/// Blocks must be the same everywhere, so they are what the smallest machine can hold.
void agree_on_blocks(Grain& grain, Cluster& cluster) {
  for (const Words& words : cluster.gather({grain.block_slots, grain.last_block_slots})) {
    grain.block_slots = std::min(grain.block_slots, words[0]);
    grain.last_block_slots = std::min(grain.last_block_slots, words[1]);
  }
}

double share_of_slots(const TableLayout& layout, std::span<const std::uint64_t> segments) {
  double slots = 0;
  for (const std::uint64_t segment : segments) slots += static_cast<double>(layout.segment(segment).slots);
  return slots / static_cast<double>(layout.pieces().size());
}

/// This folder's share of the disk, if the ranks' folders are all apart.
double least_share(const BuildPlan& plan, const Cluster& cluster) {
  if (plan.streams) return cluster.rank() == 0 ? 1 : 0;
  return 1.0 / cluster.size();
}

/// Why these bytes cannot be written to the folder, or nothing if they can.
std::optional<std::string> disk_refusal(double bytes, const TableSubject& subject,
                                        const std::filesystem::path& folder) {
  const auto free = static_cast<double>(free_disk_bytes(folder));
  if (bytes <= free) return std::nullopt;
  return fmt::format("the table ({}) would need about {} more of disk, and {} has {} free", subject.name(),
                     describe_bytes(bytes), folder.string(), describe_bytes(free));
}

/// The plan's estimate, refused if a folder with nothing to resume lacks the disk.
Estimate checked_estimate(const BuildPlan& plan, const TableHeader& header, const BuildRequest& request,
                          const Cluster& cluster) {
  Estimate estimate = plan.estimate;
  if (Listing::of(request.folder).has_table_files()) return estimate;
  // Of a table that is far too large, the disk says more than the sieve's limits do.
  if (auto refusal =
          disk_refusal(estimate.disk_bytes * least_share(plan, cluster), header.subject, request.folder))
    estimate.refusal = std::move(refusal);
  return estimate;
}

double bytes_in(const std::filesystem::path& folder) {
  double bytes = 0;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
    if (const std::uintmax_t size = entry.file_size(ignored); !ignored) bytes += static_cast<double>(size);
  }
  return bytes;
}

void require_disk(const BuildFolder& place, const BuildPlan& plan, std::span<const std::uint64_t> missing,
                  const BuildRequest& request, const Cluster& cluster) {
  const double share = plan.streams ? least_share(plan, cluster) : place.folder_share();
  const double bytes =
      std::max(0.0, (plan.estimate.disk_bytes * share_of_slots(place.layout(), missing) * share) -
                        bytes_in(place.work_folder()));
  if (const auto refusal = disk_refusal(bytes, place.layout().header().subject, request.folder))
    throw LimitError(*refusal);
  if (request.on_start) request.on_start(missing.size(), place.layout().segments(), bytes);
}

void count_reads(const BuildFolder& place, BuildReport& report) {
  report.bytes_read += place.files().bytes_read();
  report.bytes_fetched += place.files().bytes_fetched();
}

void build_by_blocks(BuildFolder& place, const BuildRequest& request, BuildPlan plan, BuildReport& report,
                     const Budget& budget) {
  Cluster& cluster = place.cluster();
  agree_on_blocks(plan.outcomes.grain, cluster);
  const auto all_threads = static_cast<unsigned>(sum_over_ranks(cluster, plan.outcomes.threads));
  const TableHeader& header = place.layout().header();
  if (!header.subject.lengths) {
    build_outcomes(place, plan.outcomes, all_threads, plan.window_bytes, budget);
    return;
  }

  BuildFolder outcomes(outcomes_for(header), place.work_folder() / "outcomes", cluster, place.exchange(),
                       plan.cache_bytes, budget, BuildFolder::Role::kWork);
  outcomes.watch(request.on_segment);
  if (!outcomes.missing_segments().empty())
    build_outcomes(outcomes, plan.outcomes, all_threads, plan.window_bytes, budget);
  cluster.gather({});
  build_lengths(place, outcomes, request.options.known, plan.length_threads, plan.window_bytes, budget);
  count_reads(outcomes, report);
}

}  // namespace

Estimate estimate_table(const BuildRequest& request, Cluster& cluster, const Budget& budget) {
  const TableHeader header = header_of(request);
  return checked_estimate(plan_with_others(header, request, cluster, budget), header, request, cluster);
}

BuildReport build_table(const BuildRequest& request, Cluster& cluster, const Budget& budget) {
  const TableHeader header = header_of(request);
  BuildPlan plan = plan_with_others(header, request, cluster, budget);
  if (const auto refusal = checked_estimate(plan, header, request, cluster).refusal)
    throw LimitError(*refusal);
  if (request.adjust) request.adjust(plan);

  Exchange exchange(cluster);
  BuildFolder place(header, request.folder, cluster, exchange, plan.cache_bytes, budget);
  place.watch(request.on_segment);
  const std::vector<std::uint64_t> missing = place.missing_segments();
  require_disk(place, plan, missing, request, cluster);
  BuildReport report{.segments_solved = missing.size()};
  if (!missing.empty() && plan.streams) {
    build_by_stream(place, request.options.known, plan.save_seconds, budget);
  } else if (!missing.empty()) {
    build_by_blocks(place, request, plan, report, budget);
  }
  count_reads(place, report);
  report.bytes_read = sum_over_ranks(cluster, report.bytes_read);
  report.bytes_fetched = sum_over_ranks(cluster, report.bytes_fetched);
  place.finish();
  report.table = describe(place.layout(), place.index());
  return report;
}

TableInfo build_table(Box box, const std::filesystem::path& folder, const TableOptions& options,
                      const Context& context) {
  Alone alone;
  return build_table({.box = box, .folder = folder, .options = options}, alone, Budget(context)).table;
}

Estimate estimate_table(Box box, const std::filesystem::path& folder, const TableOptions& options,
                        const Context& context) {
  Alone alone;
  return estimate_table({.box = box, .folder = folder, .options = options}, alone, Budget(context));
}

}  // namespace chomp
