#pragma once

#include <optional>
#include <string_view>

#include "read/notation.hpp"

namespace chomp {

/// The bite in the last \boxed{...} of a text. Nothing unless that holds two whole numbers with a comma
/// between them, and perhaps parentheses around them. The bite need not be on any board.
std::optional<Bite> boxed_bite(std::string_view text, BiteStyle style);

}  // namespace chomp
