#pragma once

#include <optional>
#include <vector>

#include "planner/solver.hpp"
#include "questions/census/length_census.hpp"

namespace chomp {

/// What to memorise for one board.
struct CheatSheet {
  struct Entry {
    Family family;
    std::vector<Position> examples;  ///< The first few of its repeating part that fit, either way round.
  };
  std::optional<std::vector<Bite>> openings;
  Message why_no_openings;
  /// Infinite families with small fixed parts, up to transposition.
  std::vector<Entry> families;
  /// The corner of the board in which short losses were sought: all of it, unless that is slow.
  Box searched;
  /// With the three classic families known.
  std::vector<Census::Group> short_losses;
  /// Whether an opening and these shapes win against every defence.
  bool is_complete = false;
};

Planned<CheatSheet> plan_cheat_sheet(Solver& solver, Box box, const Budget& budget);

}  // namespace chomp
