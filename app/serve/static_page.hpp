#pragma once

#include "commands/request.hpp"

namespace chomp::app {

/// Writes index.html into the folder: the whole page in one file, with the values of the box inside.
void export_page(Request& request, const std::string& folder, Box box);

}  // namespace chomp::app
