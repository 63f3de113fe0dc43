// The winning first bites of every box within one.
#pragma once

#include <vector>

#include "planner/solver.hpp"

namespace chomp {

struct Openings {
  std::uint64_t positions = 0;
  std::uint64_t p_positions = 0;
  /// Those of any box within the one asked for, in order. A thin box has millions, so they are not listed.
  std::function<std::vector<Cell>(const Cell& sides)> of;
};

/// A checkpoint is for a box whose shorter side is 3, or one with three sides or more that pass 1.
Planned<Openings> plan_openings(Solver& solver, const Cell& sides, const Budget& budget,
                                const Checkpoint& checkpoint = {});

/// Holds the openings of every box within a solid one against the rules, two bites deep, by a second solve or
/// from the checkpoint of the first. Returns how many positions it looked at. Throws Error if a rule is
/// broken.
std::uint64_t check_openings(Solver& solver, const Cell& sides, const Openings& openings,
                             const Checkpoint& checkpoint, const Budget& budget);

/// For a box whose shorter side is 3, and otherwise it throws InputError.
Planned<Periods> plan_periods(Solver& solver, const Cell& sides, const Budget& budget,
                              const Checkpoint& checkpoint = {});

/// A checkpoint does not hold where the patterns start, so this solves once more for those whose period
/// passes 1, if that is quick enough. It returns why not, if it is not.
Message add_missing_starts(Solver& solver, Periods& periods, const Budget& budget);

}  // namespace chomp
