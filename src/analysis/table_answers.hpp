// Reads the analysis of one position out of a solved table.
#pragma once

#include <functional>
#include <span>

#include "chomp/analysis.hpp"
#include "sieve/length_table.hpp"

namespace chomp {

/// The smallest shape that a solve must cover to answer for the position: it lies flat, and its first row is
/// no longer than matters.
///
/// Under fixed lower rows at most one first row is P. Each shorter one that is N owes that to a different
/// bite in the lower rows. So past the second row's length plus the lower rows' cells, all first rows have
/// one value, here and in every position that play can reach.
Position essential_shape(const Position& position);

/// Whether a table for the shape can answer for a position with this essential shape, either way round.
bool covers(const Position& shape, const Position& essential);

/// These leave `moves` unsorted, and `method` and `unknown` empty. The table's shape covers the position.
Analysis answer_from_lengths(const LengthTable& table, const Position& position, bool with_moves);
Analysis answer_from_outcomes(const Position& shape, const std::function<bool(std::span<const int>)>& is_p,
                              const Position& position);

/// Fastest win first, then slowest loss, then by bite. Unknown lengths tie.
bool is_better(const Move& first, const Move& second);

}  // namespace chomp
