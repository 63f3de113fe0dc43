// The block sieve in any dimension: a shadow for each stack within a block, and for each block its
// P-positions.
#pragma once

#include <cstdint>
#include <vector>

#include "engines/solid/stack/solid_plan.hpp"
#include "store/byte_gaps.hpp"
#include "store/solid_checkpoint.hpp"

namespace chomp {

class SolidOutcomes {
 public:
  /// Runs the sieve. Throws LimitError if the plan is refused.
  SolidOutcomes(const SolidPlan& plan, const Budget& budget, const SolidCheckpoint* checkpoint = nullptr);

  [[nodiscard]] const StackTree& tree() const { return *tree_; }
  [[nodiscard]] std::uint64_t p_positions() const { return p_positions_; }
  /// For each rank, whether it is P. One call reads each block once.
  [[nodiscard]] std::vector<bool> are_p(const std::vector<std::uint64_t>& ranks) const;
  [[nodiscard]] std::size_t blocks() const { return lists_.size(); }
  /// Calls visit(rank) for each P-position of a block, in order.
  template <typename Visit>
  void for_each_loss(std::size_t block, const Visit& visit) const {
    std::uint64_t rank = heads_.block(block).offset;
    for (const std::uint8_t gap : lists_[block]) {
      rank += gap;
      if (gap != kSkipGap) visit(rank);
    }
  }

 private:
  std::shared_ptr<const StackTree> tree_;
  Heads heads_;
  std::vector<Bytes> lists_;  // By head: the gaps between its block's P-positions.
  std::uint64_t p_positions_ = 0;
};

}  // namespace chomp
