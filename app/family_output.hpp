#pragma once

#include "family/proof.hpp"
#include "json.hpp"

namespace chomp::app {

/// Without the strategy.
Json family_json(const FamilyResult& result);
/// With its strategy, if the options ask for it.
void print_family(const FamilyResult& result, const Options& options);

}  // namespace chomp::app
