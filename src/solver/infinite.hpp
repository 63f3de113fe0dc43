// Boards with infinite sides; docs/infinite.md has the arguments.
#pragma once

#include "solver/game_analysis.hpp"

namespace chomp {

/// For two axes.
GameAnalysis analyze_infinite_board(const Solid& board, const Context& context);
/// For three long axes or more: nothing but the reason, with what is published.
GameAnalysis analyze_infinite_solid(const Solid& solid);

}  // namespace chomp
