#include "engines/book/shape_losses.hpp"

namespace chomp {

ShapeLosses::ShapeLosses(const Position& shape) : ranking_(to_rows(shape)), losses_(ranking_.size()) {
  for (Level row = 0; row < ranking_.levels(); ++row) {
    row_starts_.push_back(before_.size());
    for (int length = 0; length <= ranking_.cap(row); ++length)
      before_.push_back(ranking_.before(row, length));
  }
}

Rows ShapeLosses::rows_of(std::uint64_t rank) const {
  Rows rows(ranking_.levels());
  ranking_.unrank(rank, rows);
  return rows;
}

std::optional<std::uint64_t> ShapeLosses::mirror_of(const Rows& rows) const {
  std::uint64_t rank = 0;
  int height = static_cast<int>(rows.size());
  for (int column = 0; column < rows.front(); ++column) {
    while (rows[static_cast<Level>(height) - 1] <= column) --height;
    if (height > ranking_.cap(static_cast<Level>(column))) return std::nullopt;
    rank += before(static_cast<Level>(column), height);
  }
  return rank;
}

}  // namespace chomp
