#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "rules/ranking.hpp"

namespace chomp {

/// A sieve that gives the P-positions of a thin box in lexicographic order, one first row at a time.
class RowStream {
 public:
  /// Gets a P-position, padded with zeros, and its length, which is 0 in a stream of outcomes.
  using Visit = std::function<void(const Rows& rows, int length)>;
  virtual ~RowStream() = default;

  /// All shorter first rows must be done, from 1 on.
  virtual void solve_first_row(int first) = 0;
  /// All that it remembers once that row is done. A new stream that is given these bytes goes on from there.
  virtual std::span<std::uint8_t> state_after(int first) = 0;
};

}  // namespace chomp
