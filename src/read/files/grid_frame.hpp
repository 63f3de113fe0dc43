// What people draw around the cells of a board: a frame, and the numbers or letters of rows and columns.
#pragma once

#include <optional>
#include <vector>

#include "chomp/position.hpp"
#include "read/files/line_reader.hpp"

namespace chomp {

using Drawing = std::vector<Line>;

/// One of Unicode's box-drawing characters.
inline bool is_box_drawing(std::string_view sign) { return sign >= "\u2500" && sign <= "\u257F"; }

/// Rules are dropped, and bars become spaces. The cells of a table are set in line with each other.
Drawing without_frame(Drawing drawing);

/// "1 2 3" or "abc", counted from 0, 1 or a.
bool is_line_of_labels(std::string_view text);
/// Nothing unless the first line or the last has the labels of the columns.
std::optional<Drawing> without_column_labels(Drawing drawing);
/// Nothing unless the rows are counted, up or down. `keeps_room` leaves spaces where the labels were.
std::optional<Drawing> without_row_labels(Drawing drawing, bool keeps_room);

/// Whether the middle of a large board is left out, as replies do with "...".
bool is_abridged(const Drawing& drawing);
/// Nothing if a row ends within what is left out.
std::optional<Position> read_abridged(const Drawing& drawing, const Budget& budget);

}  // namespace chomp
