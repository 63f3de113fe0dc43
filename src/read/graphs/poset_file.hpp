// Posets and graphs from files; docs/posets.md has the forms.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "read/files/line_reader.hpp"
#include "rules/poset.hpp"

namespace chomp {

// These throw InputError, naming the line or the cycle, and LimitError for too many elements.

/// From pairs of indices into `names`: relations with the lower element first, or the edges of a graph.
Poset poset_of_pairs(std::span<const std::string> names,
                     std::span<const std::pair<std::size_t, std::size_t>> pairs, bool is_graph,
                     const Budget& budget);

Poset read_poset(LineReader& lines);
/// The elements are the vertices, and above them the edges, named "u-v". A file in graph6 may hold many
/// graphs.
std::vector<Poset> read_graphs(LineReader& lines);

}  // namespace chomp
