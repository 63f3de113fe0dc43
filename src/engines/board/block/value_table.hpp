// The value sieve: the walk of the block sieve, for the Grundy value or the number of winning moves of every
// position below a shape.
//
// A Grundy value below k depends only on which of the values below k the bites reach. So one walk finds a
// band of values, and the next band is walked only if it is needed.
#pragma once

#include <cstdint>

#include "engines/bits/rank_values.hpp"
#include "engines/board/block/plan.hpp"
#include "engines/board/block/tile_orders.hpp"

namespace chomp {

/// `largest` is the largest value that is likely to be asked for.
SievePlan plan_value_sieve(Value measure, const Position& shape, std::int64_t largest, const Budget& budget);

class ValueTable {
 public:
  /// Solves nothing yet. Throws LimitError if the plan is refused.
  ValueTable(Value measure, SievePlan plan);

  [[nodiscard]] const Ranking& ranking() const { return layout_.ranking(); }
  [[nodiscard]] std::uint64_t bytes() const {
    return values_.bytes() + static_cast<std::uint64_t>(bytes_of_tile_orders(layout_));
  }
  /// Those that are not solved yet are kUnknown.
  [[nodiscard]] const RankValues& values() const { return values_; }

  /// Solves as far as it must. Throws LimitError if the values outgrow the budget.
  void solve_for(std::uint64_t rank, const Budget& budget);
  void solve_up_to(int value, const Budget& budget);

 private:
  void solve_band(const Budget& budget);

  Value measure_;
  SievePlan plan_;
  Layout layout_;
  BoxTable<TileOrder> orders_;
  RankValues values_;
  int solved_end_ = 0;  ///< Every position with a smaller value has it.
};

}  // namespace chomp
