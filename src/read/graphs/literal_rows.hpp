// What a literal means as a graph or a poset: a list of pairs, perhaps after a list of the points; a
// dictionary of neighbours; or NetworkX's nodes and links.
#pragma once

#include "read/graphs/name_row.hpp"

namespace chomp {

/// Whether a literal may start with this line.
bool starts_literal(std::string_view line);
/// Whether lines that start so are literals, and not names in brackets such as {1} < {1,2}.
bool are_literals(Lines lines, const PosetOptions& options);

NameRows rows_of_literals(Lines lines);

}  // namespace chomp
