// Finds a family and has it checked. Nothing else may call a family proved.
#pragma once

#include "engines/family/family_set.hpp"
#include "engines/family/stack_families.hpp"
#include "planner/requests.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// How long the periods are is not known beforehand, so the search can take far longer than this.
Estimate estimate_family(const Prove& family, const Budget& budget);
/// Throws LimitError if it is refused, or is stopped by a limit before it has observed anything.
FamilyResult prove_family(const Prove& family, const Budget& limits);

}  // namespace chomp
