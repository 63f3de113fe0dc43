#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "read/files/line_kinds.hpp"
#include "rules/solid.hpp"

namespace chomp {

/// A file that holds one position over several lines, such as a drawn board.
struct Figure {
  /// Without the text around them. Empty lines between them are kept.
  std::vector<Line> lines;
  /// What follows "Position", if the file is a reply.
  std::optional<std::string> name;
};

/// Passes over comments, titles above, captions set apart below, and the prose of a reply. `has_trace` tells
/// whether a line may be part of the figure, whatever else it looks like.
Figure read_figure(LineReader& lines, const std::function<bool(std::string_view)>& has_trace,
                   const Notes& notes);

/// A figure of the heights of a solid.
Solid read_heights(LineReader& lines, const Notes& notes);

}  // namespace chomp
