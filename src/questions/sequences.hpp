// The sequences of the OEIS that are about Chomp, each as a question for the planner.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "planner/solver.hpp"

namespace chomp {

using SequenceTerms = std::vector<std::uint64_t>;

struct Sequence {
  std::string_view id;  ///< "A069001"
  std::string summary;
  int first_index = 1;
  /// What the size of a solve counts: "cells", or "columns".
  std::string_view unit;
  /// All terms that the boards up to that size settle.
  std::function<Planned<SequenceTerms>(Solver&, int size, const Budget&)> terms;
};

/// In the order of their ids.
std::span<const Sequence> all_sequences();

}  // namespace chomp
