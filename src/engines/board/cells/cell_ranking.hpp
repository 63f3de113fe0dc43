// Numbers the positions with a bounded number of cells in lexicographic order.
//
// Sub(width, cells) is every position with no row longer than `width` and at most `cells` cells. It is
// Sub(width - 1, cells), followed by Sub(width, cells - width) under a row of `width`.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/ranking.hpp"

namespace chomp {

/// No game is as long as its board has cells, so up to here a byte holds every score.
inline constexpr int kMaxCellBound = 254;

class CellRanking {
 public:
  explicit CellRanking(int cells);

  [[nodiscard]] int cells() const { return cells_; }
  [[nodiscard]] Level levels() const { return static_cast<Level>(cells_); }
  /// The size of Sub(width, cells). A width of -1 gives 0.
  [[nodiscard]] std::uint64_t count(int width, int cells) const { return counts_[index(width, cells)]; }
  /// All positions, the empty board (rank 0) among them.
  [[nodiscard]] std::uint64_t size() const { return count(cells_, cells_); }
  /// The widest Sub(width, cells) with no more positions than `most`.
  [[nodiscard]] int widest(int cells, std::uint64_t most) const;

  /// The rank in any Sub(width, cells) that holds the rows.
  [[nodiscard]] std::uint64_t rank_within(std::span<const int> rows, int cells) const;
  [[nodiscard]] std::uint64_t rank(std::span<const int> rows) const { return rank_within(rows, cells_); }
  /// Overwrites all of the rows, which are levels() many.
  void unrank(std::uint64_t rank, Rows& rows) const;
  /// Steps the rows to the next position with at most so many cells; false after the last.
  static bool advance_within(Rows& rows, int cells);

 private:
  [[nodiscard]] std::size_t index(int width, int cells) const {
    const int place = (cells * (cells_ + 2)) + width + 1;
    return static_cast<std::size_t>(place);
  }

  int cells_;
  std::vector<std::uint64_t> counts_;
};

}  // namespace chomp
