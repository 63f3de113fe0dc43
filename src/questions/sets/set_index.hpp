#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "engines/board/cells/cell_ranking.hpp"
#include "engines/solid/stack/stack_tree.hpp"
#include "rules/set_walk.hpp"

namespace chomp {

/// The ranks of the positions of a set that some engine has taken. The empty board has rank 0.
class SetIndex {
 public:
  SetIndex(const PositionSet& set, const Budget& budget) : ranks_(ranks_of(set, budget)) {}

  [[nodiscard]] std::uint64_t size() const {
    return std::visit([](const auto& ranks) { return ranks.size(); }, ranks_);
  }
  [[nodiscard]] std::uint64_t rank(std::span<const int> rows) const {
    return std::visit([&](const auto& ranks) { return ranks.rank(rows); }, ranks_);
  }
  void unrank(std::uint64_t rank, Rows& rows) const {
    std::visit([&](const auto& ranks) { ranks.unrank(rank, rows); }, ranks_);
  }

 private:
  using Ranks = std::variant<Ranking, CellRanking, StackTree>;

  static Ranks ranks_of(const PositionSet& set, const Budget& budget) {
    if (const auto shape = set.shape()) return Ranking(to_rows(*shape));
    if (!set.is_solid()) return CellRanking(set.cells);
    return StackTree(set.whole(), set.sides.size() - 1, "positions of " + solid_name(set.whole()), budget);
  }

  Ranks ranks_;
};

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
