// The pieces that all replies are written from.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/notation.hpp"
#include "rules/position_set.hpp"
#include "write/reply.hpp"

namespace chomp {

/// The options that change how a reply is written.
struct ReplyStyle {
  BiteStyle bite_style;
  /// "families", or the names of files.
  std::vector<std::string> known;
  bool grundy = false;
};

inline std::string_view letter(Outcome outcome) { return outcome == Outcome::kP ? "P" : "N"; }

/// The numbers of a bite in the user's style.
Cell styled(Cell bite, BiteStyle style);
void write_bite(Tree& tree, std::span<const std::int64_t> bite, BiteStyle style);

/// "(3,4) (5,2)"
std::string bites_text(std::span<const Cell> bites, BiteStyle style);
std::string bites_text(std::span<const Bite> bites, BiteStyle style);
/// "3,4 5,2" from that, for a cell of a table.
std::string without_parentheses(std::string text);

/// "5 5 3", for a cell of a table.
std::string spaced(std::span<const std::int64_t> numbers);
std::string spaced(std::span<const int> numbers);
/// Empty if there is none.
inline std::string number_cell(std::optional<std::int64_t> value) {
  return value ? std::to_string(*value) : "";
}
/// For the program's own words.
std::string capitalised(std::string words);
/// "10,400,599"
std::string count_text(std::uint64_t count);
/// "win in 5" or "lose in 4", for the player to move.
std::string length_text(std::int64_t length);
/// "The 8x10 box: 43,757 positions, ..." as a line.
std::string counts_line(const PositionSet& set, std::uint64_t positions, std::uint64_t p_positions);

// A box of two sides has the fields, or the columns, `rows` and `cols`. Any other has `sides`.
Tree& write_sides(Tree& tree, const Cell& sides);
Columns columns_after_sides(const Cell& sides, std::initializer_list<std::string_view> more);
void write_row_of_sides(RowWriter& rows, const Cell& sides, std::initializer_list<std::string_view> more);

/// A board's row lengths, or a solid's sides and the bites that were taken from it.
void write_solid(Tree& tree, const Solid& solid);
std::string solid_text(const Solid& solid);

bool knows_anything(const ReplyStyle& style);
/// "none", "families", or "families+my.txt", for replies to say what was known.
std::string known_name(const ReplyStyle& style);
/// " (known: families)", to follow a length; empty if nothing is known.
std::string known_remark(const ReplyStyle& style);
/// What is known, by name. Nothing if that is the poison alone.
std::optional<std::string> known_list(const ReplyStyle& style);
/// The same as a sentence.
std::string known_sentence(const ReplyStyle& style);

/// Writes the words in lines that fit a terminal, with one indent for the first and another for the rest.
void write_lines(Output& out, std::string_view words, std::size_t indent, std::size_t later_indent);
inline void write_wrapped(Output& out, std::string_view words) { write_lines(out, words, 2, 2); }
inline void write_paragraph(Output& out, std::string_view words) { write_lines(out, words, 0, 0); }
inline void write_hanging(Output& out, std::string_view words, std::size_t indent) {
  write_lines(out, words, indent, indent + 4);
}

}  // namespace chomp
