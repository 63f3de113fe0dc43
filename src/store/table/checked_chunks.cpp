#include "store/table/checked_chunks.hpp"

#include <utility>

namespace chomp {

CheckedChunks::Segment& CheckedChunks::open(std::uint64_t segment) {
  if (Segment* opened = segments_[segment]) return *opened;
  SegmentHead head = table_.files().read_head(table_.layout(), segment, &table_.index().segments[segment]);
  std::vector<Chunk> chunks(head.chunks.size());
  const std::scoped_lock lock(mutex_);
  if (segments_[segment] == nullptr) {
    bytes_ += chunks.size() * (sizeof(Chunk) + sizeof(SegmentHead::Chunk));
    opened_.push_back({.head = std::move(head), .chunks = std::move(chunks)});
    segments_[segment] = &opened_.back();
  }
  return *segments_[segment];
}

// Huge pages are much quicker to get than the heap's small ones, and to search at random.
std::span<std::uint8_t> CheckedChunks::allocate(std::size_t size) {
  const std::scoped_lock lock(mutex_);
  if (size > rest_of_slab_.size()) {
    const auto slab = static_cast<std::size_t>(round_up(size, Pages::kHugePage));
    bytes_ += rest_of_slab_.size();
    rest_of_slab_ = {slabs_.emplace_back(slab).as<std::uint8_t>(), slab};
  }
  bytes_ += size;
  return std::exchange(rest_of_slab_, rest_of_slab_.subspan(size)).first(size);
}

const ChunkView& CheckedChunks::load(std::uint64_t segment, std::uint64_t chunk) {
  Segment& opened = open(segment);
  const SegmentHead::Chunk& entry = opened.head.chunks[chunk];
  const std::span copy = allocate(static_cast<std::size_t>(entry.bytes));
  ChunkView view(opened.head, chunk, copy.first(table_.files().read(segment, entry.offset, copy, 0)));
  Chunk& held = opened.chunks[chunk];
  const std::scoped_lock lock(mutex_);
  // Another thread may have been quicker.
  if (!held.is_loaded) {
    bytes_ += entry.tiles * sizeof(std::uint32_t);
    held.view = std::move(view);
    held.is_loaded = true;
  }
  return held.view;
}

}  // namespace chomp
