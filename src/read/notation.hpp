// Positions, boxes and bites as people type them; docs/reference/input.md has the forms.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chomp/notation.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// Lower-case text in which each sign has one spelling.
std::string normalized(std::string_view text);
std::string_view without_brackets(std::string_view text);
/// Drops from normalized text what replies put around a position: "(position [5, 5, 3], lose_in 2)", or
/// "5,5,3  p  lose in 2".
std::string_view without_verdict(std::string_view text);

/// One kind of separator must serve throughout, and it may end the list too.
std::vector<std::string_view> list_entries(std::string_view text);

/// The memory that a position of so many rows takes, with the copies that its analysis makes.
inline double bytes_of_rows(std::int64_t rows) { return 64 * static_cast<double>(rows); }

/// A few characters can stand for millions of rows, so this asks the budget before it writes them out.
Position parse_position(std::string_view text, Notation notation, const Budget& budget);

/// The short cut of parse_position() for "5,5,3", "[5,5,3]" or "5 5 3". Nothing for any other text.
std::optional<Position> plain_position(std::string_view text, Notation notation);

/// The board of "{(0,0), (0,1), (1,0)}", as (row, column) from 0 or from 1. Nothing unless the text is a list
/// of all the cells of a board.
std::optional<Position> position_of_cells(std::string_view text);

/// ROWSxCOLS, in any spelling. Throws InputError for anything else.
Box parse_box(std::string_view text);

inline constexpr int kLongestRunWrittenOut = 20;
/// "8x10" or "5,5,3"; long runs of equal rows as "1^200".
std::string position_text(const Position& position);

/// The same, cut short if it would not fit a line of a message.
std::string position_in_brief(const Position& position);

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
