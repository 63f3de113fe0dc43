// Games as files; docs/play.md has the format.
#pragma once

#include <string>

#include "play/game.hpp"

namespace chomp::app {

/// A file of another kind is never written over.
void save_game(const Game& game, const std::string& path);
/// Throws InputError, which names the file and the first fault.
Game load_game(const std::string& path, const Context& context);

}  // namespace chomp::app
