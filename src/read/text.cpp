#include "read/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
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

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string shown;
  while (!text.empty() && shown.size() < kLongest) {
    const char32_t character = take_character(text);
    if (character == '\t') {
      shown += "<TAB>";
    } else {
      append_utf8(shown, character < ' ' || (character >= 0x7F && character < 0xA0) ? U'?' : character);
    }
  }
  return "'" + shown + (text.empty() ? "'" : "...'");
}

bool starts_spreadsheet_error(std::string_view text) {
  constexpr std::array<std::string_view, 7> kErrors{"#N/A",   "#DIV/0!", "#REF!", "#VALUE!",
                                                    "#NAME?", "#NUM!",   "#NULL!"};
  return std::ranges::any_of(kErrors, [&](std::string_view error) { return text.starts_with(error); });
}

bool starts_remark(std::string_view text) {
  return (text.starts_with('#') && !starts_spreadsheet_error(text)) || text.starts_with("//") ||
         text.starts_with("```") || text.starts_with("sep=");
}

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  const bool well_formed =
      bytes >= 2 && bytes <= 4 && bytes <= text.size() &&
      std::ranges::all_of(text.substr(1, bytes - 1), [](char c) { return (c & 0xC0) == 0x80; });
  char32_t character = lead;
  if (well_formed) {
    character &= 0x7FU >> bytes;
    for (const char c : text.substr(1, bytes - 1))
      character = (character << 6) | (static_cast<unsigned char>(c) & 0x3FU);
  }
  text.remove_prefix(well_formed ? bytes : 1);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  if (character > 0x10FFFF || (character >= 0xD800 && character < 0xE000)) character = 0xFFFD;
  int tail = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xFF80U >> tail) | (character >> (6 * tail)));
  while (tail-- > 0) text += static_cast<char>(0x80U | ((character >> (6 * tail)) & 0x3FU));
}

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

std::int64_t parse_whole_number(std::string_view text, const std::string& what) {
  const auto refuse = [&](const char* fault) {
    return InputError(fmt::format("{}, {}, {}", what, quote(text), fault));
  };
  if (text.empty()) throw InputError(what + " is empty");
  if (text.size() > 1 && text.front() == '-' && is_digit(text[1])) throw refuse("is negative");
  if (!std::ranges::all_of(text, is_digit)) throw refuse("is not a whole number");
  std::int64_t number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc{})
    throw refuse("is too large");
  return number;
}

}  // namespace chomp
