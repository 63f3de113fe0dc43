// A solid, by the heights of its stacks along the last axis.
#pragma once

#include <string_view>

#include "rules/solid.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// Rows of heights that end at a line break or a slash, or within round brackets at a bar. For more
/// dimensions, JSON arrays within arrays.
Solid parse_heights(std::string_view text, const Budget& budget);

}  // namespace chomp
