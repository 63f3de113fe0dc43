#pragma once

#include <vector>

#include "engines/board/block/length_table.hpp"
#include "rules/known_losses.hpp"

namespace chomp::testing {

/// The block sieve's lengths of all positions below a shape, each a single look-up.
inline LengthTable every_length(const Position& shape, const Known& known = {}) {
  const Budget budget({});
  LengthPlan plan = plan_lengths(shape, budget);
  plan.keeps_every_length = true;
  return {plan, known_below(known, shape), budget};
}

/// Those of its blocks in order, without the padding and the empty board.
inline std::vector<int> lengths_in_order(const LengthTable& table) {
  std::vector<int> lengths;
  table.for_each_block([&](const BlockScores& block) {
    block.with_scores([&](auto scores) {
      for (const auto score : scores.subspan(block.start == 0 ? 1 : 0)) {
        if (score != 0) lengths.push_back(length_of(score));
      }
    });
    return true;
  });
  return lengths;
}

}  // namespace chomp::testing
