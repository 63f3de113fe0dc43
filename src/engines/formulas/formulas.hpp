#pragma once

#include "chomp/known.hpp"
#include "planner/game_analysis.hpp"

namespace chomp {

/// All that is known about a position without a solve; docs/reference/game.md has the arguments. `method` is
/// empty if that is nothing, and `unknown` always is.
GameAnalysis closed_form_analysis(const Position& position, const Known& known, bool with_moves);

}  // namespace chomp
