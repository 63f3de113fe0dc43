// The members of the three classic families, and of a Known.
#pragma once

#include <vector>

#include "chomp/known.hpp"
#include "rules/ranking.hpp"

namespace chomp {

/// Whether it is an L with equal arms, [a, a-1] or [a, a-2, 2], or the transpose of one. All are P.
bool in_classic_family(const Position& position);
/// The bites that leave a member of those families, in order. Quick at any size.
std::vector<Bite> bites_to_classic_families(const Position& position);

/// Whether they count the same positions as lost in 0, and were told so in the same way.
bool knows_the_same(const Known& first, const Known& second);

/// Whether the position counts as lost in 0.
bool is_known(const Known& known, const Position& position);
/// Whether one of the user's own positions can be reached from this one, which voids formulas for lengths.
bool reaches_own_known(const Known& known, const Position& position);
/// Those that are not in the classic families by name, in rising order. The sieve must accept the shape.
std::vector<Position> own_known_below(const Known& known, const Position& shape);
/// The known positions below a shape that the sieve accepts.
std::vector<Rows> known_below(const Known& known, const Position& shape);
/// Those with at most so many cells, each once.
std::vector<Rows> known_within_cells(const Known& known, int cells);

}  // namespace chomp
