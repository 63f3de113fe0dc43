#include "engines/reference/plain_solver.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace chomp::reference {

Board bite(const Board& board, int row, int column) {
  Board left;
  left.reserve(board.size());
  for (const int length : board) {
    const int kept = --row > 0 ? length : std::min(length, column - 1);
    if (kept > 0) left.push_back(kept);
  }
  return left;
}

Board transpose(const Board& board) {
  Board heights(static_cast<std::size_t>(board.front()));
  for (const int length : board) {
    std::for_each_n(heights.begin(), length, [](int& height) { ++height; });
  }
  return heights;
}

bool in_families(const Board& board) {
  const auto in_upright_families = [](const Board& rows) {
    const int a = rows.front();
    Board hook(static_cast<std::size_t>(a), 1);
    hook.front() = a;
    return rows == hook || rows == Board{a, a - 1} || rows == Board{a, a - 2, 2};
  };
  return in_upright_families(board) || in_upright_families(transpose(board));
}

int PlainSolver::length(const Board& board) {
  if (const auto found = lengths_.find(board); found != lengths_.end()) return found->second;
  std::optional<int> fastest_win;
  int slowest_loss = 0;
  int row = 0;
  for (const int width : board) {
    ++row;
    for (int column = row == 1 ? 2 : 1; column <= width; ++column) {
      const int total = length(bite(board, row, column)) + 1;
      if (total % 2 == 1) fastest_win = std::min(total, fastest_win.value_or(total));
      slowest_loss = std::max(slowest_loss, total);
    }
  }
  return lengths_[board] = known_ && known_(board) ? 0 : fastest_win.value_or(slowest_loss);
}

std::map<Board, int> PlainSolver::lengths_below(const Board& board) {
  PlainSolver fresh(known_);
  fresh.length(board);
  return std::move(fresh.lengths_);
}

}  // namespace chomp::reference
