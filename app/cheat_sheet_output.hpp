#pragma once

#include "explain/cheat_sheet.hpp"
#include "options.hpp"

namespace chomp::app {

void print_cheat_sheet(Box box, const CheatSheet& sheet, Format format);

}  // namespace chomp::app
