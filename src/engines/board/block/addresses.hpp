// Finds a position in a layout. An address is a sum with one term for each row, so a bite changes it by the
// terms of the rows that it cuts.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/board/block/layout.hpp"

namespace chomp {

struct Address {
  std::uint32_t block = 0;
  std::uint32_t tile = 0;        ///< Counted within the block.
  std::uint32_t slot = 0;        ///< Counted within the tile.
  std::uint32_t block_slot = 0;  ///< Counted within the block, if that has under 2^32.

  void add(const Address& term) {
    block += term.block;
    tile += term.tile;
    slot += term.slot;
    block_slot += term.block_slot;
  }
  void take_away(const Address& term) {
    block -= term.block;
    tile -= term.tile;
    slot -= term.slot;
    block_slot -= term.block_slot;
  }
};

/// For a layout whose blocks all have one limit.
class Addresses {
 public:
  explicit Addresses(const Layout& layout);

  /// The rows must lie below the shape. Rows past the span's end are empty.
  [[nodiscard]] Address locate(std::span<const int> rows) const {
    Address address;
    for (Level level = 0; level < rows.size(); ++level) address.add(term(level, rows[level]));
    return address;
  }
  [[nodiscard]] const Address& term(Level level, int length) const {
    return terms_[level][static_cast<std::size_t>(length)];
  }

  /// Calls visit(row, length, address) for each bite, with the address of what it leaves.
  template <typename Visit>
  void for_each_bite(std::span<const int> rows, const Visit& visit) const {
    const Address whole = locate(rows);
    Level bottom = rows.size();
    for (int length = 0; length < rows.front(); ++length) {
      while (rows[bottom - 1] <= length) --bottom;
      Address left = whole;
      for (Level row = bottom; row-- > (length == 0 ? 1 : 0);) {
        left.take_away(term(row, rows[row]));
        left.add(term(row, length));
        visit(row, length, left);
      }
    }
  }

 private:
  std::vector<std::vector<Address>> terms_;
};

}  // namespace chomp
