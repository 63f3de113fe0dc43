#include "engines/board/block/list_store.hpp"

#include "runtime/quantities.hpp"

namespace chomp {

ListStore::ListStore(std::uint64_t tiles, std::uint64_t limit_bytes)
    : starts_(tiles * sizeof(const std::uint8_t*)),
      limit_bytes_(limit_bytes),
      bytes_(tiles * sizeof(const std::uint8_t*)) {}

std::span<std::uint8_t> ListStore::new_slab() {
  const std::scoped_lock lock(mutex_);
  require_within("P-positions, which are more than was estimated,", bytes_ + kSlabBytes, limit_bytes_);
  bytes_ += kSlabBytes;
  return {slabs_.emplace_back(kSlabBytes).as<std::uint8_t>(), kSlabBytes};
}

void ListStore::Access::add(std::uint64_t tile, std::span<const std::uint16_t> slots) {
  if (room_.size() < GapList::max_bytes(slots.size()) + GapList::kSlackBytes) room_ = store_.new_slab();
  store_.starts_.as<const std::uint8_t*>()[tile] = room_.data();
  room_ = room_.subspan(kernels_.encode(slots, room_.data()));
}

}  // namespace chomp
