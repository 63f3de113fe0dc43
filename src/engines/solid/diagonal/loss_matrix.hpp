// A block's P-positions, each with its score. Here rows and columns go by rising number of cells. A bite
// takes at least one cell, so columns with equally many do not depend on each other: up to 64 are scored at
// once, and make a *band*.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/solid/diagonal/block_atlas.hpp"
#include "engines/solid/diagonal/matrix.hpp"

namespace chomp {

inline constexpr std::size_t kBandWidth = 64;

struct LossMatrix {
  /// Its row, above a byte for its score.
  using Loss = std::uint32_t;
  static constexpr std::uint32_t kMostRows = (1 << 24) - 1;
  static constexpr Loss loss_at(std::uint32_t row, std::uint8_t score = 0) { return (row << 8) | score; }
  static constexpr std::uint32_t row_of(Loss loss) { return loss >> 8; }
  static constexpr std::uint8_t score_in(Loss loss) { return static_cast<std::uint8_t>(loss); }

  struct Band {
    std::uint32_t first = 0;  ///< Its first column.
    std::uint32_t width = 0;
    /// Those that are scored. A mirrored block leaves out the rows with more cells than the band's columns.
    std::uint32_t rows = 0;
    /// In a mirrored block, those with fewer cells, which stand for their mirror images too. Else all.
    std::uint32_t lower_rows = 0;
    std::uint64_t start = 0;  ///< The scores before it, at kBandWidth for each row.
  };

  LossMatrix() = default;
  /// All scores are 0 at first.
  LossMatrix(const BlockAtlas& atlas, const Matrix& solved);

  /// By rising row. A mirrored block lists both images.
  [[nodiscard]] std::span<Loss> of(std::size_t column) {
    return {losses.data() + starts[column], losses.data() + starts[column + 1]};
  }
  [[nodiscard]] std::span<const Loss> of(std::size_t column) const {
    return {losses.data() + starts[column], losses.data() + starts[column + 1]};
  }
  /// Those of the rows from `first` to before `end`.
  [[nodiscard]] std::span<Loss> of(std::size_t column, std::uint32_t first, std::uint32_t end) {
    const std::span<Loss> all = of(column);
    return {first == 0 ? all.begin() : std::ranges::lower_bound(all, loss_at(first)),
            std::ranges::lower_bound(all, loss_at(end))};
  }
  /// The room for all its bands.
  [[nodiscard]] std::uint64_t scores() const { return bands.back().start + (kBandWidth * bands.back().rows); }
  [[nodiscard]] std::uint64_t bytes() const;
  /// The row and the column of a position in this block.
  [[nodiscard]] std::array<std::uint32_t, 2> find(const BlockAtlas& atlas,
                                                  std::array<StateId, 2> halves) const;

  std::array<std::vector<StateId>, 2> states;  ///< By half.
  std::vector<Band> bands;
  std::vector<std::size_t> starts;
  std::vector<Loss> losses;
};

}  // namespace chomp
