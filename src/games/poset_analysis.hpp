#pragma once

#include <vector>

#include "games/game_analysis.hpp"
#include "input/poset_file.hpp"

namespace chomp {

/// `left` tells which elements are still there. The work cannot be foreseen, so it stops when a limit is
/// reached.
GameAnalysis analyze_poset(const Poset& poset, const std::vector<bool>& left, bool outcome_only,
                           Context context);

}  // namespace chomp
