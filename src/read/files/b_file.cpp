#include "read/files/b_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "read/files/line_kinds.hpp"
#include "read/notation.hpp"
#include "read/text.hpp"

namespace chomp {

bool is_b_file_heading(std::string_view line) {
  return contains(line, '#') && normalized(line) == normalized(kBFileHeading);
}

void read_b_file(LineReader& lines, const Visit<std::string>& visit) {
  Record<std::string> position;
  std::string rows;
  std::optional<Line> line;
  for (std::uint64_t due = 1; (line = lines.next()) && !is_b_file_heading(line->text);) {
    const std::string_view text = trimmed(line->text);
    if (is_blank(text) || starts_comment(text)) continue;
    if (position.line == 0) position.line = line->number;
    std::uint64_t index = 0;
    const char* const end = std::to_address(text.end());
    const std::string_view term =
        trimmed({std::from_chars(std::to_address(text.begin()), end, index).ptr, end});
    if (index == 0 || !is_digits(term)) {
      position.error =
          fmt::format("line {} of the b-file, {}, is not an index and a term", line->number, quote(text));
      continue;
    }
    if (index != due && position.error.empty())
      position.error =
          fmt::format("line {} of the b-file has term {}, where term {} is due", line->number, index, due);
    due = index + 1;
    rows.append(term).append(",");
    lines.budget().require("a position of the b-file", {.memory_bytes = bytes_of_rows(std::ssize(rows) / 2)});
    if (term != "0") continue;
    if (position.error.empty()) position.content = rows;
    visit(std::exchange(position, {}));
    rows.clear();
  }
  if (position.error.empty()) position.error = "the b-file ends before the 0 that closes this position";
  if (position.line != 0) visit(std::move(position));
  if (line) lines.put_back(std::move(*line));
}

}  // namespace chomp
