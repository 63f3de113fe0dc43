#pragma once

#include "commands/games/game.hpp"
#include "write/teaching/explanation.hpp"

namespace chomp {

/// How to win any game: the idea, a winning move, and the reply to every move after it.
ShownExplanation explain_game(const GamePtr& game, const ExplainOptions& options, const Request& request);

}  // namespace chomp
