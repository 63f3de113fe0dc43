// The bytes of a segment file. docs/reference/formats.md has the details.
//
//   [head: a record with the size, count and checksum of each chunk] [chunk] [chunk] ...
//
//   chunk:  [list] [list] ...   one for each tile
//   list:   [a GapList] [half of each P-position's length: 0, 1 or 2 bytes each]
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "engines/board/block/gap_kernels.hpp"
#include "engines/board/block/loss_list.hpp"
#include "store/table/table_layout.hpp"

namespace chomp {

struct SegmentHead {
  struct Chunk {
    std::uint64_t offset = 0;  ///< In the file.
    std::uint64_t bytes = 0;
    std::uint64_t tiles = 0;
    std::uint64_t p_positions = 0;
    std::uint64_t checksum = 0;
  };
  std::uint64_t segment = 0;
  std::size_t length_bytes = 0;
  std::vector<Chunk> chunks;
  SegmentSummary summary;

  static std::uint64_t bytes(const TableLayout::Segment& segment) {
    return record_bytes(2 + (3 * segment.chunks));
  }
  /// `start` is the file's first bytes, up to the size of its head. Throws Damage unless they are the head
  /// of this segment, and the one `expected` if that is given.
  static SegmentHead decode(const TableLayout& layout, const TableLayout::Segment& segment, ByteView start,
                            const SegmentSummary* expected);
};

/// A view of a chunk whose checksum is right, and whose lists fill it.
class ChunkView {
 public:
  ChunkView() = default;
  /// `bytes` starts with what the file has of the chunk. Throws Damage unless it is all there and sound.
  ChunkView(const SegmentHead& head, std::uint64_t chunk, ByteView bytes);

  /// Both ask the processor to fetch something in the meantime: where the list starts, and then the list.
  void prefetch_start(std::uint64_t tile) const { __builtin_prefetch(&starts_[tile]); }
  void prefetch_list(std::uint64_t tile) const {
    for (std::size_t line = 0; line < 6; ++line)
      __builtin_prefetch(bytes_ + std::min<std::size_t>(starts_[tile] + (64 * line), starts_[tile + 1]));
  }
  [[nodiscard]] GapList slots(std::uint64_t tile) const { return GapList(bytes_ + starts_[tile]); }
  [[nodiscard]] LossList list(std::uint64_t tile, std::size_t length_bytes) const {
    return {.slots = slots(tile),
            .half_lengths = bytes_ + starts_[tile + 1] - (slots(tile).size() * length_bytes),
            .length_bytes = length_bytes};
  }

 private:
  const std::uint8_t* bytes_ = nullptr;
  std::vector<std::uint32_t> starts_;
};

Damage chunk_damage(std::uint64_t segment, std::uint64_t chunk, const std::string& problem);

/// Gathers the lists of one segment after another.
class SegmentEncoder {
 public:
  explicit SegmentEncoder(const TableLayout& layout) : layout_(layout) {}

  void start(const TableLayout::Segment& segment);
  /// Adds the next tile, and returns whether that was the last. `halves` is empty in a table without lengths.
  bool add(std::span<const std::uint16_t> slots, std::span<const std::uint16_t> halves = {});
  [[nodiscard]] std::uint64_t segment() const { return segment_; }
  /// Once the last tile is added.
  [[nodiscard]] SegmentSummary write(const std::filesystem::path& folder) const;

 private:
  const TableLayout& layout_;
  GapKernels kernels_ = gap_kernels();
  std::uint64_t segment_ = 0;
  std::uint64_t tiles_left_ = 0;
  Words head_;
  Bytes buffer_;
  std::size_t size_ = 0;  ///< Of the buffer's bytes, those in use.
  std::size_t chunk_start_ = 0;
  std::uint64_t chunk_tiles_ = 0;
  std::uint64_t chunk_tiles_done_ = 0;
  std::uint64_t chunk_p_positions_ = 0;
  std::uint64_t p_positions_ = 0;
};

}  // namespace chomp
