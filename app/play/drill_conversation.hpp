#pragma once

#include "commands/games/game.hpp"

namespace chomp::app {

/// Plays games on the board until the person has found every member of its book, or quits.
void run_drill(Request& request, const GamePtr& game);

}  // namespace chomp::app
