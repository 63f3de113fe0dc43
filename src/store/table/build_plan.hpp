// What a build will take of one rank's time, memory and disk.
#pragma once

#include <cstdint>
#include <optional>

#include "engines/board/block/plan.hpp"
#include "store/table/header.hpp"

namespace chomp {

struct BuildPlan {
  /// For the whole build. Its refusal leaves out the disk.
  Estimate estimate;
  /// Whether a line sieve fills the table, on rank 0 alone, and how often it then saves its state.
  bool streams = false;
  double save_seconds = 0;
  /// For the block sieve, which solves the outcomes first in any case.
  SievePlan outcomes;
  unsigned length_threads = 1;
  /// The most that is read of a source at once, and that is kept of other ranks' segments.
  std::uint64_t window_bytes = 0;
  std::uint64_t cache_bytes = 0;
};

/// `other_threads` are those of the other ranks. A build goes on where it stopped, so it is never refused for
/// its time. It is by the quicker sieve that fits, unless `streams` says which.
BuildPlan plan_build(const TableHeader& header, const Budget& budget, unsigned other_threads,
                     std::optional<bool> streams = std::nullopt);

/// The table of outcomes from which a table's lengths are solved.
TableHeader outcomes_for(const TableHeader& header);

/// What one thread takes to solve the lengths of a segment.
double length_thread_bytes(const TableHeader& header, double window_bytes);

}  // namespace chomp
