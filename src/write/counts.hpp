#pragma once

#include <cstdint>
#include <vector>

#include "questions/sets/group_tally.hpp"
#include "write/words.hpp"

namespace chomp {

/// What `count` replies.
struct ShownCounts {
  const PositionSet& set;
  const std::vector<GroupKey>& keys;
  const std::vector<CountedGroup>& groups;
  const ReplyStyle& style;
  bool is_filtered = false;
  /// By cells from 1 on, if all positions up to some cells are counted by those: how many of them are known.
  std::vector<std::uint64_t> known_counts;

  [[nodiscard]] Reply reply() const;
};

}  // namespace chomp
