#pragma once

#include <memory>

#include "planner/engine.hpp"

namespace chomp {

// Every method, in the order in which the planner asks. Look-ups come first, since one ends the search. The
// block sieve's offers take longest to work out, so it comes late, and a search for a family is given a share
// of the best time before it.
// clang-format off
#define CHOMP_METHODS(X) \
  X(formula_method) \
  X(table_method) \
  X(kept_block_method) \
  X(three_rows_method) \
  X(plane_sieve_method) \
  X(line_sieve_method) \
  X(cell_sieve_method) \
  X(hook_sieve_method) \
  X(block_sieve_method) \
  X(value_sieve_method) \
  X(three_row_grundy_method) \
  X(stack_table_method) \
  X(stack_sieve_method) \
  X(diagonal_sieve_method) \
  X(poset_method) \
  X(family_method)
// clang-format on

#define CHOMP_DECLARE_METHOD(name) std::unique_ptr<Method> name();
CHOMP_METHODS(CHOMP_DECLARE_METHOD)

}  // namespace chomp
