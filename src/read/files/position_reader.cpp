#include "read/files/position_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "read/files/delimited.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

bool is_blank(std::string_view text) { return trimmed(text, " \t,;\"\xC2\xA0").empty(); }

bool is_comment(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with("//") || text.starts_with("```")) return true;
  if (starts_spreadsheet_error(text)) return false;
  // A row of a drawn board starts with # too, and deserves its own message.
  return text.starts_with('#') &&
         std::ranges::any_of(text, [](char c) { return is_letter(c) || is_digit(c); });
}

std::vector<std::string> names_in(std::string_view row) {
  return split_cells(lowercase(row), guess_delimiter(row)).value_or(std::vector<std::string>{});
}

/// Whether a header names a column that cannot be a row length, so that whole lines would be misread.
bool names_other_data(const std::vector<std::string>& names) {
  static constexpr std::array<std::string_view, 12> kOtherData{"id",      "index",  "name",  "label",
                                                               "outcome", "length", "cols",  "columns",
                                                               "width",   "height", "value", "result"};
  return names.size() > 1 && std::ranges::find_first_of(names, kOtherData) != names.end();
}

/// Whether lower-case text starts with a word, or with one number and a word, as "2024 results" does.
bool reads_as_prose(std::string_view text) {
  if (text.empty() || text.starts_with("position [") || text.starts_with("■")) return false;
  if (is_letter(text.front()) || static_cast<unsigned char>(text.front()) >= 0xC3) return true;
  const std::size_t space = text.find_first_of(" ,;\t");
  const std::string_view word =
      space != std::string_view::npos && text[space] == ' ' ? text.substr(space + 1, 3) : "";
  return is_digit(text.front()) && word.size() == 3 && std::ranges::all_of(word, is_letter);
}

/// Whether the line looks like a record with a damaged entry, such as "NaN,5,3", which is no title.
bool holds_row_lengths(std::string_view text) {
  const auto is_number = [](const std::string& cell) {
    return !cell.empty() && std::ranges::all_of(cell, is_digit);
  };
  if (std::ranges::any_of(names_in(text), is_number)) return true;
  const auto words = split_cells(text, ' ').value_or(std::vector<std::string>{});
  return words.size() > 2 && std::all_of(words.begin() + 1, words.end(), is_number);
}

Position read_whole_line(std::string_view text, Notation notation, const Budget& budget) {
  const char delimiter = guess_delimiter(trimmed(text));
  if (trimmed(text, " ").starts_with(delimiter)) {
    throw InputError(
        "the first cell is empty; remove an empty column, or give the position's column the header "
        "'position'");
  }
  // Spreadsheets pad rows with empty cells.
  text = trimmed(text, std::string{' ', '\t', delimiter});
  if (text.find('"') == std::string_view::npos) return parse_position(text, notation, budget);
  auto cells = split_cells(text, delimiter);
  if (!cells) throw InputError(quote(text) + " has a quote that is not closed");
  const auto is_list = [](const std::string& cell) {
    return cell.find_first_of(" ,;\t") != std::string::npos;
  };
  if (cells->size() > 1 && std::ranges::any_of(*cells, is_list)) {
    throw InputError(quote(text) + " has several columns; give the position's column the header 'position'");
  }
  return parse_position(fmt::format("{}", fmt::join(*cells, ",")), notation, budget);
}

}  // namespace

PositionReader::PositionReader(ByteSource source, ReaderOptions options, const Budget& budget)
    : lines_(std::move(source), budget, LineReader::Use::kLineByLine),
      options_(std::move(options)),
      column_(lowercase(trimmed(options_.column.value_or("position")))),
      json_(column_, options_.notation, budget) {}

std::optional<Record> PositionReader::next() {
  while (ready_.empty()) {
    const auto line = lines_.next();
    if (line) {
      read_line(*line);
      continue;
    }
    json_.finish(ready_);
    if (b_file_) b_file_->finish(ready_);
    if (ready_.empty()) return std::nullopt;
  }
  Record record = std::move(ready_.front());
  ready_.pop_front();
  any_position_ = any_position_ || record.position.has_value();
  return record;
}

void PositionReader::read_line(const Line& line) {
  if (json_.is_open() || (!header_ && starts_json(line.text))) {
    json_.add_line(line, ready_);
    return;
  }
  if (is_blank(line.text)) return;
  static const std::string kPlainHeading = normalized(BFileRecords::kHeading);
  if (line.text.find('#') != kNowhere && normalized(line.text) == kPlainHeading) {
    if (b_file_) b_file_->finish(ready_);
    b_file_.emplace(options_.notation, lines_.budget());
    return;
  }
  if (b_file_) {
    if (!is_comment(line.text)) b_file_->add_line(line, ready_);
    return;
  }
  if (auto header = as_header(line)) {
    header_ = std::move(header);
    return;
  }
  const bool first_cell_may_be_hash =
      header_ && header_->column > 0 && line.text.find(header_->delimiter) != std::string::npos;
  if (is_comment(line.text) && !first_cell_may_be_hash) return;
  if (header_) {
    const Header& header = *header_;
    ready_.push_back(make_record(line.number, [&] { return read_under_header(line, header); }));
    return;
  }
  Record record = make_record(line.number,
                              [&] { return read_whole_line(line.text, options_.notation, lines_.budget()); });
  if (!record.position && !any_position_ && passes_as_title(line)) return;
  if (options_.column)
    throw InputError(fmt::format("no header above line {} has the column {}", line.number, quote(column_)));
  if (header_fault_) throw InputError(*header_fault_);
  ready_.push_back(std::move(record));
}

std::optional<PositionReader::Header> PositionReader::as_header(const Line& line) const {
  if (lowercase(line.text).find(column_) == std::string::npos) return std::nullopt;
  std::vector<std::string> names = names_in(line.text);
  // Under a header, only its repetition is another.
  if (header_ && names != header_->names && any_position_) return std::nullopt;
  const auto found = std::ranges::find(names, column_);
  if (found == names.end()) return std::nullopt;
  if (std::ranges::count(names, column_) > 1) {
    throw InputError(fmt::format("line {}: the header has the column {} twice", line.number, quote(column_)));
  }
  const auto column = static_cast<std::size_t>(found - names.begin());
  return Header{.delimiter = guess_delimiter(line.text), .names = std::move(names), .column = column};
}

bool PositionReader::passes_as_title(const Line& line) {
  const std::string text = lowercase(trimmed(line.text, " \t,;\""));
  if (!reads_as_prose(text) || holds_row_lengths(text)) return false;
  if (names_other_data(names_in(line.text))) {
    header_fault_ = fmt::format("the header on line {}, {}, has no column 'position'; --column names another",
                                line.number, quote(line.text));
  }
  if (options_.on_title && !text.starts_with("sep=")) options_.on_title(line);
  return true;
}

Position PositionReader::read_under_header(const Line& line, const Header& header) {
  if (header.names.size() == 1) return read_whole_line(line.text, options_.notation, lines_.budget());
  const std::vector<std::string> cells = cells_over_lines(line, header.delimiter);
  if (cells.size() > header.names.size()) {
    throw InputError(fmt::format("the row has {} cells and the header {}; put the position in quotes",
                                 cells.size(), header.names.size()));
  }
  if (header.column >= cells.size() || cells[header.column].empty()) {
    throw InputError(fmt::format("the cell under {} is empty", quote(column_)));
  }
  return parse_position(cells[header.column], options_.notation, lines_.budget());
}

/// A quoted cell may hold line breaks. If its quote never closes, the lines after it are read as usual.
std::vector<std::string> PositionReader::cells_over_lines(const Line& first, char delimiter) {
  constexpr std::size_t kMaxLinesInCell = 100;
  std::string row = first.text;
  std::vector<Line> borrowed;
  while (borrowed.size() < kMaxLinesInCell && row.size() <= LineReader::kMaxLineBytes) {
    if (auto cells = split_cells(row, delimiter)) return std::move(*cells);
    auto line = lines_.next();
    if (!line) break;
    // A quote that opens a cell on the next line belongs to another row.
    const bool starts_row = line->text.starts_with('"') && line->text.size() > 1 && is_digit(line->text[1]);
    row += '\n' + line->text;
    lines_.budget().require("a row of several lines", cost_of_parsing(row));
    borrowed.push_back(std::move(*line));
    if (starts_row) break;
  }
  for (; !borrowed.empty(); borrowed.pop_back()) lines_.put_back(std::move(borrowed.back()));
  throw InputError(quote(first.text) + " has a quote that is not closed");
}

}  // namespace chomp
