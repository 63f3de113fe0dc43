#pragma once

#include "options.hpp"

namespace chomp::app {

/// What the --known options name. Files are read, and unless this is a dry run their positions are checked.
Known load_known(const Options& options);

}  // namespace chomp::app
