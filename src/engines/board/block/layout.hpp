// Cuts the positions below a shape into pieces of three sizes, and gives each position a slot.
//
// A piece is a Box(level, width) under fixed upper rows, as large as its limit allows. So the pieces of each
// size are runs in lexicographic order, and they nest:
//
//   block  [                           ][                   ]   one thread's job
//   tile   [        ][      ][         ][        ][         ]   fits in the first-level cache
//   leaf   [  ][ ][ ][  ][  ][ ][  ][  ][  ][ ][ ][ ][  ][  ]   fits in registers
//
// A slot is a position's rank, once each leaf is padded to a multiple of the alignment.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "rules/ranking.hpp"

namespace chomp {

constexpr std::uint64_t round_up(std::uint64_t value, std::uint64_t step) {
  return (value + step - 1) / step * step;
}

struct Grain {
  std::uint64_t alignment = 1;
  std::uint64_t leaf_positions = 1;
  std::uint64_t tile_slots = 1;
  std::uint64_t block_slots = 1;
  /// For the block with no head. Every other waits for it, so by default it is a single tile.
  std::uint64_t first_block_slots = 0;
  /// For blocks whose head is as large as the shape allows. Smaller ones let threads share the end of a
  /// solve.
  std::uint64_t last_block_slots = ~std::uint64_t{0};
};

/// The positions that have these upper rows, and below them any of Box(head.size(), width).
struct Piece {
  Rows head;
  int width = 0;
};

/// The pieces of one size.
class Partition {
 public:
  struct Place {
    std::uint64_t piece = 0;  ///< Its number, in lexicographic order.
    Level level = 0;          ///< Where its box starts.
  };

  /// The most that a piece may hold: with no head, with a head of full rows, and with any other.
  struct Limits {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::uint64_t other = 0;
  };

  Partition() = default;
  /// The largest pieces whose `sizes` are within the limits.
  Partition(const Ranking& ranking, const BoxTable<std::uint64_t>& sizes, Limits limits);

  /// The widest box at this level that is one piece under some head.
  [[nodiscard]] int width(Level level) const { return cuts(level == 0).widths[level]; }
  /// Only for a partition whose limits are all the same.
  [[nodiscard]] std::uint64_t pieces(Level level, int width) const { return other_.pieces(level, width); }
  [[nodiscard]] std::uint64_t size() const { return size_; }
  /// The piece that holds a position. Rows past the span's end are empty.
  [[nodiscard]] Place locate(std::span<const int> rows) const;
  [[nodiscard]] Piece piece(std::uint64_t number) const;

 private:
  struct Cuts {
    std::vector<int> widths;
    BoxTable<std::uint64_t> pieces;
  };
  [[nodiscard]] const Cuts& cuts(bool head_is_full) const { return head_is_full ? full_ : other_; }

  Rows shape_;
  Cuts other_;
  Cuts full_;
  std::uint64_t size_ = 0;
};

class Layout {
 public:
  Layout(Rows shape, Grain grain);

  [[nodiscard]] const Ranking& ranking() const { return ranking_; }
  [[nodiscard]] const Partition& leaves() const { return leaves_; }
  [[nodiscard]] const Partition& tiles() const { return tiles_; }
  [[nodiscard]] const Partition& blocks() const { return blocks_; }

  /// The size of a box with its padding.
  [[nodiscard]] std::uint64_t slots(Level level, int width) const { return slots_(level, width); }
  [[nodiscard]] std::uint64_t size() const { return slots(0, ranking_.cap(0)); }
  /// No tile has more slots than this.
  [[nodiscard]] std::uint64_t largest_tile() const { return largest_tile_; }
  /// The same for blocks, if they all have one limit.
  [[nodiscard]] std::uint64_t largest_block() const;
  [[nodiscard]] bool is_leaf(Level level, int width) const { return leaves_.pieces(level, width) == 1; }
  /// The slots that a box takes wherever it lies: inside a larger leaf it has no padding.
  [[nodiscard]] std::uint64_t extent(Level level, int width) const {
    return is_leaf(level, width) ? ranking_.count(level, width) : slots(level, width);
  }

  /// The slots of a box at this level that come before those whose first row has this length.
  [[nodiscard]] std::uint64_t before(Level level, int length) const {
    return length > leaves_.width(level) ? slots(level, length - 1) : ranking_.before(level, length);
  }

  /// Calls visit(level, width) for each piece of a box, in order.
  template <typename Visit>
  void for_each_piece(const Partition& partition, Level level, int width, Visit& visit) const {
    width = std::min(width, ranking_.cap(level));
    const int whole = std::min(width, partition.width(level));
    visit(level, whole);
    for (int length = whole + 1; length <= width; ++length)
      for_each_piece(partition, level + 1, length, visit);
  }

  /// The slot of the rows from `top` down, in any box at that level. Rows past the span's end are empty.
  [[nodiscard]] std::uint64_t slot(std::span<const int> rows, Level top = 0) const;
  /// Overwrites the rows from `top` down with the position in that slot.
  void unslot(std::uint64_t slot, Rows& rows, Level top = 0) const;

 private:
  Ranking ranking_;
  BoxTable<std::uint64_t> slots_;
  std::uint64_t largest_tile_;
  Partition leaves_;
  Partition tiles_;
  Partition blocks_;
};

}  // namespace chomp
