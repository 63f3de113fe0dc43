#include "read/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>
#include <vector>

#include "chomp/error.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// Drops what `list` writes around a position: "(position [5, 5, 3], lose_in 2)" or "5,5,3  p  lose in 2".
std::string_view without_verdict(std::string_view text) {
  text = without_brackets(text);
  if (text.starts_with("position")) {
    for (const char* verdict : {"win_in", "lose_in"}) text = text.substr(0, text.find(verdict));
    return without_brackets(trimmed(text.substr(std::string_view("position").size()), " ,"));
  }
  for (const std::string_view outcome : {"  n", "  p"}) {
    const std::size_t at = text.find(outcome);
    const std::string_view rest = at == kNowhere ? "?" : text.substr(at + outcome.size());
    if (rest.empty() || rest.starts_with("  win in ") || rest.starts_with("  lose in "))
      return text.substr(0, at);
  }
  return text;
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
    throw InputError(
        quote(text) +
        " has more than two sides, and this takes a board of rows and columns; 'chomp analyze' takes more");
  const Box box{.rows = parse_whole_number(trimmed(text.substr(0, times)), "the number of rows"),
                .cols = parse_whole_number(trimmed(text.substr(times + 1)), "the number of columns")};
  if (box.rows == 0 || box.cols == 0)
    throw InputError(fmt::format("there is no board: {}x{} has no cells", box.rows, box.cols));
  return box;
}

/// Calls visit(entry) for each entry of a list. One kind of separator must serve throughout.
template <typename Visit>
void for_each_entry(std::string_view text, Visit visit) {
  const std::string_view whole = text;
  char separator = ' ';
  for (const char stronger : {'\t', ';', ','})
    separator = text.find(stronger) == kNowhere ? separator : stronger;
  text = text.substr(0, text.find_last_not_of(std::string{separator, ' ', '\t'}) + 1);
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    const std::string_view entry = trimmed(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    if (entry.find_first_of(" \t;") != kNowhere && std::ranges::none_of(entry, is_letter)) {
      throw InputError(
          fmt::format("{} mixes separators, so it is not clear where the position ends; in a file with "
                      "more columns, give the position's column the header 'position'",
                      quote(whole)));
    }
    if (separator != ' ' || !entry.empty()) visit(entry);
  }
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
  for_each_entry(text, [&](std::string_view entry) {
    const std::string place = "entry " + std::to_string(++entries);
    if (entry == "000" && entries > 1)
      throw InputError(place + " is '000': write numbers without thousands separators");
    const std::size_t power = entry.find('^');
    std::string_view length = entry.substr(0, power);
    if (length.ends_with(".0")) length.remove_suffix(2);  // As a column of floating-point numbers is saved.
    const std::int64_t value = parse_whole_number(length, place);
    const std::int64_t repeats =
        power == kNowhere
            ? 1
            : parse_whole_number(without_brackets(entry.substr(power + 1)), "the count in " + place);
    require_representable(
        {.rows = std::max(repeats, std::ssize(lengths) + std::min(repeats, kMaxRows)), .cols = value});
    if (repeats > 1) require_room_for_rows(std::ssize(lengths) + repeats, budget);
    lengths.insert(lengths.end(), static_cast<std::size_t>(repeats), value);
  });
  return lengths;
}

/// "5,5,3", "[5,5,3]" or "5 5 3", as files of millions have them. Nothing for any other text.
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
  std::string message = notation.columns ? fmt::format("column {} is taller than column {}", place + 1, place)
                                         : fmt::format("row {} is longer than row {}", place + 1, place);
  if (std::ranges::is_sorted(lengths)) {
    const std::string reversed = fmt::format("{}", fmt::join(lengths.rbegin(), lengths.rend(), ","));
    message +=
        fmt::format("; {} reads it as {}", notation.bottom_up ? "leaving out --bottom-up" : "--bottom-up",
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

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = text.find(from); at != kNowhere; at = text.find(from, done = at + from.size())) {
    result.append(text, done, at - done).append(to);
  }
  if (done > 0) text = result.append(text, done);
}

std::string normalized(std::string_view text) {
  constexpr std::u32string_view kSuperscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
  constexpr std::u32string_view kVariants = U"０１２３４５６７８９×✕−，；\u00A0\u2009\u202F\u3000\r\n";
  constexpr std::string_view kPlain = "0123456789xx-,;      ";
  constexpr std::u32string_view kIgnored = U"$\uFEFF\u200B";
  std::string plain;
  for (bool raised = false; !text.empty();) {
    if (is_digit(text.front()) || text.front() == ',') {  // The bulk of a long line.
      plain += text.front();
      text.remove_prefix(1);
      raised = false;
      continue;
    }
    const char32_t character = take_character(text);
    const std::size_t power = character < 0x80 ? kNowhere : kSuperscripts.find(character);
    if (power != kNowhere) {
      plain += fmt::format("{}{}", raised ? "" : "^", power);
    } else if (const std::size_t variant = kVariants.find(character); variant != kNowhere) {
      plain += kPlain[variant];
    } else if (kIgnored.find(character) == kNowhere) {
      append_utf8(plain, character);
    }
    raised = power != kNowhere;
  }
  plain = lowercase(trimmed(plain));
  for (const char* times : {"\\times", "-by-", " by "}) replace_all(plain, times, "x");
  return plain;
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

Position parse_position(std::string_view text, Notation notation) {
  return parse_position(text, notation, Budget({}));
}

Position parse_position(std::string_view text, Notation notation, const Budget& budget) {
  if (auto lengths = plain_lengths(text)) return from_lengths(std::move(*lengths), notation, budget);
  const std::string plain = normalized(text);
  const std::string_view body = without_verdict(plain);
  if (body.empty()) throw InputError("there is no board: the position is empty");
  if (const auto box = as_box(body)) {
    require_room_for_rows(box->rows, budget);
    return Position::rectangle(*box);
  }
  if (body.find_first_of("#■") != kNowhere && std::ranges::none_of(body, is_digit)) {
    throw InputError(quote(text) + " is not a list of row lengths; --grid reads a drawn board");
  }
  return from_lengths(parse_lengths(body, budget), notation, budget);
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
  constexpr std::ptrdiff_t kLongestRunWrittenOut = 20;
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
  const bool could_be_rows = text.size() > 1 && std::ranges::all_of(text, is_digit) && text.back() != '0' &&
                             std::ranges::is_sorted(text, std::greater{});
  if (!could_be_rows) return std::nullopt;
  return fmt::format("{} is one row of {} cells; {} is {} rows", text, text, fmt::join(text, ","),
                     text.size());
}

Bite parse_bite(std::string_view text, BiteStyle style) {
  const std::string plain = normalized(text);
  const std::string_view body = without_brackets(plain);
  const auto counted_from_one = [&](std::string_view number, const std::string& what) {
    return std::min(parse_whole_number(number, what), kMaxCols + 1) + (style.zero_based ? 1 : 0);
  };
  const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(body, is_letter) - body.begin());
  if (letters > 0 && letters <= 6 && letters < body.size()) {
    Bite bite{.row = counted_from_one(body.substr(letters), "the bite's row"), .column = 0};
    for (const char letter : body.substr(0, letters)) bite.column = (26 * bite.column) + (letter - 'a' + 1);
    return bite;
  }
  std::vector<std::string_view> numbers;
  for_each_entry(body, [&](std::string_view entry) { numbers.push_back(entry); });
  if (numbers.size() != 2)
    throw InputError(quote(text) + " is not a bite: write 3,4 or D3 for row 3, column 4");
  return {.row = counted_from_one(numbers[style.column_first ? 1 : 0], "the bite's row"),
          .column = counted_from_one(numbers[style.column_first ? 0 : 1], "the bite's column")};
}

}  // namespace chomp
