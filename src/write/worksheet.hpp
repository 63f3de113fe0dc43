#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "chomp/context.hpp"
#include "chomp/position.hpp"

namespace chomp {

struct WorksheetOptions {
  int boards = 6;
  int puzzles = 6;
  /// The puzzles are shared out among these lengths. By default they are 5, 7, 9 and 11.
  std::vector<int> lengths;
  std::uint64_t seed = 1;
};

/// HTML that prints as pages: the rules and boards to play on, puzzles from the box, and the answers. Throws
/// InputError if the box has too few such puzzles.
std::string worksheet_html(Box box, const WorksheetOptions& options, const Context& context);

}  // namespace chomp
