#pragma once

#include <functional>
#include <vector>

#include "commands/games/game.hpp"
#include "read/files/record.hpp"

namespace chomp {

/// `is_alone` says that no other game came before this one, or will follow.
using VisitGame = std::function<void(Record<GamePtr>, bool is_alone)>;

/// A way to give `analyze` its game.
struct GameSource {
  Parameter parameter;
  /// A file may hold many games, and some of them may be damaged. Each is visited as it is read.
  void (*read)(Request&, const VisitGame&) = nullptr;
  /// The keys that the tallies of all its games have.
  std::vector<Tally> tallies;
};

inline Parameter game_file_parameter(std::string_view name, std::string_view help) {
  return {.name = name, .value = "FILE", .help = help, .is_local = true, .group = "Input"};
}

// clang-format off
#define CHOMP_GAME_SOURCES(X) \
  X(position_source) \
  X(heights_source) \
  X(poset_source) \
  X(graph_source) \
  X(complex_source)
// clang-format on

#define CHOMP_DECLARE_GAME_SOURCE(name) GameSource name();
CHOMP_GAME_SOURCES(CHOMP_DECLARE_GAME_SOURCE)

/// Those that settle how the file of a poset, a graph or a complex is read.
Parameters poset_parameters();

}  // namespace chomp
