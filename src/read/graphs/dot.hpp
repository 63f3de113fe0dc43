// The DOT language of Graphviz.
#pragma once

#include <string>
#include <vector>

#include "read/graphs/name_row.hpp"

namespace chomp {

/// Every graph of the text. In a poset an arc goes from the lower element. Throws InputError, naming the
/// line.
std::vector<ReadPoset> read_dot(std::string_view text, const PosetOptions& options, const Budget& budget);

}  // namespace chomp
