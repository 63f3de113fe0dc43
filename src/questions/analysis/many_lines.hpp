// The searches for a solid with three infinite lines or more.
#pragma once

#include "questions/analysis/analyze.hpp"

namespace chomp {

GameAnalysis analyze_many_lines(Solver& solver, const Solid& solid, const Wanted& wanted, Gaps& gaps,
                                const Budget& limits);
Plan plan_many_lines(const Wanted& wanted, const Budget& limits);

}  // namespace chomp
