// Reads the analysis of one position out of a solved table.
#pragma once

#include <functional>
#include <span>

#include "chomp/analysis.hpp"
#include "engines/block/length_table.hpp"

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

/// The lengths of the positions below some shape.
struct LengthSource {
  using BiteVisit = std::function<void(Level row, int length, int length_left)>;
  std::function<int(const Rows&)> length;
  /// Visits each bite, as the row and the length that it cuts to, with the length of the game that is left.
  std::function<void(const Rows&, const BiteVisit&)> for_each_bite;
};
LengthSource lengths_in(const LengthTable& table);
/// With a look-up for each bite.
LengthSource lengths_by(const std::function<int(const Rows&)>& length_of_rows);

/// Visits each winning bite of a position below some shape, as the row and the length that it cuts to.
using WinSource = std::function<void(const Rows&, const std::function<void(Level row, int length)>&)>;
WinSource wins_by(std::function<bool(std::span<const int>)> is_p);

/// These leave `moves` unsorted, and `method` and `unknown` empty. The table's shape covers the position.
Analysis answer_from_lengths(const Position& shape, const LengthSource& source, const Position& position,
                             bool with_moves);
Analysis answer_from_outcomes(const Position& shape, const WinSource& source, const Position& position);
/// The position as such a table holds it.
Rows rows_in(const Position& shape, const Position& position);

/// Fastest win first, then slowest loss, then by bite. Unknown lengths tie.
bool is_better_bite(const Move& first, const Move& second);

}  // namespace chomp
