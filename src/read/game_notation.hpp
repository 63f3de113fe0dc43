// Boxes of any dimension, infinite boards and sums, as people type them.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "read/notation.hpp"
#include "rules/solid.hpp"

namespace chomp {

inline constexpr std::size_t kMaxAxes = 64;

/// Normalized text, in which every spelling of ω is "w".
std::string with_plain_omega(std::string_view text);
/// A number, or kOmega for "w".
std::int64_t parse_length(std::string_view text, const Message& what);
/// Making a solid takes time in the square of its corners, so this asks the budget first.
Solid solid_within_budget(Cell sides, std::vector<Cell> corners, const Budget& budget);

/// Whether the text is meant as one of these, and not as a finite board of two dimensions.
bool is_other_game(std::string_view text);
/// The parts of a sum, or one board. Throws InputError, and LimitError for an ordinal past the first infinite
/// one.
std::vector<Solid> parse_game(std::string_view text, Notation notation, const Budget& budget);

/// A finite board of two dimensions, or else what parse_game() gives.
using Boards = std::variant<Position, std::vector<Solid>>;
Boards parse_boards(std::string_view text, Notation notation, const Budget& budget);

/// The sides of a finite box of any dimension. Throws InputError for anything else.
Cell parse_sides_of_box(std::string_view text, const Budget& budget);

/// The same, or any finite position.
Solid parse_finite_solid(std::string_view text, const Budget& budget);

/// A bite with a number for each axis.
Cell parse_cell(std::string_view text, std::size_t axes, BiteStyle style);

/// For two axes: the row lengths, where ω is "w" and infinitely many rows of 2 are "2^w".
std::vector<std::string> row_words(const Solid& board);

}  // namespace chomp
