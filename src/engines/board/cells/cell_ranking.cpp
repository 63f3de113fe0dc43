#include "engines/board/cells/cell_ranking.hpp"

namespace chomp {

CellRanking::CellRanking(int cells) : cells_(cells), counts_(index(cells, cells) + 1) {
  for (int bound = 0; bound <= cells; ++bound) {
    counts_[index(0, bound)] = 1;
    for (int width = 1; width <= cells; ++width)
      counts_[index(width, bound)] =
          count(width - 1, bound) + (width <= bound ? count(width, bound - width) : 0);
  }
}

int CellRanking::widest(int cells, std::uint64_t most) const {
  int width = 0;
  while (width < cells && count(width + 1, cells) <= most) ++width;
  return width;
}

std::uint64_t CellRanking::rank_within(std::span<const int> rows, int cells) const {
  std::uint64_t rank = 0;
  for (const int length : rows) {
    if (length == 0) break;
    rank += count(length - 1, cells);
    cells -= length;
  }
  return rank;
}

void CellRanking::unrank(std::uint64_t rank, Rows& rows) const {
  int cells = cells_;
  auto row = rows.begin();
  for (; rank > 0; ++row) {
    int length = 1;
    while (count(length, cells) <= rank) ++length;
    rank -= count(length - 1, cells);
    cells -= * row = length;
  }
  std::fill(row, rows.end(), 0);
}

bool CellRanking::advance_within(Rows& rows, int cells) {
  std::size_t height = 0;
  for (; height < rows.size() && rows[height] > 0; ++height) cells -= rows[height];
  if (cells > 0) {
    rows[height] = 1;
    return true;
  }
  if (height <= 1) return false;
  rows[--height] = 0;
  while (height > 1 && rows[height - 1] == rows[height - 2]) rows[--height] = 0;
  ++rows[height - 1];
  return true;
}

}  // namespace chomp
