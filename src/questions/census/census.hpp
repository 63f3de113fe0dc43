// The lengths of all games in a set.
#pragma once

#include <vector>

#include "chomp/box.hpp"
#include "planner/solver.hpp"
#include "questions/census/length_census.hpp"

namespace chomp {

Planned<Census> plan_census(Solver& solver, const PositionSet& set, const SharedKnown& known,
                            const Budget& budget);

/// For each longer side, the rectangle with the longest game; of equals, the smallest.
std::vector<BoxLengths::Board> best_boards(Box box, const Census& census);

}  // namespace chomp
