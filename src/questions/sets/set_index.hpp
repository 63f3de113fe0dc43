#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "engines/board/cells/cell_ranking.hpp"
#include "engines/solid/stack/stack_tree.hpp"
#include "planner/sink.hpp"
#include "rules/set_walk.hpp"

namespace chomp {

/// The ranks of the positions of a set that some engine has taken. The empty board has rank 0.
class SetIndex {
 public:
  SetIndex(const PositionSet& set, const Budget& budget);

  [[nodiscard]] std::uint64_t size() const;
  [[nodiscard]] std::uint64_t rank(std::span<const int> rows) const;
  void unrank(std::uint64_t rank, Rows& rows) const;

 private:
  std::variant<Ranking, CellRanking, StackTree> ranks_;
};

Numbering numbering_by_rank(const PositionSet& set, const Budget& budget);

/// A walk that goes to any rank, and is quick to reach one that lies just ahead.
class SetCursor {
 public:
  SetCursor(const PositionSet& set, const SetIndex& index) : index_(&index), walk_(set) {}

  const SetWalk& at(std::uint64_t rank) {
    constexpr std::uint64_t kStepsWorthWalking = 24;
    if (rank - rank_ > kStepsWorthWalking)
      walk_.jump([&](Rows& rows) { index_->unrank(rank_ = rank, rows); });
    for (; rank_ < rank; ++rank_) walk_.advance();
    return walk_;
  }

 private:
  const SetIndex* index_;
  SetWalk walk_;
  std::uint64_t rank_ = 0;
};

}  // namespace chomp
