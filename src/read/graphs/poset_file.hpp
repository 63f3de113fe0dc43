// Posets, graphs and complexes from files; docs/reference/posets.md has the forms.
#pragma once

#include "read/graphs/poset_builder.hpp"

namespace chomp {

/// The graphs of a file of many are visited as they come, and a damaged one leaves the others whole. A fault
/// of the whole file is thrown.
void read_posets(LineReader& reader, PosetOptions options, const Visit<ReadPoset>& visit);

}  // namespace chomp
