// The order in which threads take blocks, and how one block waits for another.
#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "runtime/team.hpp"
#include "sieve/layout.hpp"

namespace chomp {

/// Calls visit(bitten_head, length) for each bite in a head, by rising length of the row that it leaves.
/// Eating the poison is no bite.
template <typename Visit>
void for_each_head_bite(const Rows& head, Visit visit) {
  Rows bitten;
  for (int length = 0; !head.empty() && length < head.front(); ++length) {
    bitten = head;
    for (Level row = head.size(); row-- > (length == 0 ? 1 : 0);) {
      if (head[row] <= length) continue;
      bitten[row] = length;
      visit(bitten, length);
    }
  }
}

/// The blocks, in waves: each depends only on blocks of earlier waves.
std::vector<std::vector<std::uint64_t>> block_waves(const Layout& layout, const Budget& budget);

/// Threads take blocks wave by wave, but no barrier parts the waves: a block that starts early follows the
/// blocks that it reads tile by tile.
class Schedule {
 public:
  Schedule(const Layout& layout, const Budget& budget);

  /// Takes the next block; false when none is left.
  bool take(std::uint64_t& block);
  /// The block's tiles before this one (numbered through the whole layout) may now be read.
  void publish(std::uint64_t block, std::uint64_t tiles_end) {
    published_[block].tiles_end.store(tiles_end, std::memory_order_release);
  }
  /// Returns once the tile may be read, with the end of the block's tiles that may.
  [[nodiscard]] std::uint64_t await(std::uint64_t block, std::uint64_t tile, const Team& team) const;

 private:
  struct alignas(64) Published {
    std::atomic<std::uint64_t> tiles_end = 0;
  };
  std::vector<std::uint64_t> order_;
  std::vector<Published> published_;
  std::atomic<std::size_t> taken_ = 0;
};

}  // namespace chomp
