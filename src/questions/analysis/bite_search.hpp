// For a board that is too large to solve. A bite near the poison leaves a thin hook, which may be small
// enough.
#pragma once

#include "questions/analysis/analyze.hpp"

namespace chomp {

/// Tries the bites in order of how many positions they leave, and adds what that shows to the analysis. If
/// some stay open, it adds to `why_open` how to look further. The board has two rows and two columns at
/// least.
void search_bites(Solver& solver, const Position& position, const Wanted& wanted, GameAnalysis& analysis,
                  Message& why_open, const Budget& budget);

}  // namespace chomp
