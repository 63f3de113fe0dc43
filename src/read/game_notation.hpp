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
std::vector<Solid> parse_game(std::string_view text, Notation notation, const Budget& budget);
/// The sides of a finite box of any dimension. Throws InputError for anything else.
Cell parse_sides_of_box(std::string_view text, const Budget& budget);

/// A bite with a number for each axis.
Cell parse_cell(std::string_view text, std::size_t axes, BiteStyle style);
/// Rows of heights, one a line, or arrays within arrays for more dimensions. The heights are along the last
/// axis.
Solid parse_heights(std::string_view text, const Budget& budget);

/// For two axes: the row lengths, where ω is "w" and infinitely many rows of 2 are "2^w".
std::vector<std::string> row_words(const Solid& board);

}  // namespace chomp
