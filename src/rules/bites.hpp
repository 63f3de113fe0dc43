#pragma once

#include "rules/ranking.hpp"

namespace chomp {

/// Calls visit(row, length, rank) for each bite, with the rank of what it leaves. It takes one step for each.
template <typename Ranks, typename Visit>
void for_each_ranked_bite(const Ranks& ranking, const Rows& rows, std::uint64_t rank, const Visit& visit) {
  Level bottom = rows.size();
  for (int length = 0; length < rows.front(); ++length) {
    while (rows[bottom - 1] <= length) --bottom;
    std::uint64_t child = rank;
    for (Level row = bottom; row-- > (length == 0 ? 1 : 0);) {
      child -= ranking.before(row, rows[row]) - ranking.before(row, length);
      visit(row, length, child);
    }
  }
}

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
