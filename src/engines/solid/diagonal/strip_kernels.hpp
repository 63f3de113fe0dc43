// The vector code of the diagonal sieve, compiled once for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/solid/diagonal/strip_losses.hpp"

namespace chomp {

/// For each of some rows or columns, a list of others.
struct IndexLists {
  void end_list() { starts.push_back(indices.size()); }
  [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t list) const {
    return {indices.data() + starts[list], indices.data() + starts[list + 1]};
  }

  std::vector<std::size_t> starts{0};
  std::vector<std::uint32_t> indices;
};

/// The lines that were pulled from a source, and which of them each row of the strip reads.
struct MappedLines {
  const StripLine* lines = nullptr;
  const std::uint32_t* map = nullptr;
  std::uint32_t marked = 0;  ///< No later line has a mark.
};

struct StripKernels {
  /// For each column of a source: adds the columns that bite to it, `into`, to the lines of its rows that are
  /// P, and clears that. Gaps that only move on go to the `spare` line.
  void (*pull)(std::span<const ByteView> columns, StripLine* into, StripLine* lines, std::size_t spare);
  /// Adds to each mark the lines that its row reads.
  void (*gather)(std::span<StripLine> marks, std::span<const MappedLines> sources);
  /// Each of the marks becomes one of `own`, and all the lines of its list.
  void (*unite)(std::span<StripLine> marks, const StripLine* own, const StripLine* lines,
                const IndexLists& lists);
  /// Turns kStripWidth lines over their diagonal. The source is spoilt.
  void (*transpose)(StripLine* source, StripLine* target);
  /// Solves the rows from `first` on, one for each of `marks`. On entry their lines are set where a bite to
  /// another block wins, and on return where the position is P. `parents` has, for each column, itself and
  /// those that bite to it. The columns from `width` on are not there.
  /// It adds the P-positions to `losses`, in order, each as its place in the tile.
  void (*sieve)(StripLine* lines, std::size_t first, std::span<const StripLine> marks,
                const IndexLists& children, const StripLine* parents, std::size_t width,
                std::vector<std::uint32_t>& losses);
};

StripKernels strip_kernels();

}  // namespace chomp
