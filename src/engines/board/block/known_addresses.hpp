#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/board/block/addresses.hpp"
#include "engines/board/block/block_scorer.hpp"

namespace chomp {

/// Where the positions lie that count as lost in 0: the poison, and those that are known.
class KnownAddresses {
 public:
  KnownAddresses(const Addresses& addresses, std::span<const Rows> known);

  /// Sets the halves of those in this block to kKnownHalf.
  void mark(std::uint64_t block, BlockLosses& losses) const;

 private:
  std::vector<Address> addresses_;  ///< By block and tile.
};

}  // namespace chomp
