// The formats in which a file may hold many graphs. Each graph is visited as it comes. In a poset, an arrow
// goes from the lower element.
#pragma once

#include "read/graphs/poset_builder.hpp"

namespace chomp {

void read_dot(LineReader& reader, const PosetOptions& options, const Visit<ReadPoset>& visit);

/// The listings of nauty's showg.
bool starts_listing(Lines lines);
void read_listings(LineReader& reader, const PosetOptions& options, const Visit<ReadPoset>& visit);

/// graph6, sparse6 and digraph6, which have a graph on each line.
bool starts_graph6(Lines lines);
void read_graph6_lines(LineReader& reader, const PosetOptions& options, const Visit<ReadPoset>& visit);
// These two need nauty, and take one line without any ">>graph6<<".
bool is_whole_graph6(std::string_view text);
ReadPoset read_graph6(std::string_view text, const PosetOptions& options, const Budget& budget);

}  // namespace chomp
