// Chomp itself: boards of any dimension, finite or not, and sums of them.
#pragma once

#include <string_view>

#include "commands/games/game.hpp"
#include "read/game_notation.hpp"

namespace chomp {

GamePtr board_game(Position position);
GamePtr game_of(Boards boards, const Budget& budget);

/// From any form of docs/reference/input.md that needs no file.
GamePtr typed_game(std::string_view text, Notation notation, const Budget& budget);

Notation read_notation(const Arguments& arguments);

/// The request's position, before its bites and after them.
GamePtr read_boards(Request& request);
GamePtr read_typed_game(Request& request);
/// The same, but it throws InputError unless that is a finite board of two dimensions.
GamePtr read_finite_board(Request& request);
GamePtr as_finite_board(GamePtr game, const Request& request);

}  // namespace chomp
