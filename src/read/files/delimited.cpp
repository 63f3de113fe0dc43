#include "read/files/delimited.hpp"

#include "read/text.hpp"

namespace chomp {

std::optional<std::vector<std::string>> split_cells(std::string_view row, char delimiter) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (std::size_t at = 0; at < row.size(); ++at) {
    const char c = row[at];
    if (c == '"' && quoted && row.substr(at + 1).starts_with('"')) {
      cells.back() += row[++at];
    } else if (c == '"' && (quoted || trimmed(cells.back()).empty())) {
      quoted = !quoted;
    } else if (c == delimiter && !quoted) {
      cells.emplace_back();
    } else {
      cells.back() += c;
    }
  }
  if (quoted) return std::nullopt;
  for (std::string& cell : cells) cell = std::string(trimmed(cell));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

char guess_delimiter(std::string_view row) {
  for (const char delimiter : {'\t', ';'}) {
    bool quoted = false;
    for (const char c : row) {
      quoted = quoted != (c == '"');
      if (c == delimiter && !quoted) return delimiter;
    }
  }
  return ',';
}

}  // namespace chomp
