#include "engines/board/block/schedule.hpp"

#include <algorithm>

namespace chomp {

Schedule::Schedule(const Layout& layout, unsigned threads, const Budget& budget)
    : layout_(layout), lookahead_(8 * std::size_t{threads}), published_(layout.blocks().size()) {
  // Each block depends only on blocks of earlier waves.
  std::vector<std::size_t> waves(published_.size());
  for (std::uint64_t block = 0; block < waves.size(); ++block) {
    budget.check();
    for_each_head_bite(layout.blocks().piece(block).head, [&](const Rows& bitten, int /*length*/) {
      waves[block] = std::max(waves[block], waves[layout.blocks().locate(bitten).piece] + 1);
    });
    order_.push_back(block);
  }
  std::ranges::sort(order_, {}, [&](std::uint64_t block) { return std::pair(waves[block], block); });
}

void Schedule::admit_candidates() {
  while (candidates_.size() < lookahead_ && admitted_ < order_.size()) {
    const std::uint64_t block = order_[admitted_++];
    if (published_[block].tiles_end.load() == kAllTiles) continue;
    Candidate& candidate = candidates_.emplace_back();
    candidate.block = block;
    for_each_head_bite(layout_.blocks().piece(candidate.block).head, [&](const Rows& bitten, int /*length*/) {
      candidate.needs.push_back(
          {.block = layout_.blocks().locate(bitten).piece, .tile = layout_.tiles().locate(bitten).piece});
    });
  }
}

bool Schedule::can_start(Candidate& candidate) const {
  auto& needs = candidate.needs;
  while (!needs.empty() && needs.back().tile < published_[needs.back().block].tiles_end.load())
    needs.pop_back();
  return needs.empty();
}

Turn Schedule::try_take(std::uint64_t& block) {
  const std::scoped_lock lock(mutex_);
  admit_candidates();
  if (candidates_.empty()) return Turn::kNoneLeft;
  const auto ready =
      std::ranges::find_if(candidates_, [&](Candidate& candidate) { return can_start(candidate); });
  if (ready == candidates_.end()) return Turn::kNoneReady;
  block = ready->block;
  candidates_.erase(ready);
  return Turn::kTaken;
}

std::uint64_t Schedule::await(std::uint64_t block, std::uint64_t tile, const Team& team) const {
  std::uint64_t tiles_end = 0;
  team.await(
      [&] { return tile < (tiles_end = published_[block].tiles_end.load(std::memory_order_acquire)); });
  return tiles_end;
}

}  // namespace chomp
