// Small tools for text that people typed.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "chomp/context.hpp"
#include "runtime/message.hpp"

namespace chomp {

inline constexpr auto kNowhere = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}
constexpr bool contains(std::string_view text, std::string_view wanted) {
  return text.find(wanted) != kNowhere;
}
constexpr bool contains(std::string_view text, char c) { return text.find(c) != kNowhere; }

std::string_view trimmed(std::string_view text, std::string_view blanks = " \t\r\n");
std::string lowercase(std::string_view text);
void replace_all(std::string& text, std::string_view from, std::string_view to);
/// Users' text for a message: cut short if long, and with no control characters.
std::string in_brief(std::string_view text, std::size_t characters = 40);
/// The same in quotes.
std::string quote(std::string_view text);

/// The place of a name in a list, whatever its case. Throws InputError that begins with `what` for any other.
std::size_t place_of_name(std::string_view name, std::span<const std::string_view> names,
                          std::string_view what);

inline constexpr double kCopiesOfText = 8;
/// At most what any reader takes to parse the text. Each sign may start a value, which costs far more than a
/// byte.
Estimate cost_of_parsing(std::string_view text);

/// Decimal digits, whatever they start with. Throws InputError that begins with `what` for anything else.
std::int64_t parse_whole_number(std::string_view text, const Message& what);
/// Also takes "5.0" and "5.00e0", as a column of floating-point numbers is saved.
std::int64_t parse_saved_number(std::string_view text, const Message& what);

}  // namespace chomp
