// A position as a picture. With `moves`, each cell shows the value of a bite there for the player who takes
// it: W5 wins in 5, and L4 loses in 4. These throw LimitError past 10,000 cells.
#pragma once

#include <span>
#include <string>

#include "planner/game_analysis.hpp"

namespace chomp {

void require_drawable(const Position& position);
void require_drawable(Box box);

/// "W5" or "L4", or the bare letter if the length is not known.
std::string value_label(const GameMove& move);

/// With `has_known`, the key says that the lengths end at known positions.
std::string board_svg(const Position& position, std::span<const GameMove> moves, bool has_known);
/// A tikzpicture, which needs no library.
std::string board_tikz(const Position& position, std::span<const GameMove> moves, bool has_known);

}  // namespace chomp
