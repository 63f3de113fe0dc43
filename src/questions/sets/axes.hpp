// A box may have any sides. Questions drop the sides of 1 and turn it for the planner, and turn the answer
// back.
#pragma once

#include <vector>

#include "rules/position_set.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// The axes of a box whose sides pass 1, and at least two. With `flat`, the shorter of two comes first.
/// Throws if it has no cells, or too many rows.
std::vector<std::size_t> axes_to_solve(const Cell& sides, bool flat, const Budget& budget);

/// The set's own sides, but for those of 1. It is what the row lengths of a list are measured in.
PositionSet without_short_sides(const PositionSet& set);

}  // namespace chomp
