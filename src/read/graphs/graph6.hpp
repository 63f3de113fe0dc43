// nauty's formats, in which a line is a graph: graph6, sparse6 and digraph6.
#pragma once

#include <string_view>

#include "read/graphs/name_row.hpp"

namespace chomp {

/// Whether the line, without any ">>graph6<<", is whole.
bool is_whole_graph6(std::string_view text);
/// The points are numbered from 0. An arc of a poset goes from the lower element.
ReadPoset read_graph6(std::string_view text, const PosetOptions& options, const Budget& budget);

}  // namespace chomp
