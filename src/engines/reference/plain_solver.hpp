// The rules of the game and nothing more. It shares no code with the fast solvers, which are tested against
// it.
#pragma once

#include <functional>
#include <map>
#include <vector>

namespace chomp::reference {

/// Row lengths from the top, with no zeros.
using Board = std::vector<int>;

/// What is left after the bite at (row, column), counted from 1.
Board bite(const Board& board, int row, int column);
Board transpose(const Board& board);
/// An L with equal arms, [a, a-1] or [a, a-2, 2], or the transpose of one.
bool in_families(const Board& board);

class PlainSolver {
 public:
  /// `known` tells the boards that count as lost in 0, besides the poison.
  explicit PlainSolver(std::function<bool(const Board&)> known = nullptr) : known_(std::move(known)) {}

  /// The length of the game: even if the player to move loses.
  int length(const Board& board);
  /// The lengths of the board and of all that play can reach from it, in lexicographic order.
  std::map<Board, int> lengths_below(const Board& board);

 private:
  std::function<bool(const Board&)> known_;
  std::map<Board, int> lengths_;
};

}  // namespace chomp::reference
