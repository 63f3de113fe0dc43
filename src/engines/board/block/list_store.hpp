#pragma once

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "engines/board/block/block_walker.hpp"
#include "engines/board/block/gap_kernels.hpp"
#include "runtime/pages.hpp"

namespace chomp {

/// The gap list of each tile, in memory. Lists never move, so one thread reads while another adds.
class ListStore {
 public:
  static constexpr std::size_t kSlabBytes = std::size_t{2} << 20;

  /// One thread's way to read and add lists.
  class Access {
   public:
    explicit Access(ListStore& store) : store_(store) {}
    [[nodiscard]] GapList list(const TileRef& tile) const { return store_.list(tile.number); }
    void add(std::uint64_t tile, std::span<const std::uint16_t> slots);

   private:
    GapKernels kernels_ = gap_kernels();
    ListStore& store_;
    std::span<std::uint8_t> room_;
  };

  /// The number of P-positions is not known beforehand, so the limit is checked as the lists grow.
  ListStore(std::uint64_t tiles, std::uint64_t limit_bytes);

  [[nodiscard]] GapList list(std::uint64_t tile) const {
    return GapList(starts_.as<const std::uint8_t*>()[tile]);
  }
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 private:
  std::span<std::uint8_t> new_slab();

  Pages starts_;
  std::uint64_t limit_bytes_;
  std::uint64_t bytes_;
  std::mutex mutex_;
  std::vector<Pages> slabs_;
};

}  // namespace chomp
