// Hands a closed set to the checker, which needs the library isl. So this is no part of the installed
// library.
#pragma once

#include "rules/closed_set.hpp"

namespace chomp {

/// Null in a build without isl.
ClosureCheck closure_check();

}  // namespace chomp
