// Game lengths in a thin box, with no table: only each row's shadow is kept, and the scores stream past.
//
// A line is the positions that differ in their last row alone. At most one of them is P, so a line is solved
// in a few passes over whole vectors. Each first row is one stage of a pipeline, and all share its shadow.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "rules/ranking.hpp"
#include "runtime/budget.hpp"

namespace chomp {

using LineScore = std::uint16_t;

struct LinePlan {
  std::string task;
  Rows shape;
  unsigned threads = 1;
  Estimate estimate;
};

/// Nothing if the box, which lies flat, does not suit.
std::optional<LinePlan> plan_lines(Box flat, const Budget& budget);

/// Is given each run of scores once, in no set order. `thread` is less than the plan's number.
using ScoreVisit = std::function<void(unsigned thread, std::uint64_t first_rank, std::span<const LineScore>)>;

/// The `known` positions, which must be P and lie in the box, count as lost in 0. Throws LimitError if the
/// plan is refused.
void sieve_lines(const LinePlan& plan, std::span<const Rows> known, const ScoreVisit& visit,
                 const Budget& budget);

}  // namespace chomp
