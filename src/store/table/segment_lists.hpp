// The lists of segment files, as the block sieve reads them. Each is followed by a GapList's slack.
#pragma once

#include <cstdint>
#include <vector>

#include "engines/board/block/block_scorer.hpp"
#include "store/table/segment_files.hpp"

namespace chomp {

/// One thread's window on each source of its block. Every member may throw Damage.
class SourceWindows {
 public:
  SourceWindows(const TableLayout& layout, const SegmentFiles& files, const TableIndex& index,
                std::uint64_t window_bytes)
      : layout_(layout), files_(files), index_(index), window_bytes_(window_bytes) {}

  /// Both are valid until the next call for the same source.
  GapList slots(const TileRef& tile) {
    const Cursor& cursor = cursor_at(tile);
    return cursor.chunk.slots(tile.number - cursor.first_tile);
  }
  LossList list(const TileRef& tile) {
    const Cursor& cursor = cursor_at(tile);
    return cursor.chunk.list(tile.number - cursor.first_tile, layout_.length_bytes());
  }

 private:
  struct Cursor {
    TableLayout::Segment segment;
    std::uint64_t first_tile = 0;  ///< Of the chunk.
    std::uint64_t tiles = 0;
    ChunkView chunk;
    ChunkWindow window;
  };

  const Cursor& cursor_at(const TileRef& tile) {
    while (cursors_.size() <= tile.source) cursors_.push_back({.window = ChunkWindow(files_, window_bytes_)});
    Cursor& cursor = cursors_[tile.source];
    if (tile.number - cursor.first_tile >= cursor.tiles) move_to(tile, cursor);
    return cursor;
  }
  void move_to(const TileRef& tile, Cursor& cursor) const;

  const TableLayout& layout_;
  const SegmentFiles& files_;
  const TableIndex& index_;
  std::uint64_t window_bytes_;
  std::vector<Cursor> cursors_;
};

/// A whole segment, in a buffer of its own.
class LoadedSegment {
 public:
  /// In place of the last. It has halves if the table has lengths. Throws Damage.
  BlockLosses& load(const TableLayout& layout, const SegmentFiles& files, const TableIndex& index,
                    std::uint64_t segment);

 private:
  Bytes bytes_;
  BlockLosses losses_;
};

}  // namespace chomp
