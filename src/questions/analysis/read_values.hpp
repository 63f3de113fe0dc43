// Reads the analysis of one position out of the values that any engine finds.
#pragma once

#include "planner/requests.hpp"

namespace chomp {

/// The smallest shape that a solve must cover to answer for the position: it lies flat, and its first row is
/// no longer than matters.
///
/// Under fixed lower rows at most one first row is P. Each shorter one that is N owes that to a different
/// bite in the lower rows. So past the second row's length plus the lower rows' cells, all first rows have
/// one value, here and in every position that play can reach.
Position essential_shape(const Position& position);

/// The outcomes or the lengths of a board, from those below its essential shape.
GameAnalysis read_board(const Position& position, const Position& essential, Value value, Detail detail,
                        const LookUps& look_ups);

/// Every move of a solid, from `bites_of`; and with lengths, best play.
GameAnalysis read_solid(const Solid& solid, Value value, const LookUps& look_ups);

}  // namespace chomp
