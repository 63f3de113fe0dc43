// Which blocks push their lengths to which, and the order in which threads take them.
#pragma once

#include <cstdint>
#include <mutex>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include "engines/board/block/layout.hpp"
#include "engines/board/block/schedule.hpp"

namespace chomp {

/// Calls visit(block) once for each block that a bite in the head leads to. The layout's blocks must all have
/// one limit. All bites in a row that leave it no longer than a block is wide there lead to the same one.
template <typename Visit>
void for_each_source_block(const Layout& layout, const Rows& head, const Visit& visit) {
  Rows bitten;
  for (Level row = 0; row < head.size(); ++row) {
    bitten = head;
    for (int length = head[row] - 1; length >= layout.blocks().width(row); --length) {
      cut(bitten, row, length);
      visit(layout.blocks().locate(bitten).piece);
    }
  }
}

class BlockGraph {
 public:
  BlockGraph(const Layout& layout, const Budget& budget);

  [[nodiscard]] std::uint64_t size() const { return blocks_.size(); }
  /// The blocks that have this one as a source, in rising order.
  [[nodiscard]] std::span<const std::uint32_t> parents(std::uint64_t block) const {
    return blocks_[block].parents;
  }
  [[nodiscard]] std::uint32_t sources(std::uint64_t block) const { return blocks_[block].sources; }
  /// The slots of the longest chain of blocks that starts with this one.
  [[nodiscard]] std::uint64_t chain(std::uint64_t block) const { return blocks_[block].chain; }

 private:
  struct Block {
    std::vector<std::uint32_t> parents;
    std::uint32_t sources = 0;
    std::uint64_t chain = 0;
  };
  std::vector<Block> blocks_;
};

/// Of the blocks that wait for nothing, it hands out the one with the longest chain. Any thread may call it.
class BlockQueue {
 public:
  explicit BlockQueue(const BlockGraph& graph) : graph_(graph), waits_(graph.size()) {}

  /// The block is ready after so many calls of arrive().
  void add(std::uint64_t block, std::uint32_t waits);
  void arrive(std::uint64_t block);
  Turn try_take(std::uint64_t& block);

 private:
  const BlockGraph& graph_;
  std::mutex mutex_;
  std::vector<std::uint32_t> waits_;
  std::uint64_t left_ = 0;
  std::priority_queue<std::pair<std::uint64_t, std::uint64_t>> ready_;
};

}  // namespace chomp
