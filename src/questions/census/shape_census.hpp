#pragma once

#include "planner/solver.hpp"

namespace chomp {

/// The census of all that lies below a shape of two sides, from the scores that any method finds for it.
Census census_of_shape(Solver& solver, const PositionSet& set, const Known& known, const Budget& budget);

}  // namespace chomp
