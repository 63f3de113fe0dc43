// Every score of a table with lengths, worked out again block by block. No block waits for another.
#pragma once

#include <optional>

#include "engines/board/block/length_table.hpp"
#include "store/table/table.hpp"

namespace chomp {

struct ReplayPlan {
  int cols = 0;
  unsigned threads = 1;
  Estimate estimate;
};

/// For the positions whose first row is at most `cols` long. Nothing if the table's format does not allow it.
std::optional<ReplayPlan> plan_replay(const Table& table, int cols, const Budget& budget);

/// The last block is cut off after those positions. Throws Damage.
void replay(const Table& table, const ReplayPlan& plan, const BlockVisit& visit, const Budget& budget);

}  // namespace chomp
