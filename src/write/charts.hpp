#pragma once

#include <span>
#include <string>
#include <string_view>

#include "chomp/context.hpp"
#include "chomp/position.hpp"

namespace chomp {

/// A square for each rectangle of the box, with its number. `values` are by rows and then columns.
std::string map_svg(Box box, std::span<const int> values, std::string_view title);

/// The P-positions [a, b, c] with a up to `width`. Throws LimitError past 500.
std::string three_rows_svg(int width, const Context& context);
Estimate estimate_three_rows_svg(int width, const Context& context);

}  // namespace chomp
