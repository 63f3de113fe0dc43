#include "read/files/position_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "read/files/b_file.hpp"
#include "read/files/json_records.hpp"
#include "read/files/position_table.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

/// After the heading of a reply of `analyze` or `explain`, passes over its drawing and its prose.
void pass_over_body(LineReader& lines) {
  constexpr std::array kFirstWords{"   ", "N: ", "P: ", "The outcome is", "A bite is written"};
  const auto is_of_word = [](char c) { return is_letter(c) && c != 'w' && c != 'x'; };
  for (bool has_begun = false; auto line = lines.next();) {
    const std::string_view text = line->text;
    if (is_blank(text)) continue;
    has_begun = has_begun ||
                std::ranges::any_of(kFirstWords, [&](const char* words) { return text.starts_with(words); });
    // A position at the left edge ends the reply. A wrapped sentence of its own may start with any sign.
    const bool is_of_body =
        text.starts_with(' ') || text.ends_with('.') || std::ranges::any_of(text, is_of_word);
    if (!has_begun || !is_of_body || text.starts_with(kReplyHeading)) {
      lines.put_back(std::move(*line));
      return;
    }
  }
}

class PositionReader {
 public:
  PositionReader(LineReader& lines, const ReaderOptions& options, const Visit<Boards>& visit)
      : lines_(lines), options_(options), visit_(visit) {}

  void read() {
    while (const auto line = lines_.next()) read_line(*line);
    if (!any_record_ && !fault_if_empty_.empty()) throw InputError(fault_if_empty_);
  }

 private:
  void add(Record<Boards> record) {
    any_record_ = true;
    any_position_ = any_position_ || record.content.has_value();
    visit_(std::move(record));
  }

  [[nodiscard]] Record<Boards> parsed(Record<std::string> record) const {
    return std::move(record).then([&](const std::string& text) -> Boards {
      if (!is_other_game(text)) return parse_position(text, options_.notation, lines_.budget());
      // With a copy of the budget, what one record holds does not count against the next.
      return parse_game(text, options_.notation, Budget(lines_.budget()));
    });
  }

  void read_line(const Line& line) {
    // The bulk of a long list.
    const bool is_whole_line = header_ ? !header_->has_other_columns() : !options_.column;
    if (auto position =
            any_position_ && is_whole_line ? plain_position(line.text, options_.notation) : std::nullopt) {
      visit_({.line = line.number, .content = std::move(*position)});
      return;
    }
    if (is_blank(line.text)) return;
    if (!header_ && starts_json(line.text)) {
      read_json_records(line, lines_, column_, [&](Record<JsonValue> value) {
        auto text =
            std::move(value).then([&](const JsonValue& record) { return position_text_in(record, column_); });
        if (text.error.starts_with("the object has no"))
          text.error += worded("; {--column} names another key");
        add(parsed(std::move(text)));
      });
    } else if (is_b_file_heading(line.text)) {
      read_b_file(lines_, [&](Record<std::string> text) { add(parsed(std::move(text))); });
    } else if (auto header = PositionHeader::of(line, column_);
               header && (!header_ || header == header_ || !any_position_)) {
      header_ = std::move(header);
    } else if (starts_comment(line.text) && !(header_ && header_->may_start_row(line.text))) {
      if (trimmed(line.text, "# .").empty())
        fault_if_empty_ = worded("there are no row lengths in it; {--grid} reads a drawn board");
    } else if (header_ && header_->has_other_columns()) {
      const std::string row = whole_row(line.text, header_->delimiter, lines_);
      add(parsed(
          Record<std::string>::of(line.number, [&, &header = *header_] { return header.position_in(row); })));
    } else {
      read_whole_line(line);
      if (line.text.starts_with(kReplyHeading)) pass_over_body(lines_);
    }
  }

  void read_whole_line(const Line& line) {
    const auto text = Record<std::string>::of(line.number, [&] { return position_in_line(line.text); });
    Record<Boards> record = parsed(text);
    if (!header_ && !record.content && !any_position_ && is_prose(line.text)) {
      if (names_other_data(line.text)) other_header_ = line;
      fault_if_empty_ = "it has text, but no positions";
      note_title(line, options_.notes);
      return;
    }
    if (!header_ && options_.column)
      throw InputError(fmt::format("no header above line {} has the column {}", line.number, quote(column_)));
    if (!header_ && other_header_)
      refuse_line(
          *other_header_,
          worded("may be a header with no column 'position', or a title; {--column} names another column, or "
                 "as in 'rows,cols' the two sides of rectangles, and a title can start with '# '"));
    const auto several = text.content && !record.content ? several_positions(*text.content) : Pieces();
    if (several.size() > 1 && position_of_cells(line.text)) {
      add({.line = line.number,
           .error = quote(line.text) + worded(" may be several positions, or the cells of one; write a "
                                              "position on each line, or say {--grid} for cells")});
      return;
    }
    if (several.empty()) add(std::move(record));
    for (const std::string_view one : several)
      add(parsed({.line = line.number, .content = std::string(one)}));
  }

  LineReader& lines_;
  const ReaderOptions& options_;
  const Visit<Boards>& visit_;
  std::string column_ = lowercase(trimmed(options_.column.value_or("position")));
  std::optional<PositionHeader> header_;
  std::optional<Line> other_header_;
  /// What is wrong with the file if it turns out to have no records.
  Message fault_if_empty_;
  bool any_record_ = false;
  bool any_position_ = false;
};

}  // namespace

void read_positions(ByteSource source, const ReaderOptions& options, const Budget& budget,
                    const Visit<Boards>& visit) {
  LineReader lines(std::move(source), budget);
  PositionReader(lines, options, visit).read();
}

}  // namespace chomp
