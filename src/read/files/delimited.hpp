// The rows of CSV, TSV and Markdown tables.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/files/line_reader.hpp"

namespace chomp {

using Cells = std::vector<std::string>;

/// The trimmed cells of a row, without empty ones at its end. Nothing if a quote is left open.
std::optional<Cells> split_cells(std::string_view row, char delimiter);

/// A bar if the row starts with one. Else the first of tab, semicolon, comma and bar that stands outside
/// quotes; a comma if none does.
char guess_delimiter(std::string_view row);

/// A quoted cell may hold line breaks, so this joins the lines of a row. If the quote never closes, it gives
/// the first alone, and the others are read as usual.
std::string whole_row(std::string first, char delimiter, LineReader& lines);

}  // namespace chomp
