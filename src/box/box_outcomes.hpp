// Outcomes in a box, from a solve of as little of it as symmetry allows.
//
// A tall box is solved lying flat. A square of side n is solved as n-1 rows of n: what has n rows and fewer
// columns is the transpose of something there, and what has n of both is won at (2,2), or is the bare L.
#pragma once

#include <cstdint>
#include <span>

#include "board/geometry.hpp"
#include "board/ranking.hpp"

namespace chomp {

/// The flat box that has to be sieved.
inline Box sieved_box(Box box) {
  if (box.rows == box.cols && box.rows > 1) return {.rows = box.rows - 1, .cols = box.cols};
  return lying_flat(box);
}

/// Answers for a flat box, given a Table of its sieved_box() with is_p(rows) and count_p(width).
template <typename Table>
class FlatBoxOutcomes {
 public:
  FlatBoxOutcomes(Box box, const Table& table)
      : table_(table), sieved_(sieved_box(box)), is_square_(sieved_ != box) {}

  [[nodiscard]] bool is_p(std::span<const int> rows) const {
    const auto sieved_rows = static_cast<std::size_t>(sieved_.rows);
    if (rows.size() <= sieved_rows || rows[sieved_rows] == 0)
      return table_.is_p(rows.first(std::min(rows.size(), sieved_rows)));
    if (rows.front() == sieved_.cols) return rows[1] == 1;
    return table_.is_p(to_rows(to_position(rows).transposed()));
  }

  [[nodiscard]] std::uint64_t p_positions() const {
    const auto cols = static_cast<int>(sieved_.cols);
    const std::uint64_t sieved = table_.count_p(cols);
    return is_square_ ? sieved + (sieved - table_.count_p(cols - 1)) + 1 : sieved;
  }

 private:
  const Table& table_;
  Box sieved_;
  bool is_square_;
};

}  // namespace chomp
