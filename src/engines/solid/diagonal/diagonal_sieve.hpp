// The outcomes within a solid, as a matrix of bits for each state of a diagonal plane. It uses the solid's
// symmetries, and drops each block once no other needs it.
#pragma once

#include <span>

#include "engines/solid/diagonal/diagonal_plan.hpp"
#include "rules/solid_wins.hpp"
#include "store/solid_checkpoint.hpp"

namespace chomp {

/// The positions that are asked about lie within the plan's solid. The checkpoint may be null.
SolidWins sieve_by_diagonal(const DiagonalPlan& plan, std::span<const Solid> asked,
                            const SolidCheckpoint* checkpoint, const Budget& budget);

}  // namespace chomp
