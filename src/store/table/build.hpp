// build_table() for a cluster, and for tests that choose the grain.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

#include "chomp/table.hpp"
#include "runtime/cluster.hpp"
#include "store/table/build_plan.hpp"

namespace chomp {

struct BuildRequest {
  Box box;
  std::filesystem::path folder;
  TableOptions options;
  /// For a new table, in place of the standard one.
  std::optional<TableGrain> grain;
  /// Whether a line sieve fills it, where one can. By default the quicker sieve does.
  std::optional<bool> streams;
  /// May change the plan before it is carried out.
  std::function<void(BuildPlan&)> adjust;
  /// Told the work that is left, before it starts: how many segments of all, and this folder's bytes.
  std::function<void(std::uint64_t missing, std::uint64_t segments, double disk_bytes)> on_start;
  /// Called for each segment that is solved, also in the work folder, on any thread. It may throw.
  std::function<void()> on_segment;
};

struct BuildReport {
  TableInfo table;
  /// Summed over the ranks.
  std::uint64_t segments_solved = 0;
  std::uint64_t bytes_read = 0;     ///< Of finished segments, to solve others.
  std::uint64_t bytes_fetched = 0;  ///< Of those, from another rank's folder.
};

/// Every rank calls these, with the same request but perhaps its own folder.
BuildReport build_table(const BuildRequest& request, Cluster& cluster, const Budget& budget);
Estimate estimate_table(const BuildRequest& request, Cluster& cluster, const Budget& budget);

}  // namespace chomp
