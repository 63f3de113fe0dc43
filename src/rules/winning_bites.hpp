#pragma once

#include "rules/ranking.hpp"

namespace chomp {

/// Calls visit(row, length) for each bite that leaves a P-position, from the top row down.
template <typename IsP, typename Visit>
void for_each_winning_bite(const Rows& rows, const IsP& is_p, const Visit& visit) {
  // No P-position is a bite from another, so winning bites step down and to the left.
  int limit = rows.front();
  Rows left;
  for (Level row = 0; row < rows.size(); ++row) {
    left = rows;
    for (int length = std::min(limit, rows[row]); length-- > (row == 0 ? 1 : 0);) {
      cut(left, row, length);
      if (!is_p(left)) continue;
      visit(row, length);
      limit = length;
      break;
    }
  }
}

}  // namespace chomp
