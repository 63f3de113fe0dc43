#include "read/row_pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "chomp/error.hpp"
#include "read/notation.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

constexpr std::size_t kLongestPattern = 1000;
constexpr std::size_t kMostRowsInPattern = 10'000;
constexpr std::int64_t kLargestInPattern = 1'000'000;

/// "4", "a" or "2a", with its sign.
void add_pattern_term(std::string_view term, bool is_negative, RowPattern::Sum& sum) {
  const bool has_letter = !term.empty() && is_letter(term.back());
  const std::string_view digits = term.substr(0, term.size() - (has_letter ? 1 : 0));
  if (!is_digits(digits) && !(has_letter && digits.empty()))
    throw InputError(
        fmt::format("{} is none of a number, a letter, and a number before a letter", quote(term)));
  const std::int64_t number = digits.empty() ? 1 : parse_whole_number(digits, "a number");
  if (number > kLargestInPattern)
    throw InputError(fmt::format("its numbers may be up to {}", kLargestInPattern));
  if (!has_letter) {
    sum.number += is_negative ? -number : number;
    return;
  }
  if (is_negative || number == 0)
    throw InputError("a letter can only be added; in place of a,a-b write a+b,a");
  const auto letter = static_cast<std::size_t>(term.back() - 'a');
  if (const auto same = std::ranges::find(sum.terms, letter, &RowPattern::Sum::Term::letter);
      same != sum.terms.end()) {
    same->times += number;
  } else {
    sum.terms.push_back({.letter = letter, .times = number});
  }
}

RowPattern::Sum parse_pattern_row(std::string_view row) {
  if (row == "*") throw InputError("* stands for all further rows, and so comes last");
  RowPattern::Sum sum;
  for (bool is_negative = false;;) {
    const std::size_t sign = row.find_first_of("+-");
    add_pattern_term(trimmed(row.substr(0, sign)), is_negative, sum);
    if (sign == kNowhere) return sum;
    is_negative = row[sign] == '-';
    row.remove_prefix(sign + 1);
  }
}

}  // namespace

RowPattern parse_row_pattern(std::string_view text) {
  try {
    if (text.size() > kLongestPattern)
      throw InputError(fmt::format("it may have {} characters", kLongestPattern));
    const std::string plain = normalized(text);
    std::vector<RowPattern::Sum> rows;
    for (std::string_view rest = without_brackets(plain);;) {
      if (trimmed(rest) == "*") return {rows, true};
      const std::size_t comma = rest.find(',');
      const std::string_view row = rest.substr(0, comma);
      const std::size_t power = row.find('^');
      const auto repeats =
          power == kNowhere ? 1
                            : parse_whole_number(without_brackets(trimmed(row.substr(power + 1))), "a count");
      if (std::cmp_greater(repeats, kMostRowsInPattern - rows.size()))
        throw InputError(fmt::format("it may have {} rows", kMostRowsInPattern));
      rows.insert(rows.end(), static_cast<std::size_t>(repeats),
                  parse_pattern_row(without_brackets(trimmed(row.substr(0, power)))));
      if (comma == kNowhere) return {rows, false};
      rest.remove_prefix(comma + 1);
    }
  } catch (const InputError& error) {
    throw InputError(
        worded("{--pattern} {} is no pattern like a+4,a,5 or a,a,*: {}", quote(text), error.message()));
  }
}

}  // namespace chomp
