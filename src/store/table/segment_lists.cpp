#include "store/table/segment_lists.hpp"

#include <algorithm>

namespace chomp {

void SourceWindows::move_to(const TileRef& tile, Cursor& cursor) const {
  if (tile.number - cursor.segment.first_tile >= cursor.segment.tiles) {
    const std::uint64_t number = layout_.segment_of(tile.number);
    cursor.window.open(files_.read_head(layout_, number, &index_.segments[number]));
    cursor.segment = layout_.segment(number);
  }
  const std::uint64_t first = cursor.segment.first_tile;
  const std::uint64_t chunk_tiles = layout_.chunk_tiles();
  const std::uint64_t chunk = (tile.number - first) / chunk_tiles;
  cursor.chunk = cursor.window.chunk(chunk, round_up(tile.run_end - first, chunk_tiles) / chunk_tiles);
  cursor.first_tile = first + (chunk * chunk_tiles);
  cursor.tiles = cursor.window.head().chunks[chunk].tiles;
}

BlockLosses& LoadedSegment::load(const TableLayout& layout, const SegmentFiles& files,
                                 const TableIndex& index, std::uint64_t segment) {
  const SegmentHead head = files.read_head(layout, segment, &index.segments[segment]);
  const std::uint64_t size = head.summary.bytes;
  // A fresh buffer, since growing the old one would double it.
  if (size + GapList::kSlackBytes > bytes_.size()) bytes_ = Bytes(size + (size / 8) + GapList::kSlackBytes);
  const ByteView file(bytes_.data(), files.read(segment, 0, std::span(bytes_).first(size), 0));
  losses_.tiles.clear();
  losses_.halves.clear();
  for (std::uint64_t chunk = 0; chunk < head.chunks.size(); ++chunk) {
    const ChunkView view(head, chunk,
                         file.subspan(std::min<std::size_t>(head.chunks[chunk].offset, file.size())));
    for (std::uint64_t tile = 0; tile < head.chunks[chunk].tiles; ++tile) {
      const LossList list = view.list(tile, head.length_bytes);
      losses_.tiles.push_back(list.slots);
      if (head.length_bytes == 0) continue;
      losses_.halves.resize(losses_.halves.size() + list.slots.size());
      load_halves(list.half_lengths, head.length_bytes, std::span(losses_.halves).last(list.slots.size()));
    }
  }
  return losses_;
}

}  // namespace chomp
