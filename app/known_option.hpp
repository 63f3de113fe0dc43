#pragma once

#include <string>

#include "options.hpp"

namespace chomp::app {

/// What the --known options name. Files are read, and unless this is a dry run their positions are checked.
Known load_known(const Options& options);

/// "none", "families", or "families+my.txt", for replies to say what was known.
std::string known_name(const Options& options);
/// The same as a sentence.
std::string known_sentence(const Options& options);

}  // namespace chomp::app
