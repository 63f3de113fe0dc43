// Solves every position with at most so many cells, and keeps shadows alone.
//
// A block is all positions with the same first two rows. Each first row is one stage of a pipeline, which
// takes the first row's shadow block by block from the stage before.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "engines/board/cells/cell_leaves.hpp"
#include "runtime/budget.hpp"

namespace chomp {

struct CellPlan {
  std::string task;
  int cells = 0;
  Value value = Value::kOutcome;
  unsigned threads = 1;
  Estimate estimate;
};

/// Throws InputError unless `cells` is positive.
CellPlan plan_cells(int cells, Value value, const Budget& budget, unsigned most_threads);

struct CellBlock {
  unsigned thread = 0;
  std::uint64_t first_rank = 0;
  std::uint64_t size = 0;
  const std::uint64_t* values = nullptr;

  /// For a solve of lengths.
  [[nodiscard]] std::span<const std::uint8_t> scores() const {
    return {reinterpret_cast<const std::uint8_t*>(values), static_cast<std::size_t>(size)};
  }
};

// These throw LimitError if the plan is refused. The `known` positions must be P, and count as lost in 0.

/// Visits each block once, in no set order.
CellTally sieve_cells(const CellPlan& plan, std::span<const Rows> known,
                      const std::function<void(const CellBlock&)>& visit, const Budget& budget);
/// Works on the calling thread alone, and visits the blocks in order until `visit` returns false.
void sieve_cells_in_order(const CellPlan& plan, std::span<const Rows> known,
                          const std::function<bool(const CellBlock&)>& visit, const Budget& budget);

/// For a plan of Grundy values or of winning moves. Values past `largest` may stay unknown.
RankValues measure_cells(const CellPlan& plan, int largest, const Budget& budget);

}  // namespace chomp
