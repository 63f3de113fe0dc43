#include "engines/disk/build.hpp"

#include <algorithm>

#include "engines/disk/length_build.hpp"
#include "engines/disk/outcome_build.hpp"
#include "engines/disk/table.hpp"

namespace chomp {
namespace {

TableHeader header_of(const BuildRequest& request) {
  const TableSubject subject = TableSubject::of(request.box, request.options);
  return header_to_build(
      request.folder,
      {.subject = subject, .grain = request.grain.value_or(TableGrain::standard(subject.shape()))});
}

std::uint64_t sum_over_ranks(Cluster& cluster, std::uint64_t own) {
  std::uint64_t sum = 0;
  for (const Words& words : cluster.gather({own})) sum += words.front();
  return sum;
}

BuildPlan plan_with_others(const TableHeader& header, Cluster& cluster, const Budget& budget) {
  const auto all_threads = static_cast<unsigned>(sum_over_ranks(cluster, budget.threads()));
  BuildPlan plan = plan_build(header, budget, all_threads - budget.threads());
  if (header.subject.lengths && cluster.rank() > 0) plan.sieve.estimate.refusal.reset();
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
double least_share(const TableHeader& header, const Cluster& cluster) {
  if (header.subject.lengths) return cluster.rank() == 0 ? 1 : 0;
  return 1.0 / cluster.size();
}

/// The plan's estimate, refused if a folder with nothing to resume lacks the disk.
Estimate checked_estimate(const BuildPlan& plan, const TableHeader& header, const BuildRequest& request,
                          const Cluster& cluster) {
  Estimate estimate = plan.sieve.estimate;
  if (Listing::of(request.folder).has_table_files()) return estimate;
  // Of a table that is far too large, the disk says more than the sieve's limits do.
  if (estimate.refusal && header.subject.lengths) return estimate;
  if (auto refusal =
          disk_refusal(estimate.disk_bytes * least_share(header, cluster), header.subject, request.folder))
    estimate.refusal = std::move(refusal);
  return estimate;
}

void require_disk(const BuildFolder& place, const BuildPlan& plan, std::span<const std::uint64_t> missing,
                  const BuildRequest& request, const Cluster& cluster) {
  const TableHeader& header = place.layout().header();
  double bytes = plan.sieve.estimate.disk_bytes * share_of_slots(place.layout(), missing) *
                 (header.subject.lengths ? least_share(header, cluster) : place.folder_share());
  for (const std::string& name : Listing::of(request.folder).checkpoints) {
    if (const auto file = File::open(request.folder / name))
      bytes = std::max(0.0, bytes - static_cast<double>(file->size()));
  }
  if (const auto refusal = disk_refusal(bytes, header.subject, request.folder)) throw LimitError(*refusal);
  if (request.on_start) request.on_start(missing.size(), place.layout().segments(), bytes);
}

}  // namespace

Estimate estimate_table(const BuildRequest& request, Cluster& cluster, const Budget& budget) {
  const TableHeader header = header_of(request);
  return checked_estimate(plan_with_others(header, cluster, budget), header, request, cluster);
}

BuildReport build_table(const BuildRequest& request, Cluster& cluster, const Budget& budget) {
  const TableHeader header = header_of(request);
  BuildPlan plan = plan_with_others(header, cluster, budget);
  if (const auto refusal = checked_estimate(plan, header, request, cluster).refusal)
    throw LimitError(*refusal);
  if (request.adjust) request.adjust(plan);
  agree_on_blocks(plan.sieve.grain, cluster);
  const auto all_threads = static_cast<unsigned>(sum_over_ranks(cluster, plan.sieve.threads));

  BuildFolder place(header, request.folder, cluster, plan.cache_bytes, budget);
  const std::vector<std::uint64_t> missing = place.missing_segments();
  require_disk(place, plan, missing, request, cluster);
  if (!missing.empty() && header.subject.lengths) {
    build_lengths(place, request.options.known, plan, budget);
  } else if (!missing.empty()) {
    build_outcomes(place, plan.sieve, all_threads, plan.window_bytes, budget);
  }
  place.finish();
  return {.table = describe(place.layout(), place.index()),
          .segments_solved = missing.size(),
          .bytes_read = sum_over_ranks(cluster, place.files().bytes_read()),
          .bytes_fetched = sum_over_ranks(cluster, place.files().bytes_fetched())};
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
