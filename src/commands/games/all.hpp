#pragma once

#include <vector>

#include "commands/games/game.hpp"
#include "read/files/record.hpp"

namespace chomp {

using GameRecords = std::vector<Record<GamePtr>>;

/// A way to give `analyze` its game.
struct GameSource {
  Parameter parameter;
  /// A file may hold many games, and some of them may be damaged. There is at least one record.
  GameRecords (*read)(Request&) = nullptr;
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

/// Those that settle how the file of a poset or graph is read.
Parameters poset_parameters();

}  // namespace chomp
