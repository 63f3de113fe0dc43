// Questions about every position that fits in a box. Each throws LimitError, before it starts, if the
// context does not allow it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "chomp/context.hpp"
#include "chomp/known.hpp"
#include "chomp/position.hpp"

namespace chomp {

struct BoxOpenings {
  struct Board {
    Box box;
    std::vector<Bite> openings;  ///< In order of row and then column.
  };
  std::uint64_t positions = 0;  ///< The empty board is none.
  std::uint64_t p_positions = 0;
  std::vector<Board> boards;  ///< Every rectangle in the box, by rows and then columns.
};

BoxOpenings solve_openings(Box box, const Context& context = {});
Estimate estimate_openings(Box box, const Context& context = {});

struct BoxLengths {
  struct Group {
    int length = 0;
    std::uint64_t positions = 0;
    std::vector<Position> examples;  ///< In lexicographic order.
  };
  struct Board {
    Box box;
    int length = 0;
  };
  /// By rising length, with no examples.
  std::vector<Group> histogram;
  /// With up to 20 examples.
  Group longest;
  /// The positions lost in 2, 4, 6 and 8, up to transposition. All are examples.
  std::vector<Group> short_losses;
  /// Every rectangle in the box, by rows and then columns.
  std::vector<Board> boards;
  /// For each longer side, the rectangle with the longest game; of equals, the smallest.
  std::vector<Board> best_boards;
};

BoxLengths solve_lengths(Box box, const Known& known = {}, const Context& context = {});
Estimate estimate_lengths(Box box, const Context& context = {});

struct ListOptions {
  Known known;
  /// Leaves out lengths, and so reaches further. It cannot be combined with a filter on length.
  bool outcome_only = false;
  std::optional<Outcome> outcome;
  std::optional<int> min_length;
  std::optional<int> max_length;
  std::vector<int> skip_lengths;
  /// Of a position and its transpose, keeps the lexicographically larger one that fits.
  bool up_to_transpose = false;
};

struct ListedPosition {
  std::span<const int> row_lengths;  ///< Valid during the call only.
  Outcome outcome = Outcome::kN;
  std::optional<int> length;
};

/// Calls `visit` in lexicographic order, on the calling thread, until it returns false.
void list_positions(Box box, const ListOptions& options,
                    const std::function<bool(const ListedPosition&)>& visit, const Context& context = {});
Estimate estimate_list(Box box, const ListOptions& options, const Context& context = {});

}  // namespace chomp
