// Finds a family and has it checked. Nothing else may call a family proved.
#pragma once

#include "engines/family/family_set.hpp"
#include "engines/family/stack_families.hpp"
#include "planner/family_result.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// How long the periods are is not known beforehand, so the search can take far longer than this.
Estimate estimate_family(Arms arms, const Rows& fixed, const Budget& budget);
Estimate estimate_family(const TwoStacks& stacks, const Budget& budget);

/// These throw LimitError if it is refused, or is stopped by a limit before it has observed anything.
FamilyResult prove_family(Arms arms, const Rows& fixed, const Budget& limits, int last_b = kMaxFamilyB);
FamilyResult prove_family(const TwoStacks& stacks, const Budget& limits, int last_b = kMaxFamilyB);

}  // namespace chomp
