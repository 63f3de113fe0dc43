// The steps from a drawing to its board.
#pragma once

#include "read/files/grid.hpp"

namespace chomp {

using Drawing = std::vector<Line>;

// grid_frame.cpp: what people draw around the cells.

/// Box-drawing characters become | and +, and a matrix's true and false become 1 and 0.
std::string with_plain_marks(std::string_view text);
/// Rules are dropped, and bars become spaces. The cells of a table or a matrix are set in line.
Drawing without_frame(Drawing drawing);

/// "1 2 3" or "abc", counted from 0, 1 or a.
bool is_line_of_labels(std::string_view text);
struct Labels {
  bool of_columns = false;
  bool of_rows = false;
};
/// Takes them off the drawing. Where 0 and 1 can be cells, they are no labels.
Labels remove_labels(Drawing& drawing);

/// Whether the middle of a large board is left out, as replies do with "...".
bool is_abridged(const Drawing& drawing);
/// Nothing if a row ends within what is left out.
std::optional<Position> read_abridged(const Drawing& drawing, const Budget& budget);

// grid_cells.cpp: the cells, once that is gone.

/// Whether at least half of a line is what drawings are made of.
bool may_be_drawn(std::string_view line);
/// The cells must be evenly spaced, unless the columns had labels. Throws InputError, naming the line.
Position read_cells(const Drawing& drawing, Labels labels, const GridOptions& options);

}  // namespace chomp
