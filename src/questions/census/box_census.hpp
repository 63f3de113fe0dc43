// The census of a box of two sides, from the scores that any method finds for it.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engines/board/block/length_table.hpp"
#include "questions/census/length_census.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// The estimate of a solve, with the census of the box added.
Estimate with_census(Estimate solve, Box box, unsigned threads, const Budget& budget);

/// The least that has to be solved: the box lying flat, and of a large square one row fewer.
Box box_for_census(Box box, const Known& known);

class BoxCensus {
 public:
  /// The layout is that of the box lying flat, or of its box_for_census().
  BoxCensus(Box box, const Known& known, const Layout& layout, unsigned threads, const Budget& budget);

  /// Threads hand over the scores of all slots, in runs.
  template <typename Score>
  void add(unsigned thread, std::uint64_t first_slot, std::span<const Score> scores);
  /// Does that for the block sieve.
  BlockVisit block_visit();
  Census finish();

 private:
  using SlotAndIndex = std::pair<std::uint64_t, std::size_t>;

  Box box_;
  bool knows_families_;
  bool is_halved_;
  /// From here on each position stands for its transpose too.
  std::uint64_t first_mirrored_;
  std::vector<LengthCensus> censuses_;
  std::vector<int> boards_;
  std::vector<SlotAndIndex> boards_by_slot_;
};

}  // namespace chomp
