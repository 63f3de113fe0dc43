// The outcomes within a solid, as a matrix of bits for each state of a diagonal plane. It uses the solid's
// symmetries, and drops each block once no other needs it.
#pragma once

#include <functional>
#include <span>

#include "engines/solid/diagonal/block_atlas.hpp"
#include "engines/solid/diagonal/diagonal_plan.hpp"
#include "engines/solid/diagonal/matrix.hpp"
#include "rules/solid_wins.hpp"
#include "store/solid_checkpoint.hpp"

namespace chomp {

/// The positions that are asked about lie within the plan's solid. The checkpoint may be null.
SolidWins sieve_by_diagonal(const DiagonalPlan& plan, std::span<const Solid> asked,
                            const SolidCheckpoint* checkpoint, const Budget& budget);

/// Is called once for each block, on any thread.
using MatrixVisit = std::function<void(std::size_t block, const Matrix& solved)>;
void sieve_by_diagonal(const DiagonalPlan& plan, const BlockAtlas& atlas, const MatrixVisit& on_solved,
                       const Budget& budget);

}  // namespace chomp
