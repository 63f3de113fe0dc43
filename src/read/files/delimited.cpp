#include "read/files/delimited.hpp"

#include <algorithm>

#include "read/text.hpp"

namespace chomp {

std::optional<Cells> split_cells(std::string_view row, char delimiter) {
  // A Markdown table may have bars at its edges, and its cells may be set as code.
  const bool is_markdown = delimiter == '|';
  if (is_markdown && trimmed(row).starts_with('|')) row = trimmed(row).substr(1);
  Cells cells(1);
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
  for (std::string& cell : cells) cell = std::string(trimmed(cell, is_markdown ? " \t`" : " \t\r\n"));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

char guess_delimiter(std::string_view row) {
  if (trimmed(row).starts_with('|')) return '|';
  for (const char delimiter : {'\t', ';', ',', '|'}) {
    bool quoted = false;
    for (const char c : row) {
      quoted = quoted != (c == '"');
      if (c == delimiter && !quoted) return delimiter;
    }
  }
  return ',';
}

std::string whole_row(std::string first, char delimiter, LineReader& lines) {
  constexpr std::size_t kMaxLinesInCell = 100;
  if (std::ranges::count(first, '"') % 2 == 0) return first;
  std::string row = first;
  std::vector<Line> borrowed;
  while (borrowed.size() < kMaxLinesInCell && row.size() <= LineReader::kMaxLineBytes) {
    if (split_cells(row, delimiter)) return row;
    auto line = lines.next();
    if (!line) break;
    // A quote that opens a cell on the next line belongs to another row.
    const bool starts_row =
        line->text.starts_with('"') && line->text.size() > 1 && !contains("\",;\t", line->text[1]);
    row += '\n' + line->text;
    lines.budget().require("a row of several lines", cost_of_parsing(row));
    borrowed.push_back(std::move(*line));
    if (starts_row) break;
  }
  for (; !borrowed.empty(); borrowed.pop_back()) lines.put_back(std::move(borrowed.back()));
  return first;
}

}  // namespace chomp
