#pragma once

#include <string>

#include "teach/worksheet.hpp"
#include "write/teaching/sketch.hpp"

namespace chomp {

/// HTML that prints as pages: the rules and boards to play on, the puzzles, and the answers.
struct ShownWorksheet {
  const Worksheet& sheet;
  /// For the divisor game: the number on each square, which also names a bite there.
  SquareLabels numbers;

  [[nodiscard]] std::string html(bool has_key) const;
  [[nodiscard]] std::string key_html() const;
};

}  // namespace chomp
