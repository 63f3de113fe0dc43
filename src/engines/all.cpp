#include "engines/all.hpp"

#include <array>

namespace chomp {

// Look-ups come first, since one ends the search. The block sieve's offers take longest to work out, so it
// comes late, and a search for a family is given a share of the best time before it.
std::span<const Engine> all_engines() {
  static const std::array kAll{formulas(),
                               stored_table(),
                               kept_blocks(),
                               three_row_recurrence(),
                               plane_sieve(),
                               line_sieve(),
                               cell_sieve(),
                               hook_sieve(),
                               block_sieve(),
                               value_sieve(),
                               three_row_grundy_sieve(),
                               stack_table(),
                               stack_sieve(),
                               diagonal_sieve(),
                               poset_search(),
                               proved_families(),
                               closed_sets()};
  return kAll;
}

}  // namespace chomp
