#pragma once

#include "planner/engine.hpp"

namespace chomp {

Engine formulas();
Engine stored_table();
Engine kept_blocks();
Engine three_row_recurrence();
Engine plane_sieve();
Engine line_sieve();
Engine cell_sieve();
Engine hook_sieve();
Engine block_sieve();
Engine value_sieve();
Engine three_row_grundy_sieve();
Engine stack_table();
Engine stack_sieve();
Engine diagonal_sieve();
Engine poset_search();
Engine proved_families();
Engine closed_sets();

}  // namespace chomp
