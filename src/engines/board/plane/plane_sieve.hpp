// Outcomes below a shape of four to eight rows, with no store of P-positions: only each row's shadow is kept.
//
// All positions under a first row a and a second row b are solved together. They need the first row's shadow
// from (a - 1, b) and the second row's from (a, b - 1). So a few b make one stage of a pipeline, which
// carries their first-row shadows through every a, and leaves each a's second-row shadow to the next stage.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "rules/ranking.hpp"
#include "runtime/budget.hpp"

namespace chomp {

struct PlanePlan {
  std::string task;
  Rows shape;
  unsigned threads = 1;
  /// The second rows of a stage. Each shadow of the second row is then fetched once for them all.
  int stage_rows = 1;
  Estimate estimate;
};

bool suits_planes(const Position& shape);
/// The shape must suit. Messages call it by `name`.
PlanePlan plan_planes(const Position& shape, const Budget& budget, const std::string& name);

/// Appends the positions with these first two rows whose outcome is wanted: all their lower rows, one
/// position after the other. Called on any thread.
using PlaneQuestions = std::function<void(int first, int second, std::vector<int>& lower_rows)>;

struct PlaneAnswers {
  std::uint64_t p_positions = 0;
  std::vector<Rows> losses;  ///< The questions that are P, in lexicographic order.
};

/// Throws LimitError if the plan is refused.
PlaneAnswers sieve_planes(const PlanePlan& plan, const PlaneQuestions& questions, const Budget& budget);

}  // namespace chomp
