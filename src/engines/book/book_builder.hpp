// A *book* for a P-position is a set of P-positions, its *members*. It holds that position, and every bite
// from a member has a reply that leaves a member, the transpose of one, or a known position.
//
// Where a bite has one reply alone, what that leaves is *forced*: every book has it. The builder takes all
// that is forced first. Each other bite waits until its smallest reply is the largest that any bite waits
// for. If no member answers it by then, no later one can, and that reply is taken. So no member can be left
// out.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "engines/book/shape_losses.hpp"
#include "runtime/budget.hpp"

namespace chomp {

struct BookMembers {
  /// In rising order. Of a transposed pair that both lie below the shape, it has the smaller rank.
  std::vector<std::uint64_t> ranks;
  /// No book with the same start has fewer.
  std::uint64_t lower_bound = 0;
};

struct BookStart {
  /// Below the shape, each way round that fits. The poison alone is always known.
  std::vector<Rows> known;
  /// The first members, such as the shape itself. None is known.
  std::vector<std::uint64_t> members;
  /// Whether each losing bite from the shape needs a reply, though the shape is no member.
  bool answers_shape = false;
  std::uint64_t most_members = std::numeric_limits<std::uint64_t>::max();
};

/// Of the P-positions' bits and the builder together, for a long game.
Estimate estimate_book(const Position& shape);

/// Nothing if it would have too many members. Throws LimitError if it outgrows the budget.
std::optional<BookMembers> build_book(const ShapeLosses& losses, const BookStart& start,
                                      const Budget& budget);

}  // namespace chomp
