// Marks in a grid the P-positions that a closed set of linear families might use. Such a position is small,
// or lies in a linear family of such positions; and every bite from it is seen to lose, by way of others.
//
// The finite P-positions are exact, and the rest is a guess from what the grid shows. So nothing here is
// proved: only the checker says that a set is closed.
#pragma once

#include <vector>

#include "engines/closed_set/bites.hpp"
#include "engines/closed_set/patterns.hpp"

namespace chomp {

/// Returns the families among the positions that it has marked.
std::vector<GridFamily> mark_regular_losses(const HeightGrid& grid, const Horizons& horizons, Ticker& ticker);

}  // namespace chomp
