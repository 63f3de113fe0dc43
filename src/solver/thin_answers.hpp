// The outcome and winning bites of one position with three to eight rows, or as many columns.
#pragma once

#include <optional>

#include "chomp/analysis.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// Nothing if no thin engine suits the position. The estimate's method names the task too.
std::optional<Estimate> estimate_thin_answer(const Position& position, const Budget& budget);
/// An engine must suit. Throws LimitError if the estimate is refused.
Analysis thin_answer(const Position& position, const Budget& budget);

}  // namespace chomp
