#pragma once

#include <string>

#include "teach/worksheet.hpp"

namespace chomp {

/// HTML that prints as pages: the rules and boards to play on, the puzzles, and perhaps the answers.
std::string worksheet_html(const Worksheet& sheet, bool has_key);
std::string answer_key_html(const Worksheet& sheet);

}  // namespace chomp
