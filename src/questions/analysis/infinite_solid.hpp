#pragma once

#include "questions/analysis/analyze.hpp"

namespace chomp {

/// For three long axes or more, of which some are infinite. It fills in the reasons for what it leaves out.
GameAnalysis analyze_infinite_solid(Solver& solver, const Solid& solid, const Wanted& wanted, Gaps& gaps,
                                    const Budget& budget);
Plans plan_infinite_solid(Solver& solver, const Solid& solid, const Wanted& wanted, const Budget& budget);

}  // namespace chomp
