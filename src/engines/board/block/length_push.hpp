// A solved block's scores are dropped, so first they are pushed to the P-positions that will need them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/board/block/block_scorer.hpp"
#include "engines/board/block/gap_kernels.hpp"

namespace chomp {

/// One thread's pushes.
class LengthPusher {
 public:
  LengthPusher(const Layout& layout, const LengthRules& rules);

  /// For each P-position of a parent block, which has these tiles: the score of its slowest bite into the
  /// source. That is half of the length which the bite would give it. Valid until the next call.
  std::span<const std::uint16_t> offers(const BlockScores& source, std::uint64_t parent,
                                        std::span<const GapList> tiles);

 private:
  template <typename Score>
  void push_box(Level level, int width, const Score* scores);
  template <typename Score>
  void push_in_tile(const LengthRules::LevelRules* row, int width, std::size_t start, const Score* scores);

  GapKernels kernels_ = gap_kernels();
  const Layout& layout_;
  const LengthRules& rules_;
  Pages slots_;
  std::vector<std::uint16_t> offers_;

  int clip_ = 0;  ///< The length that the bite cuts rows to.
  const GapList* next_tile_ = nullptr;
  const std::uint16_t* next_slot_ = nullptr;
  std::uint16_t* next_offer_ = nullptr;
};

}  // namespace chomp
