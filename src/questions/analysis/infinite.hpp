// Positions with infinite sides; docs/reference/infinite.md has the arguments. These fill in the reasons for
// what they leave out.
#pragma once

#include "questions/analysis/analyze.hpp"

namespace chomp {

/// For two axes.
GameAnalysis analyze_infinite_board(Solver& solver, const Solid& board, Gaps& gaps, const Budget& budget);
Plans plan_infinite_board(Solver& solver, const Solid& board, const Budget& budget);

/// For three long axes or more, of which some are infinite.
GameAnalysis analyze_infinite_solid(Solver& solver, const Solid& solid, const Wanted& wanted, Gaps& gaps,
                                    const Budget& budget);
Plans plan_infinite_solid(Solver& solver, const Solid& solid, const Wanted& wanted, const Budget& budget);

/// Fills in the reasons for all that is not computed of an infinite position.
void note_infinite_gaps(GameAnalysis& analysis, Gaps& gaps);

}  // namespace chomp
