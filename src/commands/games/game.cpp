#include "commands/games/game.hpp"

#include <string>

#include "read/text.hpp"

namespace chomp {

Cell read_bite(const Game& game, const std::string& text, const Request& request) {
  request.budget.check();
  try {
    return game.parse_move(text, request.style.bite_style);
  } catch (const InputError& error) {
    throw InputError(worded("{--bite} {}: {}", quote(text), error.message()));
  }
}

GamePtr after_bites(GamePtr game, const Request& request) {
  for (const std::string& text : request.arguments.all("bite"))
    game = game->after(read_bite(*game, text, request), request.budget);
  return game;
}

}  // namespace chomp
