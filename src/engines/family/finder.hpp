// Finds the pattern of a fixed part, after those of all smaller ones. Write f(F, b) for the a that is P over
// the part F with that b. It is the least a that F and b allow, and that is none of
//
//   f(F', b)    for each F' that a bite in F leaves,
//   f(F', b')   for each b' < b, where F' is what the cut to b' leaves of F.
//
// There is none if a cut of the first arm that cuts more too leaves a P-position. The search ends once all
// that decides the next a has come round again.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rules/family.hpp"
#include "runtime/budget.hpp"

namespace chomp {

struct Findings {
  /// Of every part, in lexicographic order. Empty if the search was cut short.
  std::vector<Pattern> patterns;
  /// Otherwise: the a of each b as far as it came, as `before`, and what stopped it.
  Pattern values;
  Message stopped_by;
};

/// What the bites make of one fixed part. Parts go by their numbers.
struct Relatives {
  int least_a = 1;
  int least_b = 0;
  std::vector<std::size_t> bitten;       ///< For each of its cells.
  std::vector<std::size_t> after_cut_a;  ///< For each a from 1 that is too short for it.
  std::vector<std::size_t> after_cut_b;  ///< Likewise, from shortest_cut_b().
};

/// A fixed part, which comes last, and every smaller one. Two stacks of a solid are like two rows.
struct FixedParts {
  Arms arms = Arms::kTwoRows;
  std::size_t count = 0;
  std::function<Relatives(std::size_t part)> relatives_of;
};

/// The parts must fit in memory.
FixedParts parts_of_board(Arms arms, const Rows& fixed);

/// It looks at no b past `last_b`.
Findings find_patterns(const FixedParts& fixed, int last_b, const Budget& budget, const std::string& task);

/// From values whose last `round` repeat for ever: the least period, and then the least start.
Pattern folded(Pattern pattern, int round);

/// The pattern that the end of these values has kept to for long, if there is one.
std::optional<Pattern> guess_pattern(const Pattern& values);

}  // namespace chomp
