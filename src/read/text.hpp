// Small tools for text that people typed.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "chomp/context.hpp"

namespace chomp {

inline constexpr auto kNowhere = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

std::string_view trimmed(std::string_view text, std::string_view blanks = " \t\r\n");
std::string lowercase(std::string_view text);
/// The text in quotes for a message: cut short if long, and with no control characters.
std::string quote(std::string_view text);

/// "#N/A" and its like, which are no comments.
bool starts_spreadsheet_error(std::string_view text);
/// Whether the rest of a line is a comment, or the fence or "sep=" line that an export adds.
bool starts_remark(std::string_view text);

/// Takes one character off the front. A byte that is not UTF-8 is read as Latin-1, as old Windows saves it.
char32_t take_character(std::string_view& text);
void append_utf8(std::string& text, char32_t character);

inline constexpr double kCopiesOfText = 8;
/// At most what any reader takes to parse the text. Each sign may start a value, which costs far more than a
/// byte.
Estimate cost_of_parsing(std::string_view text);

/// Decimal digits, whatever they start with. Throws InputError that begins with `what` for anything else.
std::int64_t parse_whole_number(std::string_view text, const std::string& what);

}  // namespace chomp
