#pragma once

#include "options.hpp"

namespace chomp::app {

/// Writes index.html into the folder: the whole page in one file, with the values of the box inside.
void export_page(const std::string& folder, Box box, const Options& options);

}  // namespace chomp::app
