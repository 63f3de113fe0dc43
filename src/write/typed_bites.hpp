// Bites as people type them. Each of these throws InputError that says why one is illegal, after `source`.
#pragma once

#include <string_view>
#include <vector>

#include "read/notation.hpp"
#include "rules/solid.hpp"

namespace chomp {

Position after_typed_bite(const Position& position, std::string_view text, BiteStyle style,
                          std::string_view source);
/// In a sum, the bite starts with its part: "2:1,3". Returns the cell within that part.
Cell take_bite(std::vector<Solid>& parts, std::string_view text, BiteStyle style, std::string_view source);

}  // namespace chomp
