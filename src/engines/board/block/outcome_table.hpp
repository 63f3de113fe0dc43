#pragma once

#include <cstdint>
#include <span>

#include "engines/board/block/list_store.hpp"
#include "engines/board/block/plan.hpp"

namespace chomp {

/// The P-positions below a shape, compressed tile by tile.
class OutcomeTable {
 public:
  /// Runs the sieve. Throws LimitError if the plan is refused.
  OutcomeTable(const SievePlan& plan, const Budget& budget);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] GapList list(std::uint64_t tile) const { return lists_.list(tile); }
  [[nodiscard]] std::uint64_t bytes() const { return lists_.bytes(); }

  /// The rows must lie below the shape. Rows past the span's end are empty.
  [[nodiscard]] bool is_p(std::span<const int> rows) const;
  /// The number of P-positions whose first row is at most this long.
  [[nodiscard]] std::uint64_t count_p(int width) const;

 private:
  GapKernels kernels_ = gap_kernels();
  Layout layout_;
  ListStore lists_;
};

}  // namespace chomp
