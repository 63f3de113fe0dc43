// The proof of the outcome that an analysis has found for an infinite solid.
#pragma once

#include "questions/analysis/analyze.hpp"

namespace chomp {

/// Throws InputError unless the solid has three long sides or more, of which just one is infinite.
void require_provable(const Solid& solid);

/// The analysis has an outcome. Throws LimitError if no proof is found.
FamilyResult prove_verdict(Solver& solver, const Solid& solid, const GameAnalysis& analysis,
                           ClosureCheck check, const Budget& budget);

}  // namespace chomp
