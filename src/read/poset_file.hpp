// Posets and graphs from files; docs/posets.md has the forms.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "read/line_reader.hpp"

namespace chomp {

struct Poset {
  std::vector<std::string> names;
  /// By element: whether each other one is that element, or above it.
  std::vector<std::vector<bool>> takes;
};

// These throw InputError, naming the line or the cycle, and LimitError for too many elements.

Poset read_poset(LineReader& lines);
/// The elements are the vertices, and above them the edges, named "u-v". A file in graph6 may hold many
/// graphs.
std::vector<Poset> read_graphs(LineReader& lines);

}  // namespace chomp
