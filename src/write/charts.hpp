#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "chomp/position.hpp"

namespace chomp {

struct MapSquare {
  std::string label;
  double weight = 0;  ///< The heaviest is the darkest.
};

/// A square for each rectangle of the box, by rows and then columns.
std::string map_svg(Box box, std::span<const MapSquare> squares, std::string_view title);
std::string map_svg(Box box, std::span<const int> numbers, std::string_view title);

/// The P-positions [a, b, c] with a up to `width`.
std::string three_rows_svg(int width, std::span<const std::array<int, 3>> losses);

}  // namespace chomp
