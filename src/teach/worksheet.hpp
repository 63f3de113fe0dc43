#pragma once

#include <cstdint>
#include <vector>

#include "planner/solver.hpp"

namespace chomp {

struct WorksheetOptions {
  /// The bars to play on. Each puzzle fits one of them.
  std::vector<Box> bars;
  /// They are shared out among the bars, and rounded up so that each has as many.
  int boards = 6;
  int puzzles = 12;
  /// The puzzles are shared out among wins of these lengths. With none they rise from a drawn bite.
  std::vector<int> lengths;
  std::uint64_t seed = 1;
};

struct Puzzle {
  enum class Kind : std::uint8_t { kDrawBite, kFirstOrSecond, kWin };
  Kind kind = Kind::kWin;
  Position position;
  /// The bite to draw, or else every winning bite, with the one to teach in front.
  std::vector<Bite> bites;
  /// For a win.
  std::vector<Bite> best_play;
};

struct Worksheet {
  int boards_of_each = 0;
  /// Empty if there are no boards to play on. They have no best play.
  std::vector<Puzzle> bars;
  /// The easiest first. They are fewer than were asked for if the bars hold no more.
  std::vector<Puzzle> puzzles;
};

/// Throws InputError if no position is won in one of the lengths that are named.
Worksheet make_worksheet(Solver& solver, const WorksheetOptions& options, const Budget& budget);

}  // namespace chomp
