#pragma once

#include <vector>

#include "read/poset_file.hpp"
#include "solver/game_analysis.hpp"

namespace chomp {

/// `left` tells which elements are still there. The work cannot be foreseen, so it stops when a limit is
/// reached.
GameAnalysis analyze_poset(const Poset& poset, const std::vector<bool>& left, bool outcome_only,
                           Context context);

}  // namespace chomp
