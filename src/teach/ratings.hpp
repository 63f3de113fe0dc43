// What makes a rectangle interesting to play, besides the length of its game.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "planner/solver.hpp"
#include "teach/skill.hpp"

namespace chomp {

struct Rating {
  Box board;
  int length = 0;
  /// Its size, for a reader who knows the three classic families.
  std::optional<std::size_t> book;
  /// The winner's turns, along best play, with just one winning bite.
  int only_bites = 0;
  /// By Skill: that a player of this level wins, moving first against the level `perfect`.
  std::array<double, kSkillNames.size()> chances{};
};

/// Every rectangle of the box, by rows and then columns. A tall one is rated lying flat.
Planned<std::vector<Rating>> plan_ratings(Solver& solver, Box box, bool with_books, const Budget& budget);

}  // namespace chomp
