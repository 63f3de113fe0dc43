#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "questions/analysis/analyze.hpp"

namespace chomp {

struct WorksheetOptions {
  int boards = 6;
  int puzzles = 6;
  /// The puzzles are shared out among these lengths. By default they are 5, 7, 9 and 11.
  std::vector<int> lengths;
  std::uint64_t seed = 1;
};

struct Worksheet {
  /// With every move, and best play.
  struct Solved {
    Position position;
    GameAnalysis analysis;
  };
  int boards = 0;
  std::optional<Solved> whole;  ///< If there are boards to play on.
  std::vector<Solved> puzzles;  ///< The shortest first.
};

/// Throws InputError if the box has too few such puzzles.
Worksheet make_worksheet(Solver& solver, Box box, const WorksheetOptions& options, const Budget& budget);

}  // namespace chomp
