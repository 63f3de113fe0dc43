// Posets and graphs whose points have names. Lines or literals become rows of names, and those a poset. Where
// there are two readings, each of these throws an InputError that names both, and the option that chooses.
#pragma once

#include "read/files/delimited.hpp"
#include "read/graphs/poset_builder.hpp"
#include "read/pieces.hpp"

namespace chomp {

struct NameRow {
  enum class Form : std::uint8_t {
    kOpen,        ///< Words or cells. Those after the second may be a weight, or more neighbours.
    kPair,        ///< One name, or two with the lower first.
    kNeighbours,  ///< A name, and all that it is linked to.
  };

  const Line* line = nullptr;
  Form form = Form::kPair;
  Cells names;
};
using NameRows = std::vector<NameRow>;

// name_lines.cpp

/// A sign such as < or --. A dash is one only between spaces, since it may be part of a name.
bool has_sign(std::string_view text);
/// "u-v", which may be a pair or a name.
bool is_dashed(std::string_view piece);
/// "3", "-0.5", "0,5" or "1e-3"
bool is_number(std::string_view piece);
/// "{}" or "{'weight': 2}"
bool is_attribute(std::string_view piece);
/// Without their quotes.
Cells names_in(const Pieces& pieces);
/// What parts the cells of the line: a tab, semicolon, comma or bar. A space if nothing does.
char delimiter_in(std::string_view text);
/// For a line with two things such as u-v or (u, v): whether the user has said that they are pairs, or names.
bool are_said_to_be_pairs(const Line& line, const PosetOptions& options);
/// No line is blank or a comment. They are the rows of CSV if a header or Excel has stated their delimiter.
NameRows rows_of_lines(Lines lines, char stated_delimiter, const PosetOptions& options);

// name_header.cpp

/// The two columns that hold the ends of each pair, the lower first, by names such as source and target.
std::optional<std::pair<std::size_t, std::size_t>> columns_named_in(const Cells& names);
/// Whether the first line has such names, and no other line uses them.
bool starts_with_header(Lines lines);
/// The first line may be a header or counts. The delimiter is a space unless Excel has stated it.
ReadPoset read_names(Lines lines, char delimiter, const PosetOptions& options, const Budget& budget);

// literal.cpp

/// The text of `whole` holds only things in brackets, and may have many lines.
NameRows rows_of_literal(const Line& whole, const PosetOptions& options);

// name_table.cpp

/// Programs give every name of an adjacency list a line of its own, and just one.
bool is_adjacency_list(const NameRows& rows);
void refuse_matrix(const NameRows& rows, const PosetOptions& options);
/// `count` is the number of points, if the file states it.
ReadPoset poset_of_rows(NameRows rows, std::optional<std::size_t> count, const PosetOptions& options,
                        const Budget& budget);

}  // namespace chomp
