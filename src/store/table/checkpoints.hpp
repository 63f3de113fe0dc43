// Reads the checkpoints of table format 1: runs of every position's score, by rank. No build writes them.
#pragma once

#include <filesystem>

#include "runtime/budget.hpp"
#include "store/table/table_layout.hpp"

namespace chomp {

/// Writes each segment that the folder lacks and its sound checkpoints cover, and then removes them all.
void convert_checkpoints(const TableLayout& layout, const std::filesystem::path& folder,
                         const Budget& budget);

}  // namespace chomp
