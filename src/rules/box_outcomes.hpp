// Outcomes in a box, from a solve of as little of it as symmetry allows.
//
// A tall box is solved lying flat. A square of side n is solved as n-1 rows of n: what has n rows and fewer
// columns is the transpose of something there, and what has n of both is won at (2,2), or is the bare L.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "rules/geometry.hpp"
#include "rules/ranking.hpp"

namespace chomp {

/// The flat box that has to be sieved.
inline Box sieved_box(Box box) {
  if (box.rows == box.cols && box.rows > 1) return {.rows = box.rows - 1, .cols = box.cols};
  return lying_flat(box);
}

/// Answers for a flat box, given the answers for its sieved_box().
class FlatBoxOutcomes {
 public:
  using IsP = std::function<bool(std::span<const int>)>;

  FlatBoxOutcomes(Box box, IsP sieved_is_p)
      : box_(box), sieved_(sieved_box(box)), sieved_is_p_(std::move(sieved_is_p)) {}

  [[nodiscard]] bool is_p(std::span<const int> rows) const {
    const auto sieved_rows = static_cast<std::size_t>(sieved_.rows);
    if (rows.size() <= sieved_rows || rows[sieved_rows] == 0)
      return sieved_is_p_(rows.first(std::min(rows.size(), sieved_rows)));
    if (rows.front() == sieved_.cols) return rows[1] == 1;
    return sieved_is_p_(to_rows(to_position(rows).transposed()));
  }

  /// count_p(width) counts those of the sieved box whose first row is at most that long.
  [[nodiscard]] std::uint64_t p_positions(const std::function<std::uint64_t(int)>& count_p) const {
    const auto cols = static_cast<int>(sieved_.cols);
    const std::uint64_t sieved = count_p(cols);
    return sieved_ == box_ ? sieved : sieved + (sieved - count_p(cols - 1)) + 1;
  }

 private:
  Box box_;
  Box sieved_;
  IsP sieved_is_p_;
};

}  // namespace chomp
