// The block sieve's solves for single boards. A cover is a shape whose solve answers for all that lies below
// it, and the shapes that questions need are merged into few.
#pragma once

#include <memory>

#include "engines/block/length_table.hpp"
#include "engines/block/outcome_table.hpp"
#include "solver/method.hpp"

namespace chomp {

SievePlan plan_sieve(Value value, const Position& shape, const Budget& budget);

LookUps look_ups_in(const std::shared_ptr<const LengthTable>& table);
LookUps look_ups_in(const std::shared_ptr<const OutcomeTable>& table);

/// Makes some cover hold the query's board, without solving it.
void expect_in_cover(const BoardQuery& query, SolveCache& cache, const Budget& budget);

/// Solves that cover, unless it is solved already, and answers from it.
GameAnalysis answer_from_cover(const BoardQuery& query, SolveCache& cache, const Budget& budget);

}  // namespace chomp
