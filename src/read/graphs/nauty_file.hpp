// What nauty's programs write: a graph on each line, or the listings of showg.
#pragma once

#include <optional>
#include <vector>

#include "read/files/record.hpp"
#include "read/graphs/name_row.hpp"

namespace chomp {

/// Nothing unless the lines are in one of these forms.
std::optional<std::vector<Record<ReadPoset>>> read_nauty_file(Lines lines, const PosetOptions& options,
                                                              const Budget& budget);

}  // namespace chomp
