// Chooses block sizes and threads for a solve, and says what it will cost.
#pragma once

#include <string>

#include "chomp/context.hpp"
#include "runtime/budget.hpp"
#include "sieve/layout.hpp"

namespace chomp {

struct SievePlan {
  std::string task;  ///< "outcomes of 18x19"
  Rows shape;
  Grain grain;
  unsigned threads = 1;
  /// For lengths: whether a score takes two bytes.
  bool wide_scores = false;
  /// What the threads and the tables of rules take, of the estimate's memory.
  double working_bytes = 0;
  /// A refused plan may have nothing else but its task.
  Estimate estimate;
};

/// Plans for all positions below the shape, as it stands: the sieve is fastest when a shape lies flat.
/// Messages call the shape by `name`, if there is one.
SievePlan plan_outcomes(const Position& shape, const Budget& budget, const std::string& name = "");
SievePlan plan_lengths(const Position& shape, const Budget& budget, bool force_wide_scores = false);

/// The plan's layout. Throws LimitError if the plan is refused.
Layout approved_layout(const SievePlan& plan);

}  // namespace chomp
