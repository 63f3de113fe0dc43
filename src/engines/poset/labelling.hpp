// Canonical forms of graphs, by nauty. It is an optional part, so the solver is handed this function and does
// not link it.
#pragma once

#include "rules/poset.hpp"

namespace chomp {

Labelling label_with_nauty(const ColouredGraph& coloured);

}  // namespace chomp
