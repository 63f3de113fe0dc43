#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engines/board/block/addresses.hpp"
#include "engines/board/block/block_scorer.hpp"
#include "engines/board/block/length_plan.hpp"
#include "engines/board/block/outcome_table.hpp"
#include "rules/score.hpp"

namespace chomp {

/// Is given each block once, in no set order. `thread` is less than the plan's number.
using BlockVisit = std::function<void(unsigned thread, const BlockScores&)>;

/// The game lengths below a shape: those of the P-positions, and all others too if the plan keeps them.
class LengthTable {
 public:
  /// Runs the sieve. The `known` positions, which must be P and lie below the shape, count as lost in 0.
  /// Throws LimitError if the plan is refused.
  LengthTable(const LengthPlan& plan, std::span<const Rows> known, const Budget& budget,
              const BlockVisit& visit = nullptr);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Addresses& addresses() const { return addresses_; }
  [[nodiscard]] std::uint64_t bytes() const;
  [[nodiscard]] bool keeps_every_length() const { return !kept_.empty(); }

  [[nodiscard]] LossList list(std::uint64_t tile) const {
    return {.slots = outcomes_.list(tile), .half_lengths = halves_from(tile), .length_bytes = length_bytes_};
  }
  /// The length of a P-position, and nothing for an N-position.
  [[nodiscard]] std::optional<int> loss(const Address& address) const;
  /// Only if it keeps every length.
  [[nodiscard]] int kept_length(const Address& address) const {
    return kept_[address.block].with_scores(
        [&](auto scores) { return length_of(scores[address.block_slot]); });
  }

  /// Calls `visit` on this thread with the blocks in order, until it returns false. It scores each again.
  void for_each_block(const std::function<bool(const BlockScores&)>& visit) const;

 private:
  void sieve(const LengthPlan& plan, std::span<const Rows> known, const Budget& budget,
             const BlockVisit& visit);
  [[nodiscard]] std::uint8_t* halves_from(std::uint64_t tile) const {
    return halves_.as<std::uint8_t>() + (losses_before_[tile] * length_bytes_);
  }
  void load_tiles(std::uint64_t block, std::vector<GapList>& tiles) const;
  void load(std::uint64_t block, BlockLosses& losses) const;
  [[nodiscard]] BlockScorer::SourceLists source_lists() const;

  GapKernels kernels_ = gap_kernels();
  OutcomeTable outcomes_;
  Layout layout_;  ///< With the outcomes' tiles, in blocks of its own.
  Addresses addresses_;
  LengthRules rules_;
  std::vector<std::uint64_t> first_tiles_;    ///< By block, and then the end.
  std::vector<std::uint64_t> losses_before_;  ///< By tile, and then the end.
  std::size_t length_bytes_;
  Pages halves_;

  Pages kept_scores_;
  std::atomic<std::uint64_t> kept_bytes_ = 0;
  std::vector<BlockScores> kept_;
};

}  // namespace chomp
