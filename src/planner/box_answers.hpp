// Answers about a box of two sides, from the values that any method finds for it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "planner/requests.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// "8x10"
std::string name_of(Box box);

/// What it takes to look up and write the openings of one board.
inline constexpr double kSecondsPerOpening = 3e-7;

/// One row is won by leaving the poison, and two rows at the far corner.
std::vector<Cell> openings_of_two_rows(const Cell& sides);

/// Looks up the openings of every rectangle in a flat box now, so that the values can be let go.
Openings openings_from(Box flat, std::uint64_t p_positions, const IsP& is_p, const Budget& budget);

/// The same from the values of its sieved_box(). count_p(width) counts those P-positions whose first row is
/// at most so long.
Openings openings_by_symmetry(Box flat, const IsP& is_p, const std::function<std::uint64_t(int)>& count_p,
                              const Budget& budget);

}  // namespace chomp
