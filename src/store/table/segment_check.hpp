// Checks every byte of segment files, for `table verify` and before a build keeps them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/budget.hpp"
#include "store/table/segment_files.hpp"

namespace chomp {

struct SegmentCheck {
  std::uint64_t segment = 0;
  SegmentSummary summary;  ///< If there are no faults.
  std::uint64_t sound_chunks = 0;
  std::vector<Verification::Fault> faults;
};

/// One result for each of `segments`. With an index, they must also be the ones that it lists.
std::vector<SegmentCheck> check_segments(const TableLayout& layout, const SegmentFiles& files,
                                         std::span<const std::uint64_t> segments, const TableIndex* index,
                                         const Budget& budget);

}  // namespace chomp
