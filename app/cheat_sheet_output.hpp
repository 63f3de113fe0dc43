#pragma once

#include "options.hpp"
#include "teach/cheat_sheet.hpp"

namespace chomp::app {

void print_cheat_sheet(Box box, const CheatSheet& sheet, Format format);

}  // namespace chomp::app
