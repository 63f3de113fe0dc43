#include "read/files/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/files/delimited.hpp"
#include "read/files/unicode.hpp"
#include "read/notation.hpp"
#include "read/pieces.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

constexpr std::string_view kEllipsis = "...";

bool is_rule(std::string_view text) {
  return trimmed(text, " \t-+=|:_").empty() &&
         (text.find_first_of("+=") != kNowhere || contains(text, "---"));
}

/// The number of "12", "12:" or "L".
std::optional<std::int64_t> count_of(std::string_view label) {
  if (label.size() > 1 && contains(":.)", label.back())) label.remove_suffix(1);
  if (label.size() == 1 && is_letter(label.front())) return lowercase(label).front() - 'a' + 1;
  return is_digits(label) && label.size() < 10 ? std::optional(std::stol(std::string(label))) : std::nullopt;
}

bool counts_up(const Pieces& labels) {
  std::int64_t next = !labels.empty() && count_of(labels.front()) == 0 ? 0 : 1;
  return !labels.empty() &&
         std::ranges::all_of(labels, [&](std::string_view label) { return count_of(label) == next++; });
}

/// Nothing unless every cell holds one mark or a label.
std::optional<Drawing> aligned_table(Drawing drawing, char delimiter) {
  const bool lacks_edge = delimiter == '|' && std::ranges::any_of(drawing, [](const Line& line) {
                            return !trimmed(line.text).starts_with('|');
                          });
  for (Line& line : drawing) {
    const auto cells = split_cells((lacks_edge ? "|" : "") + line.text, delimiter);
    if (!cells) return std::nullopt;
    line.text.clear();
    for (const std::string& cell : *cells) {
      std::string_view rest = cell;
      if (!rest.empty()) take_character(rest);
      const bool is_label = cell.size() <= 3 && count_of(cell) && cells->size() > 1;
      if (!rest.empty() && !is_label) return std::nullopt;
      line.text.append(is_label ? 4 - cell.size() : 3, ' ').append(cell.empty() ? " " : cell);
    }
  }
  return drawing;
}

/// A line for each row of "[[1, 1], [1, 0]]", wherever its lines break. Nothing for any other drawing.
std::optional<Drawing> rows_of_matrix(const Drawing& drawing) {
  std::string text;
  for (const Line& line : drawing) text += line.text + "\n";
  Pieces lists = split_items(text);
  const bool is_nested =
      lists.size() == 1 && lists[0][0] == '[' && trimmed(lists[0].substr(1)).starts_with('[');
  if (is_nested) lists = split_items(lists[0].substr(1, lists[0].size() - 2));
  // "[X] [#]" has brackets around each cell.
  const auto is_row = [&](std::string_view list) {
    return list[0] == '[' && (is_nested || contains(list, ','));
  };
  if (!std::ranges::all_of(lists, is_row)) return std::nullopt;
  Drawing rows;
  for (const std::string_view list : lists) {
    Line& row = rows.emplace_back(Line{.number = drawing[std::min(rows.size(), drawing.size() - 1)].number});
    for (const std::string_view mark : split_items(without_brackets(list)))
      row.text.append(mark == "1." || mark == "0." ? mark.substr(0, 1) : without_brackets(mark)).append(" ");
  }
  return rows;
}

/// Nothing unless the rows are counted, up or down.
std::optional<Drawing> without_row_labels(Drawing drawing) {
  std::erase_if(drawing, [](const Line& line) { return trimmed(line.text).empty() || is_rule(line.text); });
  Pieces labels;
  for (const Line& line : drawing) {
    const std::string_view text = trimmed(line.text);
    // The cells may follow a number at once, as in "2##".
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    labels.push_back(count_of(word) ? word : text.substr(0, text.find_first_not_of("0123456789:")));
  }
  if (!counts_up(labels) && !counts_up({labels.rbegin(), labels.rend()})) return std::nullopt;
  Drawing inner = drawing;
  // The same labels may stand on the right too.
  bool are_twice = drawing.size() > 2;
  // Labels of two widths push the cells along, unless they are padded.
  bool are_padded = false;
  for (std::size_t row = 0; const Line& line : drawing) {
    are_padded |= line.text.starts_with(' ') || line.text.substr(labels[row].size()).starts_with("  ");
    are_twice &= trimmed(line.text).substr(1).ends_with(labels[row++]);
  }
  for (std::size_t row = 0; row < drawing.size(); ++row) {
    std::string& text = inner[row].text;
    if (are_twice) text.resize(text.rfind(labels[row]));
    text.replace(text.find(labels[row]), labels[row].size(), are_padded ? labels[row].size() : 0, ' ');
  }
  return inner;
}

}  // namespace

std::string with_plain_marks(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view sign = take_character(text);
    if (sign >= "\u2500" && sign <= "\u257F") {
      plain += sign == "│" || sign == "┃" || sign == "║" ? '|' : '+';
    } else if (sign != "\uFE0F") {  // That asks for an emoji's form, and takes no room.
      plain += sign;
    }
  }
  for (const char* word : {"true", "True", "TRUE", "1.0"}) replace_all(plain, word, "1");
  for (const char* word : {"false", "False", "FALSE", "0.0"}) replace_all(plain, word, "0");
  return plain;
}

Drawing without_frame(Drawing drawing) {
  for (Line& line : drawing) line.text = with_plain_marks(line.text);
  if (auto rows = rows_of_matrix(drawing)) return std::move(*rows);
  for (Line& line : drawing)
    std::ranges::replace_if(line.text, [](char c) { return c == '[' || c == ']'; }, ' ');
  // A line of dashes alone may be a row of gaps, unless the frame or the labels show that it is none.
  const bool is_framed = std::ranges::any_of(drawing, [](const Line& line) {
    return contains(line.text, '|') || contains(line.text, '+') || contains(line.text, "==");
  });
  if (is_framed) std::erase_if(drawing, [](const Line& line) { return is_rule(line.text); });
  for (const char delimiter : {'|', '\t', ';', ','}) {
    if (std::ranges::none_of(drawing, [&](const Line& line) { return contains(line.text, delimiter); }))
      continue;
    if (auto aligned = aligned_table(drawing, delimiter)) return std::move(*aligned);
  }
  for (Line& line : drawing) std::ranges::replace(line.text, '|', ' ');
  return drawing;
}

bool is_line_of_labels(std::string_view text) {
  const std::string plain = with_plain_marks(text);
  Pieces labels = split_items(plain, " \t,;|");
  if (labels.size() == 1) {
    const std::string_view run = labels.front();
    labels.clear();
    for (std::size_t at = 0; at < std::min<std::size_t>(run.size(), 30); ++at)
      labels.push_back(run.substr(at, 1));
  }
  return counts_up(labels);
}

Labels remove_labels(Drawing& drawing) {
  if (drawing.empty()) return {};
  const auto indent = [](const Line& line) { return line.text.find_first_not_of(" \t"); };
  // No row of cells starts with an empty corner and then a gap.
  const bool starts_with_zero = drawing.size() > 1 && indent(drawing[0]) > indent(drawing[1]) &&
                                trimmed(drawing[0].text).starts_with('0');
  if (!starts_with_zero &&
      std::ranges::all_of(drawing, [](const Line& line) { return trimmed(line.text, " 01").empty(); }))
    return {};
  Drawing inner = drawing;
  const bool has_top = inner.size() > 1 && is_line_of_labels(inner.front().text);
  const bool has_bottom =
      inner.size() > (has_top ? 2 : 1) &&
      (has_top ? inner.back().text == inner.front().text : is_line_of_labels(inner.back().text));
  const Line labels = has_top ? inner.front() : inner.back();
  if (has_bottom) inner.pop_back();
  if (has_top) inner.erase(inner.begin());
  // One label alone may be the poison's mark.
  if (auto rows =
          drawing.size() > 1 || contains(drawing[0].text, ':') ? without_row_labels(inner) : std::nullopt) {
    drawing = std::move(*rows);
    return {.of_columns = has_top || has_bottom, .of_rows = true};
  }
  if (trimmed(labels.text).size() == 1 ||
      indent(labels) > std::min(indent(inner.front()), indent(inner.back())))
    return {};
  drawing = std::move(inner);
  return {.of_columns = has_top || has_bottom};
}

bool is_abridged(const Drawing& drawing) {
  if (drawing.size() < 2) return false;
  const auto has_ellipsis = [](const Line& line) {
    return std::ranges::count(split_items(line.text), kEllipsis) > 0;
  };
  const Pieces columns = split_items(drawing.front().text);
  const Pieces first_row = split_items(drawing[1].text);
  return !columns.empty() && is_digits(columns.front()) && first_row.size() == columns.size() + 1 &&
         first_row[0] == columns[0] && first_row[1] == "X" && std::ranges::any_of(drawing, has_ellipsis);
}

std::optional<Position> read_abridged(const Drawing& drawing, const Budget& budget) {
  const Pieces columns = split_items(drawing.front().text);
  const std::int64_t first = columns.front() == "0" ? 0 : 1;
  const auto number = [&](std::string_view label) {
    return std::min(parse_whole_number(label, "a label of the drawing"), kMaxCols) + 1 - first;
  };
  std::string rows;
  std::int64_t last_row = 0;
  std::int64_t last_length = 0;
  for (const Line& line : std::span(drawing).subspan(1)) {
    const Pieces words = split_items(line.text);
    if (words == Pieces{kEllipsis}) continue;
    const auto is_cell = [](std::string_view word) {
      return word == "#" || word == "*" || word == "X" || word == kEllipsis;
    };
    if (words.size() < 2 || words.size() > columns.size() + 1 || words.back() == kEllipsis ||
        !std::all_of(words.begin() + 1, words.end(), is_cell))
      return std::nullopt;
    const std::int64_t row = number(words.front());
    const std::int64_t length = number(columns[words.size() - 2]);
    if (row <= last_row || (row > last_row + 1 && length != last_length)) return std::nullopt;
    rows += fmt::format("{}^{},", length, row - last_row);
    last_row = row;
    last_length = length;
  }
  return parse_position(rows, {}, budget);
}

}  // namespace chomp
