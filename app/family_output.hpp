#pragma once

#include "engines/family/proof.hpp"
#include "json.hpp"

namespace chomp::app {

/// With its strategy, if the options ask for it.
void print_family(const FamilyResult& result, const Options& options);

}  // namespace chomp::app
