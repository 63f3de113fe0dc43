#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "chomp/position.hpp"

namespace chomp {

struct MapSquare {
  std::string label;
  double weight = 0;  ///< The heaviest is the darkest.
};

struct MapWords {
  std::string title;
  std::vector<std::string> key;  ///< Lines that say what a square's label means.
};

/// A square for each rectangle of the box, by rows and then columns.
std::string map_svg(Box box, std::span<const MapSquare> squares, const MapWords& words);
std::string map_svg(Box box, std::span<const int> numbers, const MapWords& words);

/// The P-positions [a, b, c] with a up to `width`.
std::string three_rows_svg(int width, std::span<const std::array<int, 3>> losses);

}  // namespace chomp
