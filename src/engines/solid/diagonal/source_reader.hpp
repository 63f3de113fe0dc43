// A bite that takes a cell of the diagonal leads to a finished block, its source: row to row, and column to
// column. The source's columns are pulled from their lists into lines, which the rows of a strip then gather.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/solid/diagonal/half_maps.hpp"
#include "engines/solid/diagonal/matrix.hpp"
#include "engines/solid/diagonal/strip_kernels.hpp"
#include "runtime/pages.hpp"

namespace chomp {

class SourceReader {
 public:
  SourceReader(std::size_t most_rows, std::size_t most_columns, bool is_mirrored);

  /// The marks are the lines of the strip that has these columns.
  void start(std::span<StripLine> marks, std::size_t first_column, std::size_t width);
  /// Marks the positions from which one of these bites wins; some of them only at finish().
  void read(const Matrix& source, const BiteMaps& rows, const BiteMaps& columns);
  /// The same for the marks that the parent kept for its heirs.
  void inherit(const Matrix& parent, const BiteMaps& rows, const BiteMaps& columns);
  void finish();

 private:
  /// Returns how many of the lines may have marks now.
  std::uint32_t pull(const Matrix& source, std::span<const std::vector<std::uint32_t>> maps,
                     StripLine* lines);

  bool is_mirrored_;
  StripKernels kernels_ = strip_kernels();
  std::span<StripLine> marks_;
  std::size_t first_column_ = 0;
  std::size_t width_ = 0;

  // Lines wait to be gathered until there are a few maps, as each pass over the marks has its cost.
  Pages lines_;  // Clear between uses.
  std::size_t lines_used_ = 0;
  std::vector<std::span<StripLine>> marked_;
  std::vector<MappedLines> waiting_;

  std::vector<StripLine> tile_{kStripWidth};

  // The source's columns that a pull reads, each once.
  std::vector<std::uint32_t> places_;  // By column: its place among them.
  std::vector<std::uint32_t> columns_;
  std::vector<ByteView> gaps_;
  std::vector<StripLine> into_;  // Clear between uses.
};

}  // namespace chomp
