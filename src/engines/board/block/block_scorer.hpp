// The score of every position of one block, from the lengths of P-positions alone.
//
// An N-position's length follows from the P-positions that it can bite to, so a block reads nothing else of
// its sources. A P-position's length follows from its slowest bite, and the sources have pushed that to it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engines/board/block/block_walker.hpp"
#include "engines/board/block/length_kernels.hpp"
#include "engines/board/block/loss_list.hpp"

namespace chomp {

/// The P-positions of a block.
struct BlockLosses {
  std::vector<GapList> tiles;
  std::vector<std::uint16_t> halves;  ///< Half of each one's length, or the most that was pushed to it.
};

/// A solved block. Its scores take one byte each, unless a game in it is too long for that.
struct BlockScores {
  std::uint64_t block = 0;
  std::uint64_t start = 0;  ///< Its first slot.
  std::uint64_t size = 0;
  bool is_wide = false;
  const void* scores = nullptr;  ///< By slot, with 0 for padding.
  const void* shadow = nullptr;  ///< Of the first row under the head, if that row can be longer.

  /// Calls use(scores) with a span of bytes or of 16-bit words.
  template <typename Use>
  decltype(auto) with_scores(const Use& use) const {  // NOLINT(*-nodiscard): most uses return nothing
    if (is_wide) return use(std::span(static_cast<const std::uint16_t*>(scores), size));
    return use(std::span(static_cast<const std::uint8_t*>(scores), size));
  }
};

/// One thread's solver of blocks.
class BlockScorer {
 public:
  /// The finished list of a source's tile, followed by a GapList's slack, and valid until the next call.
  using SourceLists = std::function<LossList(const TileRef&)>;
  /// Memory for so many bytes of scores.
  using Room = std::function<void*(std::uint64_t bytes)>;

  /// Without `room`, each block's scores replace those of the last.
  BlockScorer(const Layout& layout, const LengthRules& rules, Team& team, SourceLists sources,
              Room room = nullptr);
  ~BlockScorer();

  /// The most that it takes besides the scores, and with them.
  static double working_bytes(const Layout& layout, double score_bytes);
  static double bytes(const Layout& layout, double score_bytes);

  /// Finishes the halves, of which those of known positions must be kKnownHalf. The shadow is valid until the
  /// next call. Throws LimitError if a game is too long for any score.
  BlockScores solve(std::uint64_t block, BlockLosses& losses);
  /// From halves that are finished already, whatever was known.
  BlockScores solve_again(std::uint64_t block, BlockLosses& losses);

 private:
  template <typename Score>
  class Solver;

  // The solvers for both sizes of score use these in turn.
  const Layout& layout_;
  const LengthRules& rules_;
  Team& team_;
  SourceLists sources_;
  Room room_;
  Pages own_room_;
  std::shared_ptr<Pages> shadows_;
  Pages slots_;
  std::unique_ptr<Solver<std::uint8_t>> narrow_;
  std::unique_ptr<Solver<std::uint16_t>> wide_;
};

}  // namespace chomp
