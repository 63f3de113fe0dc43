#pragma once

#include "chomp/position.hpp"

namespace chomp {

/// How many positions lie below a shape, itself included. Quick at any size: past a few million cells it is
/// a lower bound, and past the range of a double it is infinite.
double count_positions_below(const Position& shape);

}  // namespace chomp
