#include "read/notation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "chomp/error.hpp"
#include "read/pieces.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// Whether this can follow a position and two spaces, in a line of `list`, `analyze --input` or `openings`.
bool is_verdict(std::string_view text, bool is_of_box) {
  if (text.starts_with('n') || text.starts_with('p')) {
    const std::string_view rest = text.substr(1);
    if (rest.empty() || rest.starts_with("  win") || rest.starts_with("  lose")) return true;
  }
  return text.starts_with("unknown: ") || (is_of_box && (text == "none" || text.starts_with('(')));
}

/// "2²" as "2^2".
void lower_superscripts(std::string& text) {
  constexpr std::array<std::string_view, 10> kRaised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  // Each digit stands between two marks, which cancel between neighbours.
  for (std::size_t digit = 0; digit < kRaised.size(); ++digit)
    replace_all(text, kRaised.at(digit), fmt::format("\r{}\n", digit));
  replace_all(text, "\n\r", "");
  replace_all(text, "\r", "^");
  replace_all(text, "\n", "");
}

void respell_signs(std::string& text) {
  using Spelling = std::pair<std::string_view, std::string_view>;
  constexpr std::array<std::string_view, 10> kWideDigits{"０", "１", "２", "３", "４",
                                                         "５", "６", "７", "８", "９"};
  constexpr auto kSpellings = std::to_array<Spelling>({{"×", "x"},
                                                       {"✕", "x"},
                                                       {"−", "-"},
                                                       {"，", ","},
                                                       {"；", ";"},
                                                       {"\u00A0", " "},
                                                       {"\u2009", " "},
                                                       {"\u202F", " "},
                                                       {"\u3000", " "},
                                                       {"\uFEFF", ""},
                                                       {"\u200B", ""}});
  constexpr auto kInWindows1252 =
      std::to_array<Spelling>({{"\xD7", "x"}, {"\xA0", " "}, {"\xB2", "^2"}, {"\xB3", "^3"}});
  for (std::size_t digit = 0; digit < kWideDigits.size(); ++digit)
    replace_all(text, kWideDigits.at(digit), std::to_string(digit));
  for (const auto& [sign, plain] : kSpellings) replace_all(text, sign, plain);
  lower_superscripts(text);
  // These bytes occur within other characters too, but never after an ASCII one.
  for (const auto& [sign, plain] : kInWindows1252) {
    std::string respelled;
    for (const char c : text) {
      const bool is_sign = c == sign.front() && (respelled.empty() || is_ascii(respelled.back()));
      respelled += is_sign ? plain : std::string_view(&c, 1);
    }
    text = std::move(respelled);
  }
}

std::optional<Box> as_box(std::string_view text) {
  const std::size_t times = text.find_first_of("x*");
  if (times == kNowhere || times == 0 || text.find_first_of(",;") != kNowhere) return std::nullopt;
  if (text.find('*') != kNowhere && text.find('^') != kNowhere) {
    throw InputError(
        "* and ^ are arithmetic only in the divisor game; write a rectangle as 5x7, and rows as 5,2^2,1");
  }
  if (!is_digit(text.front()) && text.front() != '-') return std::nullopt;
  if (text.find_first_of("x*", times + 1) != kNowhere)
    throw InputError(quote(text) + worded(" has more than two sides, and this takes a board of rows and "
                                          "columns; '{chomp analyze}' takes more"));
  const Box box{.rows = parse_whole_number(trimmed(text.substr(0, times)), "the number of rows"),
                .cols = parse_whole_number(trimmed(text.substr(times + 1)), "the number of columns")};
  if (box.rows == 0 || box.cols == 0)
    throw InputError(fmt::format("there is no board: {}x{} has no cells", box.rows, box.cols));
  return box;
}

void require_room_for_rows(std::int64_t rows, const Budget& budget) {
  constexpr std::int64_t kFewRows = 10'000;
  if (rows <= kFewRows || rows > kMaxRows) return;
  budget.check();
  budget.require(fmt::format("a position of {} rows", rows), {.memory_bytes = bytes_of_rows(rows)});
}

std::vector<std::int64_t> parse_lengths(std::string_view text, const Budget& budget) {
  std::vector<std::int64_t> lengths;
  std::size_t entries = 0;
  for (const std::string_view entry : list_entries(text)) {
    const Message place = "entry " + std::to_string(++entries);
    if (entry == "000" && entries > 1)
      throw InputError(place + " is '000': write numbers without thousands separators");
    const std::size_t power = entry.find('^');
    const std::int64_t value = parse_saved_number(entry.substr(0, power), place);
    const std::int64_t repeats =
        power == kNowhere
            ? 1
            : parse_whole_number(without_brackets(entry.substr(power + 1)), "the count in " + place);
    require_representable(
        {.rows = std::max(repeats, std::ssize(lengths) + std::min(repeats, kMaxRows)), .cols = value});
    if (repeats > 1) require_room_for_rows(std::ssize(lengths) + repeats, budget);
    lengths.insert(lengths.end(), static_cast<std::size_t>(repeats), value);
  }
  return lengths;
}

std::optional<std::vector<std::int64_t>> plain_lengths(std::string_view text) {
  constexpr std::size_t kLongestText = 4096;
  constexpr std::int64_t kLongestRow = 1'000'000;
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  if (text.size() > kLongestText) return std::nullopt;
  const char separator = text.find(',') == kNowhere ? ' ' : ',';
  std::vector<std::int64_t> lengths;
  lengths.reserve((text.size() + 1) / 2);
  std::int64_t length = 0;
  for (const char c : text) {
    if (c == separator && length > 0) {
      lengths.push_back(std::exchange(length, 0));
    } else if (is_digit(c) && (length > 0 || c != '0') && length < kLongestRow) {
      length = (10 * length) + (c - '0');
    } else {
      return std::nullopt;
    }
  }
  if (length == 0) return std::nullopt;
  lengths.push_back(length);
  return lengths;
}

void require_descending(const std::vector<std::int64_t>& lengths, Notation notation) {
  const auto rise = std::ranges::adjacent_find(lengths, std::less{});
  if (rise == lengths.end()) return;
  const auto place = rise - lengths.begin() + 1;
  Message message = notation.columns ? fmt::format("column {} is taller than column {}", place + 1, place)
                                     : fmt::format("row {} is longer than row {}", place + 1, place);
  if (std::ranges::is_sorted(lengths)) {
    const std::string reversed = fmt::format("{}", fmt::join(lengths.rbegin(), lengths.rend(), ","));
    message += worded("; {}{--bottom-up} reads it as {}", notation.bottom_up ? "leaving out " : "",
                      reversed.size() <= 60 ? "[" + reversed + "]" : "the reverse");
  }
  throw InputError(message);
}

Position from_lengths(std::vector<std::int64_t> lengths, Notation notation, const Budget& budget) {
  if (notation.bottom_up) std::ranges::reverse(lengths);
  require_descending(lengths, notation);
  if (!lengths.empty())
    require_room_for_rows(notation.columns ? lengths.front() : std::ssize(lengths), budget);
  return notation.columns ? Position(std::move(lengths)).transposed() : Position(std::move(lengths));
}

}  // namespace

std::string normalized(std::string_view text) {
  std::string plain;
  for (const char c : lowercase(text)) {
    // The + of an exponent, as in 5.0e+00, joins no sum.
    const bool is_exponent =
        c == '+' && plain.size() > 1 && plain.back() == 'e' && is_digit(plain[plain.size() - 2]);
    if (c != '$' && !is_exponent) plain += c == '\r' || c == '\n' ? ' ' : c;
  }
  if (!std::ranges::all_of(plain, is_ascii)) respell_signs(plain);
  plain = std::string(trimmed(plain));
  for (const char* times : {"\\times", "-by-", " by "}) replace_all(plain, times, "x");
  return plain;
}

std::string_view without_verdict(std::string_view text) {
  constexpr std::string_view kLabel = "position";
  if (const std::string_view inner = without_brackets(text); inner.starts_with(kLabel)) {
    text = inner.substr(kLabel.size());
    for (const char* verdict : {"win_in", "lose_in"}) text = text.substr(0, text.find(verdict));
    return trimmed(text, " ,");
  }
  const bool is_box = text.find('x') < text.find(' ');
  for (std::size_t at = text.find("  "); at != kNowhere; at = text.find("  ", at + 1)) {
    if (is_verdict(text.substr(at + 2), is_box)) return trimmed(text.substr(0, at));
  }
  return text;
}

std::string_view without_brackets(std::string_view text) {
  constexpr std::array<std::string_view, 5> kPairs{"()", "[]", "{}", "\"\"", "''"};
  const auto wraps = [&](std::string_view pair) {
    return text.starts_with(pair[0]) && text.ends_with(pair[1]);
  };
  while (text.size() >= 2 && std::ranges::any_of(kPairs, wraps))
    text = trimmed(text.substr(1, text.size() - 2));
  return text;
}

Pieces list_entries(std::string_view text) {
  char separator = ' ';
  for (const char stronger : {'\t', ';', ','}) separator = contains(text, stronger) ? stronger : separator;
  const std::string_view list = text.substr(0, text.find_last_not_of(std::string{separator, ' ', '\t'}) + 1);
  const Pieces entries = separator == ' ' ? split_items(list) : split_at(list, {{&separator, 1}});
  for (const std::string_view entry : entries) {
    if (entry.find_first_of(" \t;") != kNowhere && std::ranges::none_of(entry, is_letter))
      throw InputError(quote(text) +
                       " mixes separators, so it is not clear where the position ends; in a file with more "
                       "columns, give the position's column the header 'position'");
  }
  return entries;
}

std::optional<Position> plain_position(std::string_view text, Notation notation) {
  auto lengths = notation.bottom_up || notation.columns ? std::nullopt : plain_lengths(text);
  if (!lengths || !std::ranges::is_sorted(*lengths, std::greater{})) return std::nullopt;
  return Position(std::move(*lengths));
}

Position parse_position(std::string_view text, Notation notation) {
  return parse_position(text, notation, Budget({}));
}

Position parse_position(std::string_view text, Notation notation, const Budget& budget) {
  if (auto position = plain_position(text, notation)) return std::move(*position);
  const std::string plain = normalized(text);
  const std::string_view body = without_brackets(without_verdict(without_brackets(plain)));
  if (body.empty()) throw InputError("there is no board: the position is empty");
  if (const auto box = as_box(body)) {
    require_room_for_rows(box->rows, budget);
    return Position::rectangle(*box);
  }
  if ((contains(body, '#') || contains(body, "■")) && std::ranges::none_of(body, is_digit)) {
    throw InputError(quote(text) + worded(" is not a list of row lengths; {--grid} reads a drawn board"));
  }
  return from_lengths(parse_lengths(body, budget), notation, budget);
}

std::optional<Position> position_of_cells(std::string_view text) {
  if (!trimmed(text, "0123456789(){}[], \t").empty() || !contains(text, '(')) return std::nullopt;
  std::set<std::pair<std::int64_t, std::int64_t>> cells;
  for (const std::string_view pair : split_items(trimmed(text, "{[]} "))) {
    const Pieces both = split_items(without_brackets(pair));
    if (both.size() != 2 || !is_digits(both[0]) || !is_digits(both[1]) || pair.size() > 18)
      return std::nullopt;
    if (!cells.emplace(parse_whole_number(both[0], ""), parse_whole_number(both[1], "")).second)
      return std::nullopt;
  }
  const std::int64_t first = std::min<std::int64_t>(cells.begin()->first, 1);
  std::vector<std::int64_t> lengths;
  for (const auto& [row, column] : cells) {
    if (column == first) lengths.push_back(0);
    if (lengths.empty() || row != first + std::ssize(lengths) - 1 || column != first + lengths.back()++)
      return std::nullopt;
  }
  return std::ranges::is_sorted(lengths, std::greater{}) ? std::optional(Position(lengths)) : std::nullopt;
}

Box parse_box(std::string_view text) {
  const std::string plain = normalized(text);
  if (const auto box = as_box(without_brackets(plain))) return *box;
  throw InputError(quote(text) + " is not a box: write ROWSxCOLS, such as 8x10");
}

std::string to_string(const Position& position) {
  return fmt::format("{}", fmt::join(position.row_lengths(), ","));
}

std::string position_text(const Position& position) {
  if (is_rectangle(position) && position.rows() > 1)
    return fmt::format("{}x{}", position.rows(), position.cols());
  const auto& rows = position.row_lengths();
  std::string text;
  for (auto row = rows.begin(); row != rows.end();) {
    const bool is_long_run = rows.end() - row > kLongestRunWrittenOut && row[kLongestRunWrittenOut] == *row;
    const auto run = is_long_run ? std::upper_bound(row, rows.end(), *row, std::greater{}) - row : 1;
    if (!text.empty()) text += ',';
    text += fmt::format_int(*row).c_str();
    if (is_long_run) text += fmt::format("^{}", run);
    row += run;
  }
  return text;
}

std::string position_in_brief(const Position& position) {
  constexpr std::size_t kLongest = 60;
  const std::string text = position_text(position);
  return text.size() <= kLongest ? text : text.substr(0, text.rfind(',', kLongest)) + ",...";
}

std::optional<std::string> reading_hint(std::string_view text) {
  text = trimmed(text);
  const bool could_be_rows = text.size() > 1 && text.size() < 20 && is_digits(text) && text.back() != '0' &&
                             std::ranges::is_sorted(text, std::greater{});
  if (!could_be_rows) return std::nullopt;
  return fmt::format("{} is one row of {} cells; {} is {} rows", text, text, fmt::join(text, ","),
                     text.size());
}

Bite parse_bite(std::string_view text, BiteStyle style) {
  const std::string plain = normalized(text);
  const std::string_view body = without_brackets(plain);
  const auto counted_from_one = [&](std::string_view number, const Message& what) {
    return std::min(parse_saved_number(number, what), kMaxCols + 1) + (style.zero_based ? 1 : 0);
  };
  const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(body, is_letter) - body.begin());
  if (letters > 0 && letters <= 6 && letters < body.size()) {
    Bite bite{.row = counted_from_one(body.substr(letters), "the bite's row"), .column = 0};
    for (const char letter : body.substr(0, letters)) bite.column = (26 * bite.column) + (letter - 'a' + 1);
    return bite;
  }
  const std::vector<std::string_view> numbers = list_entries(body);
  if (numbers.size() != 2)
    throw InputError(quote(text) + " is not a bite: write 3,4 or D3 for row 3, column 4");
  return {.row = counted_from_one(numbers[style.column_first ? 1 : 0], "the bite's row"),
          .column = counted_from_one(numbers[style.column_first ? 0 : 1], "the bite's column")};
}

}  // namespace chomp
