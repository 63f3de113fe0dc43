// The vector code for the lengths of solids, compiled once for each instruction set.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engines/solid/diagonal/loss_matrix.hpp"
#include "engines/solid/diagonal/strip_kernels.hpp"

namespace chomp {

/// One row of a band.
struct alignas(kBandWidth) BandLine {
  std::array<std::uint8_t, kBandWidth> scores{};
};

struct BandKernels {
  /// Raises each of its own lines to the one that the map gives for it.
  void (*gather)(std::span<BandLine> own, const BandLine* lines, const std::uint32_t* map);
  /// On entry the rows from `first` to before `end` have the best of their bites, but for those to their
  /// children. On return they have their own scores, and 0 in the columns from `width` on.
  void (*score)(BandLine* lines, std::size_t first, std::size_t end, const IndexLists& children,
                std::size_t width);
};

BandKernels band_kernels();

}  // namespace chomp
