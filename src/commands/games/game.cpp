#include "commands/games/game.hpp"

#include <string>

#include "read/text.hpp"

namespace chomp {

GamePtr after_bites(GamePtr game, const Request& request) {
  for (const std::string& text : request.arguments.all("bite")) {
    request.budget.check();
    try {
      game = game->after(game->parse_move(text, request.style.bite_style), request.budget);
    } catch (const InputError& error) {
      throw InputError(worded("{--bite} {}: {}", quote(text), error.message()));
    }
  }
  return game;
}

}  // namespace chomp
