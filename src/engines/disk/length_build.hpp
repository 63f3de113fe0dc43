#pragma once

#include "chomp/known.hpp"
#include "engines/disk/build_folder.hpp"
#include "engines/disk/build_plan.hpp"

namespace chomp {

/// Solves the lengths in memory, and writes the segments that are missing. Every rank calls it, but rank 0
/// does the work.
void build_lengths(BuildFolder& place, const Known& known, const BuildPlan& plan, const Budget& budget);

}  // namespace chomp
