#include "read/files/grid_frame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "read/files/delimited.hpp"
#include "read/files/unicode.hpp"
#include "read/notation.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

constexpr std::string_view kEllipsis = "...";

/// Box-drawing characters become | and +, and the brackets of a printed matrix become spaces.
std::string with_plain_frame(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view sign = take_character(text);
    const bool is_bar = sign == "│" || sign == "┃" || sign == "║";
    if (is_box_drawing(sign)) {
      plain += is_bar ? '|' : '+';
    } else if (sign != "\uFE0F") {  // That asks for an emoji's form, and takes no room.
      plain += sign == "[" || sign == "]" ? " " : sign;
    }
  }
  return plain;
}

bool is_rule(std::string_view text) {
  return trimmed(text, " \t-+=|:_").empty() &&
         (text.find_first_of("+=") != kNowhere || contains(text, "---"));
}

Cells words_of(std::string text) {
  std::ranges::replace_if(text, [](char c) { return contains("\t,;", c); }, ' ');
  Cells words = split_cells(text, ' ').value_or(Cells());
  std::erase(words, "");
  return words;
}

/// The number of "12", "12:" or "L".
std::optional<std::int64_t> count_of(std::string_view label) {
  if (label.size() > 1 && contains(":.)", label.back())) label.remove_suffix(1);
  if (label.size() == 1 && is_letter(label.front())) return lowercase(label).front() - 'a' + 1;
  std::int32_t number = 0;
  const bool is_number =
      is_digits(label) &&
      std::from_chars(std::to_address(label.begin()), std::to_address(label.end()), number).ec == std::errc{};
  return is_number ? std::optional(number) : std::nullopt;
}

bool counts_up(const Cells& labels) {
  std::int64_t next = !labels.empty() && count_of(labels.front()) == 0 ? 0 : 1;
  return !labels.empty() &&
         std::ranges::all_of(labels, [&](const std::string& label) { return count_of(label) == next++; });
}

/// Nothing unless every cell holds one mark or a label.
std::optional<Drawing> aligned_table(Drawing drawing, char delimiter) {
  for (Line& line : drawing) {
    const auto cells = split_cells(line.text, delimiter);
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

}  // namespace

Drawing without_frame(Drawing drawing) {
  for (Line& line : drawing) {
    line.text = with_plain_frame(line.text);
    // A matrix of floating-point numbers.
    if (!std::ranges::all_of(words_of(line.text),
                             [](const std::string& word) { return word == "1.0" || word == "0.0"; }))
      continue;
    replace_all(line.text, ".0", "");
  }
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
  constexpr std::size_t kLongestRun = 26;
  std::string plain = with_plain_frame(text);
  std::ranges::replace(plain, '|', ' ');
  Cells labels = words_of(plain);
  if (labels.size() == 1 && labels.front().size() <= kLongestRun) {
    const std::string run = labels.front();
    labels.clear();
    for (const char c : run) labels.emplace_back(1, c);
  }
  return counts_up(labels);
}

std::optional<Drawing> without_column_labels(Drawing drawing) {
  if (drawing.size() < 2) return std::nullopt;
  const bool has_top = is_line_of_labels(drawing.front().text);
  const bool has_bottom = has_top ? drawing.size() > 2 && drawing.back().text == drawing.front().text
                                  : is_line_of_labels(drawing.back().text);
  if (has_bottom) drawing.pop_back();
  if (has_top) drawing.erase(drawing.begin());
  return has_top || has_bottom ? std::optional(std::move(drawing)) : std::nullopt;
}

std::optional<Drawing> without_row_labels(Drawing drawing, bool keeps_room) {
  std::erase_if(drawing, [](const Line& line) { return trimmed(line.text, " \t-").empty(); });
  Cells labels;
  for (Line& line : drawing) {
    std::string& text = line.text;
    const std::size_t start = text.find_first_not_of(" \t");
    std::size_t stop = std::min(text.find_first_of(" \t,;:", start), text.size());
    // The cells may follow a number at once, as in "2##".
    if (!count_of(text.substr(start, stop - start)))
      stop = std::min(text.find_first_not_of("0123456789", start), stop);
    const std::size_t end = stop < text.size() && text[stop] == ':' ? stop + 1 : stop;
    const std::string& label = labels.emplace_back(text, start, stop - start);
    text.replace(0, end, keeps_room ? end : 0, ' ');
    text.resize(text.find_last_not_of(' ') + 1);
    // The same label may stand on the right too.
    if (text.ends_with(" " + label) && words_of(text).size() > 1 && words_of(text)[1] != "0" &&
        words_of(text).front() != "1")
      text.resize(text.size() - label.size());
  }
  return counts_up(labels) || counts_up({labels.rbegin(), labels.rend()}) ? std::optional(std::move(drawing))
                                                                          : std::nullopt;
}

bool is_abridged(const Drawing& drawing) {
  if (drawing.size() < 2) return false;
  const auto has_ellipsis = [](const Line& line) {
    return std::ranges::count(words_of(line.text), kEllipsis) > 0;
  };
  const Cells columns = words_of(drawing.front().text);
  const Cells first_row = words_of(drawing[1].text);
  return !columns.empty() && is_digits(columns.front()) && first_row.size() == columns.size() + 1 &&
         first_row[0] == columns[0] && first_row[1] == "X" && std::ranges::any_of(drawing, has_ellipsis);
}

std::optional<Position> read_abridged(const Drawing& drawing, const Budget& budget) {
  const Cells columns = words_of(drawing.front().text);
  const std::int64_t first = columns.front() == "0" ? 0 : 1;
  const auto number = [&](const std::string& label) {
    return std::min(parse_whole_number(label, "a label of the drawing"), kMaxCols) + 1 - first;
  };
  std::string rows;
  std::int64_t last_row = 0;
  std::int64_t last_length = 0;
  for (const Line& line : std::span(drawing).subspan(1)) {
    const Cells words = words_of(line.text);
    if (words == Cells{std::string(kEllipsis)}) continue;
    const auto is_cell = [](const std::string& word) {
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
