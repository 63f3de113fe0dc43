// Questions about every position with at most so many cells, whatever its shape. Each throws LimitError,
// before it starts, if the context does not allow it, and InputError for a bound below 1.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "chomp/box.hpp"

namespace chomp {

/// The number of P-positions with 1, 2, ... `cells` cells. A position and its transpose count apart.
std::vector<std::uint64_t> count_by_cells(int cells, const Context& context = {});
Estimate estimate_count_by_cells(int cells, const Context& context = {});

/// The first three members are those of BoxLengths.
struct CellLengths {
  struct Longest {
    int length = 0;
    Position example;  ///< The first in lexicographic order.
  };
  std::vector<BoxLengths::Group> histogram;
  BoxLengths::Group longest;
  std::vector<BoxLengths::Group> short_losses;
  /// Among the positions with exactly 1, 2, ... cells.
  std::vector<Longest> longest_by_cells;
};

CellLengths solve_lengths_by_cells(int cells, const Known& known = {}, const Context& context = {});
Estimate estimate_lengths_by_cells(int cells, const Context& context = {});

/// Calls `visit` in lexicographic order, on the calling thread, until it returns false.
void list_by_cells(int cells, const ListOptions& options,
                   const std::function<bool(const ListedPosition&)>& visit, const Context& context = {});
Estimate estimate_list_by_cells(int cells, const ListOptions& options, const Context& context = {});

}  // namespace chomp
