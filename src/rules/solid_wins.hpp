#pragma once

#include <cstdint>
#include <vector>

#include "rules/solid.hpp"

namespace chomp {

/// What a sieve finds within a solid.
struct SolidWins {
  std::uint64_t positions = 0;
  std::uint64_t p_positions = 0;
  /// The winning bites of each position that was asked about, in no set order.
  std::vector<std::vector<Cell>> of_asked;
};

}  // namespace chomp
