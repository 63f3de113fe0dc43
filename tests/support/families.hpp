#pragma once

#include "boards.hpp"
#include "engines/family/proof.hpp"

namespace chomp::testing {

/// Built without the library's help.
inline Board board_with_arms(Arms arms, const Board& fixed, std::int64_t a, std::int64_t b) {
  Board board{static_cast<int>(a)};
  if (arms == Arms::kTwoRows && b > 0) board.push_back(static_cast<int>(b));
  for (const int length : fixed) board.push_back(length + (arms == Arms::kTwoRows ? 0 : 1));
  if (arms == Arms::kRowAndColumn) board.resize(static_cast<std::size_t>(b), 1);
  return board;
}

inline Board after(const Board& board, Bite bite) {
  return reference::bite(board, static_cast<int>(bite.row), static_cast<int>(bite.column));
}

/// Inside a property.
inline Arms any_arms() { return any_in(0, 1) == 0 ? Arms::kTwoRows : Arms::kRowAndColumn; }

inline Board any_fixed_part(int most_cells) {
  Board part;
  for (int left = any_in(0, most_cells); left > 0; left -= part.back()) part.push_back(any_in(1, left));
  std::ranges::sort(part, std::greater{});
  return part;
}

}  // namespace chomp::testing
