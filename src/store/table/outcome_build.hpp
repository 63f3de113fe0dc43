#pragma once

#include <cstdint>

#include "engines/board/block/plan.hpp"
#include "store/table/build_folder.hpp"

namespace chomp {

/// Sieves the blocks that lack a segment, with nothing of the table in memory but a window on each source.
/// Every rank calls it, with the same blocks in its plan, and each block is a run of segments.
void build_outcomes(BuildFolder& place, const SievePlan& plan, unsigned all_threads,
                    std::uint64_t window_bytes, const Budget& budget);

}  // namespace chomp
