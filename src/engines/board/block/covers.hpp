// The block sieve's solves for single boards. A cover is a shape whose solve answers for all that lies below
// it, and the shapes that questions need are merged into few.
#pragma once

#include <cstdint>
#include <functional>

#include "planner/engine.hpp"

namespace chomp {

/// The values below a shape, and the memory that they take.
struct SievedValues {
  LookUps look_ups;
  std::uint64_t bytes = 0;
  bool derives_lengths = false;  ///< Those of N-positions, each from all its bites.
};

/// A solve of outcomes or of lengths, for looking up.
struct ValuesPlan {
  Plan plan;
  /// Throws LimitError if the plan is refused.
  std::function<SievedValues(const Known&, const Budget&)> solve;
};

/// `look_ups` is about how many values will be asked for.
ValuesPlan plan_values(Value value, const Position& shape, double look_ups, const Budget& budget);

/// The offer to solve a cover that holds the request's shape, unless one is solved already.
Offer<SharedLookUps> offer_of_cover(Plan plan, const Values& request, const Terms& terms);

}  // namespace chomp
