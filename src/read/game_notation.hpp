// Boxes of any dimension, infinite boards and sums, as people type them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "read/notation.hpp"
#include "rules/solid.hpp"

namespace chomp {

/// Whether the text is meant as one of these, and not as a finite board of two dimensions.
bool is_other_game(std::string_view text);
/// The parts of a sum, or one board. Throws InputError, and LimitError for an ordinal past the first infinite
/// one.
std::vector<Solid> parse_game(std::string_view text, Notation notation);
/// The same, or a finite board of two dimensions.
inline std::vector<Solid> parse_any_game(std::string_view text) {
  return is_other_game(text) ? parse_game(text, {}) : std::vector{Solid(parse_position(text))};
}
/// A bite with a number for each axis.
Cell parse_cell(std::string_view text, std::size_t axes, BiteStyle style);
/// Rows of heights, one a line, or arrays within arrays for more dimensions. The heights are along the last
/// axis.
Solid parse_heights(std::string_view text);

/// For two axes: the row lengths, where ω is "w" and infinitely many rows of 2 are "2^w".
std::vector<std::string> row_words(const Solid& board);

}  // namespace chomp
