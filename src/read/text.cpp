#include "read/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "chomp/error.hpp"

namespace chomp {

std::string_view trimmed(std::string_view text, std::string_view blanks) {
  const std::size_t first = text.find_first_not_of(blanks);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = text.find(from); at != kNowhere; at = text.find(from, done = at + from.size())) {
    result.append(text, done, at - done).append(to);
  }
  if (done > 0) text = result.append(text, done);
}

std::string in_brief(std::string_view text, std::size_t characters) {
  // {:?} spells out control characters and bytes that are no text. Its quotes are not wanted.
  std::string shown = fmt::format("{:?}", text.substr(0, 5 * characters));
  shown = shown.substr(1, shown.size() - 2);
  replace_all(shown, R"(\")", R"(")");
  replace_all(shown, R"(\\)", R"(\)");
  const std::string start = fmt::format("{:.{}}", shown, characters);
  return start.size() < shown.size() ? start + "..." : start;
}

std::string quote(std::string_view text) { return "'" + in_brief(text) + "'"; }

Estimate cost_of_parsing(std::string_view text) {
  constexpr double kBytesPerSign = 48;
  constexpr double kSecondsPerSign = 4e-7;
  constexpr double kSecondsPerByte = 4e-8;
  const auto size = static_cast<double>(text.size());
  const auto signs =
      static_cast<double>(std::ranges::count_if(text, [](char c) { return !is_digit(c) && !is_letter(c); }));
  return {.memory_bytes = (kCopiesOfText * size) + (kBytesPerSign * signs),
          .seconds = (kSecondsPerByte * size) + (kSecondsPerSign * signs)};
}

std::size_t place_of_name(std::string_view name, std::span<const std::string_view> names,
                          std::string_view what) {
  const auto found = std::ranges::find(names, lowercase(trimmed(name)));
  if (found == names.end())
    throw InputError(fmt::format("{} {} is not one of {}", what, quote(name), fmt::join(names, ", ")));
  return static_cast<std::size_t>(found - names.begin());
}

std::int64_t parse_whole_number(std::string_view text, const Message& what) {
  const auto refuse = [&](const char* fault) {
    return InputError(worded("{}, {}, {}", what, quote(text), fault));
  };
  if (text.empty()) throw InputError(what + " is empty");
  if (text.size() > 1 && text.front() == '-' && is_digit(text[1])) throw refuse("is negative");
  if (!std::ranges::all_of(text, is_digit)) throw refuse("is not a whole number");
  std::int64_t number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc{})
    throw refuse("is too large");
  return number;
}

std::int64_t parse_saved_number(std::string_view text, const Message& what) {
  const std::size_t end = std::min(text.find('e'), text.size());
  const std::size_t point = std::min(text.find('.'), end);
  if (point == text.size() || !is_digits(text.substr(0, point))) return parse_whole_number(text, what);
  const std::string_view fraction = point < end ? text.substr(point + 1, end - point - 1) : "";
  const std::string_view exponent = end < text.size() ? text.substr(end + 1) : "0";
  const std::size_t shift =
      is_digits(exponent) && exponent.size() <= 2 ? std::stoul(std::string(exponent)) : kNowhere;
  // 1.000 is a thousand in much of Europe, and 1.2e9 may have lost digits.
  const bool is_whole = (point == end || is_digits(fraction)) && text.substr(point) != ".000" &&
                        shift <= fraction.size() && fraction.find_first_not_of('0', shift) == kNowhere;
  return parse_whole_number(is_whole ? std::string(text.substr(0, point)).append(fraction, 0, shift) : text,
                            what);
}

}  // namespace chomp
