#pragma once

#include <string>

#include "chomp/position.hpp"
#include "read/files/line_reader.hpp"

namespace chomp {

struct GridOptions {
  bool bottom_up = false;  ///< The poison is in the bottom-left corner, whatever the drawing suggests.
  std::string gaps;        ///< Further marks that stand for eaten cells.
};

struct Grid {
  Position position;
  bool was_bottom_up = false;
};

/// Reads a drawn board (docs/input.md). Throws InputError, naming the line.
Grid read_grid(LineReader& lines, const GridOptions& options);

}  // namespace chomp
