// What a build will take of one rank's time, memory and disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "engines/block/plan.hpp"
#include "engines/disk/header.hpp"

namespace chomp {

struct BuildPlan {
  SievePlan sieve;  ///< Its estimate covers the whole build, but its refusal leaves out the disk.
  Resumable resumable;
  /// For outcomes: the most that is read of a source at once, and that is kept of other ranks' segments.
  std::uint64_t window_bytes = 0;
  std::uint64_t cache_bytes = 0;
  /// For lengths: how long the solve runs before it saves checkpoints, and the memory left for it.
  double patience_seconds = 0;
  std::uint64_t solve_memory_bytes = 0;
};

/// `other_threads` are those of the other ranks. A build goes on where it stopped, so it is never refused for
/// its time.
BuildPlan plan_build(const TableHeader& header, const Budget& budget, unsigned other_threads);

/// Why these bytes cannot be written to the folder, or nothing if they can.
std::optional<std::string> disk_refusal(double bytes, const TableSubject& subject,
                                        const std::filesystem::path& folder);

}  // namespace chomp
