// The cells of a drawn board, once its frame and labels are gone.
#pragma once

#include <cstdint>
#include <string_view>

#include "read/files/grid.hpp"
#include "read/files/grid_frame.hpp"

namespace chomp {

/// Whether at least half of a line is what drawings are made of.
bool may_be_drawn(std::string_view text);

struct GridReading {
  Position position;
  bool is_bottom_up = false;
  bool has_empty_corner = false;
  /// A line of gaps, at the end of a single column, that may have been meant as its poison.
  std::uint64_t doubtful_line = 0;
};

/// Throws InputError, naming the line.
GridReading read_cells(const Drawing& drawing, const GridOptions& options);

}  // namespace chomp
