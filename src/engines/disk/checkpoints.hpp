// Reads the checkpoints of table format 1: runs of every position's score, by rank. No build writes them.
#pragma once

#include <filesystem>

#include "engines/disk/table_layout.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// Writes each segment that the folder lacks and its sound checkpoints cover, and then removes them all.
void convert_checkpoints(const TableLayout& layout, const std::filesystem::path& folder,
                         const Budget& budget);

}  // namespace chomp
