#pragma once

#include "options.hpp"

namespace chomp::app {

ExitStatus run_analyze(const Options& options);
ExitStatus run_openings(const Options& options);
ExitStatus run_lengths(const Options& options);
ExitStatus run_list(const Options& options);

}  // namespace chomp::app
