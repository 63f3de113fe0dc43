#pragma once

#include "commands/games/game.hpp"
#include "read/divisors.hpp"

namespace chomp {

GamePtr divisor_game(DivisorGame divisors);

}  // namespace chomp
