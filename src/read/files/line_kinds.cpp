#include "read/files/line_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "chomp/error.hpp"
#include "read/files/delimited.hpp"
#include "read/game_notation.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

bool is_letter_of_any_script(char c) { return is_letter(c) || !is_ascii(c); }

/// Letters that can be no part of a position, as w and x can.
std::ptrdiff_t count_own_letters(std::string_view text) {
  return std::ranges::count_if(text,
                               [](char c) { return is_letter_of_any_script(c) && c != 'w' && c != 'x'; });
}

bool is_missing_value(std::string_view word) {
  constexpr std::array<std::string_view, 7> kMissing{"nan", "na", "n/a", "none", "null", "nil", "undefined"};
  return std::ranges::count(kMissing, word) > 0;
}

/// "Results", "2024 results" and "r1,r2" do. "wxwx", "Sx7" and "NaN" do not.
bool starts_as_words(std::string_view text) {
  const std::size_t end = std::min(text.find_first_of(" \t,;|\""), text.size());
  const std::string_view first = text.substr(0, end);
  const std::string_view rest = trimmed(text.substr(end), " ");
  if (is_digits(first))
    return text.substr(end).starts_with(' ') && rest.size() >= 3 &&
           std::ranges::all_of(rest.substr(0, 3), is_letter);
  if (first.empty() || !is_letter_of_any_script(first.front()) || first.starts_with("■")) return false;
  if (first.starts_with("position") && !rest.empty() && (is_digit(rest.front()) || rest.front() == '['))
    return false;
  if (count_own_letters(first) == 0) return first == "x" && (rest.empty() || count_own_letters(rest) > 0);
  if (is_missing_value(first)) return rest.size() > 1 && is_letter(rest.front()) && !rest.starts_with(first);
  return count_own_letters(text) >= 3 || !contains(first, 'x') || std::ranges::none_of(first, is_digit);
}

/// As "about 5,5,3" and "five 5 3" do. A number within a sentence is no such trace.
bool holds_numbers(std::string_view text) {
  constexpr std::ptrdiff_t kWordsOfSentence = 4;
  const auto words = split_cells(text, ' ').value_or(Cells());
  if (std::ranges::count_if(words, [](const std::string& word) { return count_own_letters(word) > 0; }) >=
      kWordsOfSentence)
    return false;
  return std::ranges::any_of(split_cells(text, guess_delimiter(text)).value_or(Cells()), is_digits) ||
         (words.size() > 2 && std::all_of(words.begin() + 1, words.end(), is_digits));
}

}  // namespace

bool is_blank(std::string_view line) {
  if (!line.empty() && is_digit(line.front())) return false;
  return trimmed(line, " \t,;|\"\xC2\xA0").empty() ||
         (contains(line, "---") && trimmed(line, " \t-+|:").empty());
}

bool starts_spreadsheet_error(std::string_view text) {
  constexpr std::array<std::string_view, 7> kErrors{"#N/A",   "#DIV/0!", "#REF!", "#VALUE!",
                                                    "#NAME?", "#NUM!",   "#NULL!"};
  return std::ranges::any_of(kErrors, [&](std::string_view error) { return text.starts_with(error); });
}

bool starts_comment(std::string_view text) {
  text = trimmed(text);
  // A fence has at most the name of a language. A graph in graph6 may start so too.
  constexpr std::size_t kLongestFence = 20;
  return (text.starts_with('#') && !starts_spreadsheet_error(text)) || text.starts_with("//") ||
         (text.starts_with("```") && text.size() < kLongestFence) || text.starts_with("sep=");
}

bool is_prose(std::string_view line) {
  const std::string text = with_plain_omega(trimmed(line, " \t,;|\""));
  return starts_as_words(text) && !holds_numbers(text);
}

void note_title(const Line& line, const Notes& notes) {
  notes(fmt::format("line {} is passed over as a title: {}", line.number, quote(trimmed(line.text))));
}

void refuse_line(const Line& line, const Message& why) {
  throw InputError(worded("line {}, {}, {}", line.number, quote(trimmed(line.text)), why));
}

}  // namespace chomp
