// Boards with infinite sides; docs/infinite.md has the arguments. These fill in the reasons for what they
// leave out.
#pragma once

#include "solver/solver.hpp"

namespace chomp {

/// For two axes.
GameAnalysis analyze_infinite_board(Solver& solver, const Solid& board, Gaps& gaps, const Budget& budget);

/// For three long axes or more: nothing but the reason, with what is published.
GameAnalysis analyze_infinite_solid(const Solid& solid, Gaps& gaps);

}  // namespace chomp
