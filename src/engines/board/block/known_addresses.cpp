#include "engines/board/block/known_addresses.hpp"

#include <algorithm>
#include <utility>

#include "engines/board/block/gap_kernels.hpp"

namespace chomp {

KnownAddresses::KnownAddresses(const Addresses& addresses, std::span<const Rows> known)
    : addresses_{addresses.locate(Rows{1})} {
  for (const Rows& rows : known) addresses_.push_back(addresses.locate(rows));
  std::ranges::sort(addresses_, {},
                    [](const Address& address) { return std::pair(address.block, address.tile); });
}

void KnownAddresses::mark(std::uint64_t block, BlockLosses& losses) const {
  const GapKernels kernels = gap_kernels();
  std::size_t tile = 0;
  std::size_t passed = 0;
  for (const Address& address : std::ranges::equal_range(addresses_, block, {}, &Address::block)) {
    for (; tile < address.tile; ++tile) passed += losses.tiles[tile].size();
    if (const int index = kernels.find_slot(losses.tiles[tile], static_cast<std::uint16_t>(address.slot));
        index >= 0)
      losses.halves[passed + static_cast<std::size_t>(index)] = kKnownHalf;
  }
}

}  // namespace chomp
