// TSV and CSV: a header, and then the rows. A cell is quoted if it needs to be.
#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "write/formats/all.hpp"
#include "write/formats/json.hpp"

namespace chomp {
namespace {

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
    if (std::ranges::none_of(text, is_special)) {
      out_.write(text);
      return;
    }
    out_.put('"');
    for (const char c : text) {
      if (c == '"') out_.put(c);
      out_.put(c);
    }
    out_.put('"');
  }

  Output& out_;
};

template <char kSeparator>
Format delimited_format(std::string_view name, std::string_view media_type) {
  const auto write = [](const Reply& reply, Output& out) {
    DelimitedRows<kSeparator> rows(out);
    if (reply.rows) {
      rows.write_row(reply.columns);
      reply.rows(rows);
      return;
    }
    const auto record = fields_as_cells(reply.fields);
    Columns keys;
    Columns cells;
    for (const auto& [key, cell] : record) {
      keys.push_back(key);
      cells.push_back(cell);
    }
    rows.write_row(keys);
    rows.write_row(cells);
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
