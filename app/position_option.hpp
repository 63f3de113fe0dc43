#pragma once

#include "options.hpp"

namespace chomp::app {

/// The position that the arguments give, or that is drawn in the file that they name.
Position read_one_position(const Options& options);
/// What each --bite leaves in turn.
Position after_bites(Position position, const Options& options);

}  // namespace chomp::app
