#pragma once

#include <string>

#include "teach/worksheet.hpp"

namespace chomp {

/// HTML that prints as pages: the rules and boards to play on, the puzzles, and the answers.
std::string worksheet_html(const Worksheet& sheet);

}  // namespace chomp
