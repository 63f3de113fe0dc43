#include "sieve/schedule.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

namespace chomp {

std::vector<std::vector<std::uint64_t>> block_waves(const Layout& layout, const Budget& budget) {
  const Partition& blocks = layout.blocks();
  std::vector<std::vector<std::uint64_t>> waves;
  std::vector<std::size_t> wave_of(blocks.size());
  for (std::uint64_t block = 0; block < blocks.size(); ++block) {
    budget.check();
    std::size_t& wave = wave_of[block];
    for_each_head_bite(blocks.piece(block).head, [&](const Rows& bitten, int /*length*/) {
      wave = std::max(wave, wave_of[blocks.locate(bitten).piece] + 1);
    });
    if (wave == waves.size()) waves.emplace_back();
    waves[wave].push_back(block);
  }
  return waves;
}

Schedule::Schedule(const Layout& layout, const Budget& budget) : published_(layout.blocks().size()) {
  for (const auto& wave : block_waves(layout, budget)) order_.insert(order_.end(), wave.begin(), wave.end());
}

bool Schedule::take(std::uint64_t& block) {
  const std::size_t index = taken_.fetch_add(1);
  if (index >= order_.size()) return false;
  block = order_[index];
  return true;
}

std::uint64_t Schedule::await(std::uint64_t block, std::uint64_t tile, const Team& team) const {
  while (true) {
    const std::uint64_t tiles_end = published_[block].tiles_end.load(std::memory_order_acquire);
    if (tile < tiles_end) return tiles_end;
    team.check();
    // Long enough for the writer to get some tiles ahead, so that the two do not fight over each one.
    std::this_thread::sleep_for(std::chrono::microseconds(20));
  }
}

}  // namespace chomp
