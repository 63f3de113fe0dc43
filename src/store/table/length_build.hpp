#pragma once

#include "chomp/known.hpp"
#include "store/table/build_folder.hpp"

namespace chomp {

/// Solves the segments that are missing, given a finished table of outcomes with the same grain. Every rank
/// calls it.
void build_lengths(BuildFolder& place, const BuildFolder& outcomes, const Known& known, unsigned threads,
                   std::uint64_t window_bytes, const Budget& budget);

}  // namespace chomp
