// Lines of names: "a < b < c", "u-v, v-w", "u v 0.5", "u: v w" and the rows of a table.
#pragma once

#include "read/graphs/name_row.hpp"

namespace chomp {

/// The lines have no comments, and none is blank. Under a header, which may be null, a table's cells hold no
/// signs.
NameRows rows_of_lines(Lines lines, const Line* header, const PosetOptions& options);

/// By a delimiter if it has one, and else by spaces.
NameRow plain_row(const Line& line);

}  // namespace chomp
