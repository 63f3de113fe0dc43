#pragma once

#include <span>
#include <string>

#include "write/words.hpp"

namespace chomp {

/// The board with its rows and columns numbered, and the middle of a large one left out. `marked` is in
/// order.
void draw_cells(Output& out, const Position& position, std::span<const Bite> marked, BiteStyle style);
void draw_every_cell(Output& out, const Position& position);

/// Small drawings over their names, side by side, as many as fit a terminal.
void draw_side_by_side(Output& out, std::span<const Position> positions);

/// The heights of a small solid of three axes. Empty for any other.
std::string heights_drawing(const Solid& solid);

}  // namespace chomp
