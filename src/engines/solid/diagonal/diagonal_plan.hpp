#pragma once

#include <optional>
#include <string>

#include "engines/solid/diagonal/diagonal_cut.hpp"
#include "rules/value.hpp"
#include "runtime/budget.hpp"

namespace chomp {

struct DiagonalPlan {
  Value value = Value::kOutcome;  ///< Or the length.
  std::string task;
  DiagonalCut cut;
  CutParts parts;
  unsigned threads = 1;
  /// A block of more strips is shared among the threads.
  std::size_t most_strips_alone = 16;
  /// What the marks that blocks hand down may take. They are only kept for speed.
  std::uint64_t heir_marks_bytes = 0;
  Estimate estimate;
};

/// For the outcomes or the lengths within a finite solid, which messages call by `name`. It takes the
/// quickest cut, unless one is given. Nothing if the solid or its parts are too large.
std::optional<DiagonalPlan> plan_diagonal_sieve(Value value, const Solid& solid, const std::string& name,
                                                const Budget& budget,
                                                std::optional<DiagonalCut> cut = std::nullopt);

}  // namespace chomp
