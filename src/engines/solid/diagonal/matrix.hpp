#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engines/solid/diagonal/part_states.hpp"
#include "engines/solid/diagonal/strip_losses.hpp"
#include "runtime/pages.hpp"

namespace chomp {

/// Clear lines. A few come from the heap, which uses its memory again; many come in huge pages.
class DenseLines {
 public:
  DenseLines() = default;
  explicit DenseLines(std::uint64_t bytes) {
    if (bytes > 4 * Pages::kHugePage) {
      start_ = (many_ = Pages(bytes)).as<StripLine>();
    } else {
      few_.resize(static_cast<std::size_t>(bytes) / sizeof(StripLine));
      start_ = few_.data();
    }
  }
  [[nodiscard]] StripLine* data() const { return start_; }

 private:
  std::vector<StripLine> few_;
  Pages many_;
  StripLine* start_ = nullptr;
};

/// A block's rows and columns, and once it is solved its P-positions.
struct Matrix {
  [[nodiscard]] std::size_t rows() const { return states[kRowHalf].size(); }
  [[nodiscard]] std::size_t columns() const { return states[kColumnHalf].size(); }
  [[nodiscard]] std::size_t width_of(std::size_t strip) const {
    return std::min(kStripWidth, columns() - (strip * kStripWidth));
  }

  [[nodiscard]] std::size_t padded_rows() const { return strips_for(rows()) * kStripWidth; }
  /// For a bit for each position.
  [[nodiscard]] std::uint64_t dense_bytes() const {
    return std::uint64_t{padded_rows()} * strips_for(columns()) * sizeof(StripLine);
  }
  /// Null if there is none.
  [[nodiscard]] StripLine* heir_marks_of(std::size_t strip) const {
    return heir_marks.data() == nullptr ? nullptr : heir_marks.data() + (strip * padded_rows());
  }

  /// By half: the state of each row, or of each column.
  std::array<std::vector<StateId>, 2> states;
  std::vector<StripLosses> strips;
  /// For its heirs, where there is room: the marks of the bites up to its top, strip by strip.
  DenseLines heir_marks;
};

}  // namespace chomp
