#include "read/files/b_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "read/text.hpp"

namespace chomp {

void BFileRecords::add_line(const Line& line, std::deque<Record>& ready) {
  if (!first_line_) first_line_ = line.number;
  const std::string_view text = trimmed(line.text);
  std::uint64_t index = 0;
  const std::string_view rest(std::from_chars(text.begin(), text.end(), index).ptr, text.end());
  const std::string_view term = trimmed(rest);
  if (index == 0 || term.empty() || !std::ranges::all_of(term, is_digit)) {
    fault_ = fmt::format("line {} of the b-file, {}, is not an index and a term", line.number, quote(text));
    return;
  }
  if (index != next_index_ && fault_.empty())
    fault_ = fmt::format("line {} of the b-file has term {}, where term {} is due", line.number, index,
                         next_index_);
  next_index_ = index + 1;
  if (term == "0") {
    close(ready);
  } else {
    rows_.append(rows_.empty() ? "" : ",").append(term);
    budget_.require("a position of the b-file", {.memory_bytes = bytes_of_rows(std::ssize(rows_) / 2)});
  }
}

void BFileRecords::finish(std::deque<Record>& ready) {
  if (!first_line_) return;
  if (fault_.empty()) fault_ = "the b-file ends before the 0 that closes this position";
  close(ready);
}

void BFileRecords::close(std::deque<Record>& ready) {
  ready.push_back(make_record(first_line_.value_or(0), [&] {
    if (!fault_.empty()) throw InputError(fault_);
    return parse_position(rows_, notation_, budget_);
  }));
  first_line_.reset();
  rows_.clear();
  fault_.clear();
}

}  // namespace chomp
