// The OEIS b-file that `list` writes: numbered terms, one a line.
#pragma once

#include "read/files/line_reader.hpp"
#include "read/files/record.hpp"

namespace chomp {

/// Without it such a file would read as positions of two rows.
inline constexpr std::string_view kBFileHeading = "# Chomp positions: the row lengths of each, then 0";
bool is_b_file_heading(std::string_view line);

/// Visits the text of each position below that heading, up to the next heading.
void read_b_file(LineReader& lines, const Visit<std::string>& visit);

}  // namespace chomp
