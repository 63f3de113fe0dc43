// Rows, paragraphs and notes, on standard output and standard error.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "options.hpp"

namespace chomp::app {

inline bool is_json(Format format) { return format == Format::kJson || format == Format::kJsonLines; }
inline bool is_delimited(Format format) { return format == Format::kTsv || format == Format::kCsv; }
std::string count_text(std::uint64_t count);

/// A cell of TSV or CSV, quoted if it needs to be.
std::string delimited_cell(std::string_view text, Format format);
void print_row(std::span<const std::string> cells, Format format);
inline void print_row(std::initializer_list<std::string> cells, Format format) {
  print_row(std::span(cells), format);
}
/// Prints the words in lines that fit a terminal, with one indent for the first and another for the rest.
void print_lines(std::string_view words, std::size_t indent, std::size_t later_indent);
/// The same with the usual indent.
void print_wrapped(std::string_view words);
/// The same with no indent, and with one that grows after the first line.
void print_paragraph(std::string_view words);
void print_hanging(std::string_view words, std::size_t indent);

/// "The 8x10 box: 43,757 positions, ..." as a line.
void print_box_counts(Box box, std::uint64_t positions, std::uint64_t p_positions);
/// The same for "The positions of at most 30 cells: ...".
void print_cell_counts(int cells, std::uint64_t positions, std::uint64_t p_positions);
/// A message, unless --quiet is given.
void note(const Options& options, std::string_view message);

/// The reply to --dry-run.
void print_estimate(const Estimate& estimate, Format format);

}  // namespace chomp::app
