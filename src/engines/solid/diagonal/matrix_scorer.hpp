// The second pass for lengths, as for boards (docs/internals/block-sieve.md). The score of an N-position
// depends only on the P-positions that it can bite to. That of a P-position depends on all its bites. So a
// block works out every score, and before it drops them it *pushes* them to the P-positions of later blocks.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/solid/diagonal/band_kernels.hpp"
#include "engines/solid/diagonal/half_maps.hpp"
#include "engines/solid/diagonal/loss_matrix.hpp"
#include "runtime/pages.hpp"
#include "runtime/team.hpp"

namespace chomp {

/// One for each thread.
class MatrixScorer {
 public:
  MatrixScorer(const BlockAtlas& atlas, std::span<LossMatrix> matrices, Team& team);

  /// All its sources must have pushed to it. Its P-positions then have their final scores.
  void score(std::size_t block);
  /// Of the last block, band by band. A place that is no position has 0.
  [[nodiscard]] const std::uint8_t* scores() const { return scores_.as<std::uint8_t>(); }
  /// From the last block, which is that source of the later one. One thread at a time may push to a block.
  void push(std::size_t later, const BlockAtlas::Source& source);

 private:
  using Band = LossMatrix::Band;
  /// By half. A mirrored block has those of its rows alone.
  template <typename Item>
  using ByHalf = std::array<Item, 2>;

  [[nodiscard]] std::size_t columns_half() const { return atlas_.is_mirrored() ? kRowHalf : kColumnHalf; }
  [[nodiscard]] BlockHalf half_of(std::size_t block, std::size_t side) const;
  ByHalf<BiteMaps> maps_to(std::size_t block, const BlockAtlas::Source& source);
  [[nodiscard]] BandLine* lines_of(const Band& band) const {
    return scores_.as<BandLine>() + (band.start / kBandWidth);
  }
  template <bool kIsMirrored>
  [[nodiscard]] std::uint8_t score_at(std::uint32_t row, std::uint32_t column) const;

  void read_source(const Band& band, const LossMatrix& source, const ByHalf<BiteMaps>& maps);
  template <bool kIsMirrored>
  void score_rows(const Band& band, std::uint32_t first, std::uint32_t end);
  void copy_to_mirror_images(const Band& band);
  template <bool kIsMirrored>
  void push_to(LossMatrix& later, const BiteMaps& rows, const BiteMaps& columns) const;

  const BlockAtlas& atlas_;
  std::span<LossMatrix> matrices_;
  Team& team_;
  BandKernels kernels_ = band_kernels();
  HalfMapper mapper_;
  Pages scores_;
  Pages source_lines_;  // Clear between uses.

  LossMatrix* own_ = nullptr;
  ByHalf<IndexLists> children_;
  std::vector<const std::uint8_t*> columns_;    // Where each starts among the scores.
  std::vector<LossMatrix::Loss*> next_images_;  // By column: its first loss that is in no band yet.
};

}  // namespace chomp
