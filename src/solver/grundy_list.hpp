#pragma once

#include "solver/outlet.hpp"

namespace chomp {

/// As list_positions(), for the positions of one Grundy value, with no lengths.
void list_by_grundy(Box box, int value, const ListOptions& options, const ListVisit& visit,
                    const Context& context);
Estimate estimate_list_by_grundy(Box box, const Context& context);

}  // namespace chomp
