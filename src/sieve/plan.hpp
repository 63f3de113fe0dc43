// Chooses block sizes and threads for a solve, and says what it will cost.
#pragma once

#include <optional>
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
  Estimate estimate;
  /// Set if the shape is past the sieve at any cost. Then only the task and the estimate are filled in.
  std::optional<std::string> impossible;
};

/// Plans for all positions below the shape, as it stands: the sieve is fastest when a shape lies flat.
SievePlan plan_outcomes(const Position& shape, const Budget& budget);
SievePlan plan_lengths(const Position& shape, const Budget& budget, bool force_wide_scores = false);

/// Why the plan may not start, or nothing if it may.
std::optional<std::string> refusal(const SievePlan& plan, const Budget& budget);
/// The plan's layout. Throws LimitError with the refusal, if there is one.
Layout approved_layout(const SievePlan& plan, const Budget& budget);

}  // namespace chomp
