// The order in which threads take blocks, and how one block waits for another.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "engines/board/block/layout.hpp"
#include "runtime/team.hpp"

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

enum class Turn : std::uint8_t { kTaken, kNoneReady, kNoneLeft };

/// Waits for a block that a queue's try_take() hands out; false when none is left.
template <typename Queue>
bool take_block(Queue& queue, std::uint64_t& block, const Team& team) {
  Turn turn = Turn::kNoneReady;
  team.await([&] { return (turn = queue.try_take(block)) != Turn::kNoneReady; });
  return turn == Turn::kTaken;
}

/// Threads take the earliest block that can start, with no barrier between waves: it then follows the blocks
/// that it reads tile by tile. A block can start only once all of those have, so no wait is circular.
class Schedule {
 public:
  Schedule(const Layout& layout, unsigned threads, const Budget& budget);

  /// Leaves out a block whose results are already there. Only before any is taken.
  void skip(std::uint64_t block) { publish(block, kAllTiles); }
  Turn try_take(std::uint64_t& block);
  bool take(std::uint64_t& block, const Team& team) { return take_block(*this, block, team); }
  /// The block's tiles before this one (numbered through the whole layout) may now be read.
  void publish(std::uint64_t block, std::uint64_t tiles_end) {
    published_[block].tiles_end.store(tiles_end, std::memory_order_release);
  }
  /// Returns once the tile may be read, with the end of the block's tiles that may.
  [[nodiscard]] std::uint64_t await(std::uint64_t block, std::uint64_t tile, const Team& team) const;

 private:
  static constexpr std::uint64_t kAllTiles = ~std::uint64_t{0};

  struct alignas(64) Published {
    std::atomic<std::uint64_t> tiles_end = 0;
  };
  /// A block near the front of the order, and the tiles that it still needs in order to start.
  struct Candidate {
    struct Need {
      std::uint64_t block = 0;
      std::uint64_t tile = 0;
    };
    std::uint64_t block = 0;
    std::vector<Need> needs;
  };

  void admit_candidates();
  bool can_start(Candidate& candidate) const;

  const Layout& layout_;
  std::size_t lookahead_;
  std::vector<std::uint64_t> order_;
  std::vector<Published> published_;
  std::mutex mutex_;
  std::size_t admitted_ = 0;
  std::vector<Candidate> candidates_;
};

}  // namespace chomp
