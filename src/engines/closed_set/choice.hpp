// Chooses, from the marked positions of a grid and their families, a set that is closed as far as the grid
// shows.
#pragma once

#include <optional>

#include "engines/closed_set/regular_losses.hpp"

namespace chomp {

/// The set has `start`, which is marked. Nothing if some bite is found to have no reply after all.
std::optional<std::vector<LinearFamily>> choose_families(const HeightGrid& grid, const Horizons& horizons,
                                                         const std::vector<GridFamily>& families,
                                                         const Point& start, Ticker& ticker);

}  // namespace chomp
