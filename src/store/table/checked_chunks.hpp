// Look-ups read only bytes that were copied first and checked afterwards. So whatever happens to the files of
// an open table, a look-up gives the value that its index vouches for, or throws. A mapped file could change
// after its check, and raises a signal where it has been cut short.
#pragma once

#include <atomic>
#include <cstdint>
#include <list>
#include <mutex>
#include <span>
#include <vector>

#include "runtime/pages.hpp"
#include "store/table/table.hpp"

namespace chomp {

/// Copies of some chunks of a table, which must outlive it. It only grows, and any thread may call it.
class CheckedChunks {
 public:
  explicit CheckedChunks(const Table& table) : table_(table), segments_(table.layout().segments()) {}

  /// Null unless it is loaded.
  [[nodiscard]] const ChunkView* find(std::uint64_t segment, std::uint64_t chunk) const {
    const Segment* opened = segments_[segment].load(std::memory_order_acquire);
    if (opened == nullptr) return nullptr;
    const Chunk& held = opened->chunks[chunk];
    return held.is_loaded.load(std::memory_order_acquire) ? &held.view : nullptr;
  }
  /// Both throw Damage.
  const ChunkView& load(std::uint64_t segment, std::uint64_t chunk);
  const SegmentHead& head(std::uint64_t segment) { return open(segment).head; }

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 private:
  struct Chunk {
    std::atomic<bool> is_loaded = false;
    ChunkView view;
  };
  struct Segment {
    SegmentHead head;
    std::vector<Chunk> chunks;
  };

  Segment& open(std::uint64_t segment);
  std::span<std::uint8_t> allocate(std::size_t size);

  const Table& table_;
  std::vector<std::atomic<Segment*>> segments_;
  std::atomic<std::uint64_t> bytes_ = 0;
  std::mutex mutex_;  ///< Held to add to what follows, but not while a file is read.
  std::list<Segment> opened_;
  std::vector<Pages> slabs_;
  std::span<std::uint8_t> rest_of_slab_;
};

}  // namespace chomp
