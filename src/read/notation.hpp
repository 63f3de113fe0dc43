// The parts of the notation that only the command line needs.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "chomp/notation.hpp"

namespace chomp {

void replace_all(std::string& text, std::string_view from, std::string_view to);
/// Lower-case text in which each sign has one spelling.
std::string normalized(std::string_view text);
std::string_view without_brackets(std::string_view text);

/// ROWSxCOLS, in any spelling. Throws InputError for anything else.
Box parse_box(std::string_view text);

/// "8x10" or "5,5,3"; long runs of equal rows as "1^200".
std::string position_text(const Position& position);

/// A warning for a text that was read, but may well have meant something else.
std::optional<std::string> reading_hint(std::string_view text);

/// How bites are counted, where that is not (row, column) from 1.
struct BiteStyle {
  bool zero_based = false;
  bool column_first = false;
};

/// "3 4", "3,4", "(3,4)", or "D3", in which the letter is always the column.
Bite parse_bite(std::string_view text, BiteStyle style);

}  // namespace chomp
