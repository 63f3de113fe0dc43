#pragma once

#include <cstdint>
#include <vector>

#include "engines/board/three_rows/length_set.hpp"
#include "rules/periods.hpp"

namespace chomp {

/// The third rows whose recurrence has come to repeat itself, so that they need no more solving.
class PeriodicRows {
 public:
  /// Adds the row if its state repeats. Every shorter third row must have ended or be here. As the second row
  /// reaches `second`, the row's earlier P-positions rule out all offsets less than `offset`, and bit i of
  /// `above` rules out `offset + i`.
  bool try_add(int third, int second, int offset, std::uint64_t above);
  /// Rows come in rising order.
  void add(PeriodicRow row);

  /// Adds the first rows of their P-positions with this second row.
  void mark_first_rows(int second, LengthSet& first_rows) const;
  [[nodiscard]] const PeriodicRow* find(int third) const;
  [[nodiscard]] const std::vector<PeriodicRow>& rows() const { return rows_; }

 private:
  /// A row whose period passes 1.
  struct Varying {
    std::size_t row = 0;
    int largest_offset_so_far = 0;  ///< Of this one and those before it.
  };

  std::vector<PeriodicRow> rows_;
  std::vector<Varying> varying_;
  LengthSet steady_offsets_;  // Of the rows with period 1.
  int steady_end_ = 0;
};

}  // namespace chomp
