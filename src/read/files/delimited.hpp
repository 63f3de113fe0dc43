#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chomp {

/// The trimmed cells of a row of CSV or TSV, without empty ones at its end. Nothing if a quote is left open.
std::optional<std::vector<std::string>> split_cells(std::string_view row, char delimiter);

/// The first of tab, semicolon and comma that stands outside quotes; a comma if none does.
char guess_delimiter(std::string_view row);

}  // namespace chomp
