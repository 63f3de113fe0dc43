#include "read/files/position_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

Cells column_names(std::string_view line) {
  return split_cells(lowercase(line), guess_delimiter(line)).value_or(Cells());
}

/// The columns that hold the boards in the tables of `openings` and `lengths`.
Cells columns_of_own_table(const Cells& names) {
  const auto is_value = [&](std::size_t index) {
    return index < names.size() && (names[index] == "openings" || names[index] == "length");
  };
  if (is_value(1) && names[0] == "sides") return {"sides"};
  return is_value(2) && names[0] == "rows" && names[1] == "cols" ? Cells{"rows", "cols"} : Cells();
}

}  // namespace

std::optional<PositionHeader> PositionHeader::of(const Line& line, const std::string& column) {
  const std::string lower = lowercase(line.text);
  Cells wanted = split_cells(column, ',').value_or(Cells());
  const bool may_be_own_table = column == "position" && (contains(lower, "rows") || contains(lower, "sides"));
  if (wanted.empty() || (!contains(lower, wanted.front()) && !may_be_own_table)) return std::nullopt;
  PositionHeader header{.delimiter = guess_delimiter(line.text), .names = column_names(line.text)};
  const Cells& names = header.names;
  if (std::ranges::count(names, column) > 0) {
    wanted = {column};
  } else if (column == "position") {
    wanted = columns_of_own_table(names);
  }
  for (const std::string& name : wanted) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    if (std::ranges::count(names, name) > 1)
      throw InputError(fmt::format("line {}: the header has the column {} twice", line.number, quote(name)));
    header.columns.push_back(static_cast<std::size_t>(found - names.begin()));
  }
  return wanted.empty() ? std::nullopt : std::optional(header);
}

bool PositionHeader::may_start_row(std::string_view line) const {
  return std::ranges::min(columns) > 0 && contains(line, delimiter);
}

std::string PositionHeader::position_in(std::string_view row) const {
  const auto cells = split_cells(row, delimiter);
  if (!cells) throw InputError(quote(row) + " has a quote that is not closed");
  if (cells->size() > names.size()) {
    throw InputError(fmt::format("the row has {} cells and the header {}; put the position in quotes",
                                 cells->size(), names.size()));
  }
  std::string text;
  for (const std::size_t column : columns) {
    if (column >= cells->size() || (*cells)[column].empty())
      throw InputError(fmt::format("the cell under {} is empty", quote(names[column])));
    text.append(text.empty() ? "" : "x").append((*cells)[column]);
  }
  return text;
}

bool names_other_data(std::string_view line) {
  const std::string lower = lowercase(line);
  Pieces names = split_items(lower, ",;\t|");
  // Commas in prose have a space after them, or stand within a number.
  const bool has_phrases =
      std::ranges::any_of(names, [](std::string_view name) { return contains(name, ' '); });
  if (std::ranges::any_of(names, is_digits) || (contains(line, ", ") && has_phrases)) return false;
  if (names.size() == 1 && (lower.ends_with(" cols") || lower.ends_with(" length") || lower.size() == 3))
    names = split_items(lower);
  // Names such as r1,r2,r3 and a,b,c count the rows.
  for (std::size_t column = 0; names.size() > 1 && column < names.size(); ++column) {
    const std::string_view name = trimmed(names[column], "\"");
    if (!name.ends_with(std::to_string(column + 1)) &&
        name != std::string(1, static_cast<char>('a' + column)))
      return true;
  }
  return false;
}

std::string position_in_line(std::string_view line) {
  const char delimiter = guess_delimiter(trimmed(line));
  if (delimiter != '|' && trimmed(line, " ").starts_with(delimiter)) {
    throw InputError(
        "the first cell is empty; remove an empty column, or give the position's column the header "
        "'position'");
  }
  // Spreadsheets pad rows with empty cells.
  if (delimiter != '|') line = trimmed(line, std::string{' ', '\t', delimiter});
  if (delimiter != '|' && (!contains(line, '"') || line.starts_with('['))) {
    std::string text(line);
    std::erase(text, '"');
    return text;
  }
  const auto cells = split_cells(line, delimiter);
  if (!cells) throw InputError(quote(line) + " has a quote that is not closed");
  const auto is_list = [](const std::string& cell) { return cell.find_first_of(" ,;\t") != kNowhere; };
  if (cells->size() > 1 && std::ranges::any_of(*cells, is_list))
    throw InputError(quote(line) + " has several columns; give the position's column the header 'position'");
  return fmt::format("{}", fmt::join(*cells, ","));
}

Pieces several_positions(std::string_view line) {
  // A list of them may be wrapped over several lines.
  line = trimmed(line, " ,;");
  if (line.size() > 2 && contains("([{", line[0]) && contains("([{", line[1])) line.remove_prefix(1);
  if (!is_balanced(line)) line.remove_suffix(line.find_last_of(")]}") == line.size() - 1 ? 1 : 0);
  // Two kinds of bracket are more likely a position and a bite.
  Pieces items = split_items(line);
  if (std::ranges::all_of(items,
                          [&](std::string_view item) { return is_bracketed(item) && item[0] == line[0]; }))
    return items;
  items = split_items(line, " ");
  for (std::string_view& word : items) {
    word = trimmed(word, ",;");
    const bool is_whole = word.find_first_of(",xX*") != kNowhere || contains(word, "×");
    if (!is_whole || word.size() < 3 || word.find_first_of("\t()[]{}") != kNowhere) return {};
  }
  return items.size() > 1 ? items : Pieces();
}

}  // namespace chomp
