// Questions about every position of a box, or up to some cells. A box may have any sides: these drop the
// sides of 1 and turn it for the planner, and turn the answer back. They throw LimitError if no plan fits.
#pragma once

#include <string>
#include <vector>

#include "planner/solver.hpp"

namespace chomp {

/// A checkpoint is for a box with three sides or more that pass 1.
Openings find_openings(Solver& solver, const Cell& sides, const Budget& budget,
                       const Checkpoint& checkpoint = {});

/// For a box whose shorter side is 3, and otherwise it throws InputError.
ThreeRowsQuery::Answer solve_three_rows(Solver& solver, const Cell& sides, const Checkpoint& checkpoint,
                                        const Budget& budget);

/// A checkpoint does not hold where the patterns start, so this solves once more for those whose period
/// passes 1, if that is quick enough. It returns why not, if it is not.
std::string add_missing_starts(Solver& solver, std::vector<ThirdRowPeriod>& periods, const Budget& budget);

Census take_census(Solver& solver, const PositionSet& set, const Known& known, const Budget& budget);

/// For each longer side, the rectangle with the longest game; of equals, the smallest.
std::vector<BoxLengths::Board> best_boards(Box box, const Census& census);

/// The set's own sides, but for those of 1. It is what the row lengths of a list are measured in.
PositionSet without_short_sides(const PositionSet& set);

/// The same, for a solve that is not turned. Throws if it has no cells, or too many rows.
PositionSet as_it_stands(const PositionSet& set, const Budget& budget);

/// With a proof if one is found, and else as far as it is observed.
FamilyResult find_family(Solver& solver, const FamilyQuery& query, const Budget& budget);

}  // namespace chomp
