// Finds the pattern of a fixed part, after those of all smaller ones. For each b, the a that is P is the
// least that no bite rules out. The search ends once all that decides the next a has come round again.
#pragma once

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
  std::string stopped_by;
};

/// The parts must fit in memory. It looks at no b past `last_b`.
Findings find_patterns(Arms arms, const Rows& fixed, int last_b, const Budget& budget,
                       const std::string& task);

/// From values whose last `round` repeat for ever: the least period, and then the least start.
Pattern folded(Pattern pattern, int round);

/// The pattern that the end of these values has kept to for long, if there is one.
std::optional<Pattern> guess_pattern(const Pattern& values);

}  // namespace chomp
