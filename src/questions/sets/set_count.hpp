#pragma once

#include <span>
#include <vector>

#include "questions/sets/group_tally.hpp"
#include "questions/sets/set_question.hpp"

namespace chomp {

/// The positions that pass the question's filters, in groups. It works out for itself which values it needs.
/// No key comes twice.
Planned<std::vector<CountedGroup>> plan_count(Solver& solver, SetQuestion question,
                                              std::span<const GroupKey> keys, const Budget& budget);

}  // namespace chomp
