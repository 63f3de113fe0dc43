#include "engines/board/block/block_graph.hpp"

#include <algorithm>

namespace chomp {

BlockGraph::BlockGraph(const Layout& layout, const Budget& budget) : blocks_(layout.blocks().size()) {
  for (std::uint32_t block = 0; block < blocks_.size(); ++block) {
    budget.check();
    const Piece piece = layout.blocks().piece(block);
    blocks_[block].chain = layout.slots(piece.head.size(), piece.width);
    for_each_source_block(layout, piece.head, [&](std::uint64_t source) {
      blocks_[source].parents.push_back(block);
      ++blocks_[block].sources;
    });
  }
  for (std::size_t block = blocks_.size(); block-- > 0;) {
    std::uint64_t longest = 0;
    for (const std::uint32_t parent : parents(block)) longest = std::max(longest, blocks_[parent].chain);
    blocks_[block].chain += longest;
  }
}

void BlockQueue::add(std::uint64_t block, std::uint32_t waits) {
  const std::scoped_lock lock(mutex_);
  ++left_;
  waits_[block] = waits;
  if (waits == 0) ready_.emplace(graph_.chain(block), block);
}

void BlockQueue::arrive(std::uint64_t block) {
  const std::scoped_lock lock(mutex_);
  if (--waits_[block] == 0) ready_.emplace(graph_.chain(block), block);
}

Turn BlockQueue::try_take(std::uint64_t& block) {
  const std::scoped_lock lock(mutex_);
  if (ready_.empty()) return left_ == 0 ? Turn::kNoneLeft : Turn::kNoneReady;
  block = ready_.top().second;
  ready_.pop();
  --left_;
  return Turn::kTaken;
}

}  // namespace chomp
