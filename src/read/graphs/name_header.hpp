// The titles and the header above lines of names. Any words can be names, so what gives a title or a header
// away is that the lines below do not use its words.
#pragma once

#include <cstddef>
#include <optional>

#include "read/graphs/name_row.hpp"

namespace chomp {

/// The columns of a table that hold the two ends of each pair, the lower first.
struct PairColumns {
  std::size_t first = 0;
  std::size_t second = 1;
};

/// From names such as source and target, src and dst, or parent and child.
std::optional<PairColumns> columns_named_in(const Cells& names);

inline constexpr std::size_t kMostTitles = 12;
/// Whether each of the lines above is prose, and has no word that is a name below.
bool are_titles(Lines above, Lines below);

struct Heading {
  std::size_t titles = 0;
  /// If the line after the titles is a header.
  std::optional<PairColumns> columns;
};

/// Says which reading it takes wherever there are two.
Heading read_heading(Lines lines, const PosetOptions& options);

/// The first of "4 3", where it is followed by just 3 lines, as in programming contests.
std::optional<std::size_t> count_of_points(const NameRow& first, std::size_t later_rows);

}  // namespace chomp
