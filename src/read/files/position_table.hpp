// Where the positions stand within a line of a list, or a row of a table.
#pragma once

#include "read/files/delimited.hpp"
#include "read/pieces.hpp"

namespace chomp {

/// The header of a table that has a column of positions, or a column for each side of a box.
struct PositionHeader {
  char delimiter = ',';
  Cells names;
  std::vector<std::size_t> columns;

  /// Nothing unless the line names the column, in lower case. "m,n" names two. Throws InputError if it does
  /// so twice.
  static std::optional<PositionHeader> of(const Line& line, const std::string& column);

  [[nodiscard]] bool has_other_columns() const { return names.size() > 1; }
  /// Whether a row that starts with # is no comment, since its first cell may be anything.
  [[nodiscard]] bool may_start_row(std::string_view line) const;
  /// Throws InputError if the row does not fit the header.
  [[nodiscard]] std::string position_in(std::string_view row) const;

  friend bool operator==(const PositionHeader&, const PositionHeader&) = default;
};

/// Whether the line is a header whose columns may well be no row lengths, so that whole lines would be
/// misread.
bool names_other_data(std::string_view line);

/// A line with no header above it, without the quotes and empty cells that a spreadsheet adds. Throws
/// InputError if it has other columns too.
std::string position_in_line(std::string_view line);

/// The positions of "{4,2,2}, {3,2}" or "4x7 5,5,3". Empty unless it is clear where each one ends.
Pieces several_positions(std::string_view line);

}  // namespace chomp
