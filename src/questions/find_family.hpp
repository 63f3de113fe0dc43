#pragma once

#include "planner/solver.hpp"

namespace chomp {

/// With a proof if one is found, and else as far as it is observed.
Planned<FamilyResult> plan_family(Solver& solver, Prove family, const Budget& budget);

}  // namespace chomp
