#pragma once

#include <vector>

#include "commands/games/game.hpp"

namespace chomp {

/// A way to give `analyze` its game.
struct GameSource {
  Parameter parameter;
  /// A file may hold many games.
  std::vector<GamePtr> (*read)(Request&) = nullptr;
};

// clang-format off
#define CHOMP_GAME_SOURCES(X) \
  X(position_source) \
  X(heights_source) \
  X(poset_source) \
  X(graph_source)
// clang-format on

#define CHOMP_DECLARE_GAME_SOURCE(name) GameSource name();
CHOMP_GAME_SOURCES(CHOMP_DECLARE_GAME_SOURCE)

}  // namespace chomp
