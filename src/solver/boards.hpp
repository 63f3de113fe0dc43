// The rectangles in a box, in the order of every reply.
#pragma once

#include <algorithm>
#include <vector>

#include "chomp/box.hpp"
#include "rules/geometry.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// A board and its list of openings.
inline constexpr double kBytesPerBoard = 100;

/// Calls visit(board, flat), where `flat` is the board as it fits in the box lying flat.
template <typename Visit>
void for_each_board(Box box, Visit visit) {
  const bool turned = lying_flat(box) != box;
  for (Box board{.rows = 1}; board.rows <= box.rows; ++board.rows) {
    for (board.cols = 1; board.cols <= box.cols; ++board.cols)
      visit(board, turned ? transposed(board) : board);
  }
}

/// `openings_of(flat)` gives those of a board that fits in the box lying flat.
template <typename OpeningsOf>
std::vector<BoxOpenings::Board> all_boards(Box box, const Budget& budget, OpeningsOf openings_of) {
  std::vector<BoxOpenings::Board> boards;
  boards.reserve(static_cast<std::size_t>(box.rows * box.cols));
  for_each_board(box, [&](Box board, Box flat) {
    budget.check();
    std::vector<Bite> openings = openings_of(flat);
    if (lying_flat(box) != box) {
      for (Bite& bite : openings) bite = transposed(bite);
    }
    std::ranges::sort(openings);
    boards.push_back({.box = board, .openings = std::move(openings)});
  });
  return boards;
}

}  // namespace chomp
