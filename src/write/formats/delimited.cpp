// TSV and CSV: a header, and then the rows. A cell is quoted if it needs to be, and one that would be a
// formula gets an apostrophe first.
#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "read/json_value.hpp"
#include "read/pieces.hpp"
#include "read/text.hpp"
#include "write/formats/all.hpp"
#include "write/formats/json.hpp"

namespace chomp {
namespace {

/// "-1-2", and not "-1 -2".
bool has_subtraction(std::string_view cell) {
  return std::ranges::adjacent_find(cell, [](char before, char c) { return c == '-' && before != ' '; }) !=
         cell.end();
}

/// Whether a spreadsheet would run the cell. Numbers such as "-1 1" stay as they are.
bool starts_formula(std::string_view cell) {
  if (cell.empty() || is_digit(cell.front()) || is_letter(cell.front())) return false;
  if (contains("\t\r\n", cell.front())) return true;
  cell = trimmed(cell);
  if (cell.starts_with('-'))
    return cell.find_first_not_of("0123456789 .,-") != kNowhere || has_subtraction(cell);
  return std::ranges::any_of(std::array{"=", "+", "@", "＝", "＋", "－", "＠"},
                             [&](const char* sign) { return cell.starts_with(sign); });
}

template <char kSeparator>
class DelimitedRows final : public RowWriter {
 public:
  explicit DelimitedRows(Output& out) : out_(out) {}

  void write_row(std::span<const std::string_view> cells) override {
    for (const std::string_view& cell : cells) {
      if (&cell != cells.data()) out_.put(kSeparator);
      write_cell(cell);
    }
    out_.put('\n');
  }

 private:
  void write_cell(std::string_view text) {
    static constexpr auto kNeedsQuotes = [] {
      std::array<bool, 256> needs{};
      for (const char c : {kSeparator, '"', '\r', '\n'}) needs.at(static_cast<unsigned char>(c)) = true;
      return needs;
    }();
    const auto is_special = [](char c) { return kNeedsQuotes[static_cast<unsigned char>(c)]; };
    const bool has_quotes = std::ranges::any_of(text, is_special);
    if (has_quotes) out_.put('"');
    if (starts_formula(text)) out_.put('\'');
    if (!has_quotes) {
      out_.write(text);
      return;
    }
    for (const char c : text) {
      if (c == '"') out_.put(c);
      out_.put(c);
    }
    out_.put('"');
  }

  Output& out_;
};

/// The keys, and under them the values: text as it is, null as nothing, and all else as JSON.
void write_fields_as_row(const Reply& reply, RowWriter& rows) {
  const std::string object = json_text(reply.fields);
  Columns keys;
  std::vector<std::string> cells;
  for (const std::string_view field :
       split_at(std::string_view(object).substr(1, object.size() - 2), {","})) {
    const std::size_t colon = field.find(':');
    keys.push_back(field.substr(1, colon - 2));
    const std::string_view value = field.substr(colon + 1);
    const auto text = value.starts_with('"') ? JsonValue::parse(value) : std::nullopt;
    cells.emplace_back(value == "null" ? "" : value);
    if (text) cells.back() = text->text();
  }
  rows.write_row(keys);
  rows.write_row(Columns(cells.begin(), cells.end()));
}

template <char kSeparator>
Format delimited_format(std::string_view name, std::string_view media_type) {
  const auto write = [](const Reply& reply, Output& out) {
    DelimitedRows<kSeparator> rows(out);
    if (reply.rows) {
      rows.write_row(reply.columns);
      reply.rows(rows);
      return;
    }
    write_fields_as_row(reply, rows);
  };
  const auto write_item = [](const Reply& reply, Output& out) {
    DelimitedRows<kSeparator> rows(out);
    reply.rows(rows);
  };
  const auto write_header = [](const Columns& columns, Output& out) {
    DelimitedRows<kSeparator>(out).write_row(columns);
  };
  return {.name = name,
          .media_type = media_type,
          .face = Format::Face::kRows,
          .write = write,
          .write_item = write_item,
          .write_opening = write_header};
}

}  // namespace

Format tsv_format() { return delimited_format<'\t'>("tsv", "text/tab-separated-values; charset=utf-8"); }
Format csv_format() { return delimited_format<','>("csv", "text/csv; charset=utf-8"); }

}  // namespace chomp
