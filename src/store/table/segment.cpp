#include "store/table/segment.hpp"

#include <fmt/format.h>

namespace chomp {

SegmentHead SegmentHead::decode(const TableLayout& layout, const TableLayout::Segment& segment,
                                ByteView start, const SegmentSummary* expected) {
  const std::string file = segment_file(segment.number);
  // Another segment's head has another size, and would pass for a damaged one.
  if (const Words first = to_words(start.first(std::min<std::size_t>(start.size(), 40))); first.size() == 5) {
    if (first[3] == layout.id() && first[4] != segment.number && first[4] < layout.segments())
      throw Damage(file, fmt::format("it holds segment {}", first[4]));
  }
  const UnsealedRecord record = unseal(RecordKind::kSegment, start, file);
  const Words& words = record.words;
  if (start.size() != bytes(segment) || words[0] != layout.id() || words[1] != segment.number)
    throw Damage(file, "it belongs to another table");

  SegmentHead head{.segment = segment.number,
                   .length_bytes = layout.length_bytes(),
                   .summary = {.bytes = start.size(), .checksum = record.checksum}};
  head.chunks.reserve(segment.chunks);
  const std::uint64_t tile_slots = layout.pieces().largest_tile();
  const std::uint64_t most_tile_bytes = GapList::max_bytes(tile_slots) + (tile_slots * layout.length_bytes());
  for (std::uint64_t number = 0; number < segment.chunks; ++number) {
    const Chunk chunk{
        .offset = head.summary.bytes,
        .bytes = words[2 + (3 * number)],
        .tiles = std::min(layout.chunk_tiles(), segment.tiles - (number * layout.chunk_tiles())),
        .p_positions = words[3 + (3 * number)],
        .checksum = words[4 + (3 * number)]};
    if (chunk.bytes < 2 * chunk.tiles || chunk.bytes > chunk.tiles * most_tile_bytes ||
        chunk.p_positions > chunk.bytes)
      throw chunk_damage(segment.number, number, "its size is impossible");
    head.summary.bytes += chunk.bytes;
    head.summary.p_positions += chunk.p_positions;
    head.chunks.push_back(chunk);
  }
  if (expected != nullptr && head.summary != *expected)
    throw Damage(file, "it is not the one that the index lists");
  return head;
}

Damage chunk_damage(std::uint64_t segment, std::uint64_t chunk, const std::string& problem) {
  return Damage({.file = segment_file(segment), .chunk = chunk, .problem = problem});
}

ChunkView::ChunkView(const SegmentHead& head, std::uint64_t chunk, ByteView bytes)
    : bytes_(bytes.data()), starts_(head.chunks[chunk].tiles + 1) {
  const SegmentHead::Chunk& entry = head.chunks[chunk];
  if (bytes.size() < entry.bytes) throw chunk_damage(head.segment, chunk, "it is cut short");
  bytes = bytes.first(entry.bytes);
  if (checksum(bytes) != entry.checksum) throw chunk_damage(head.segment, chunk, "its checksum is wrong");
  if (!gap_kernels().find_lists(bytes, head.length_bytes, starts_))
    throw chunk_damage(head.segment, chunk, "its lists do not fill it");
}

void SegmentEncoder::start(const TableLayout::Segment& segment) {
  segment_ = segment.number;
  tiles_left_ = segment.tiles;
  head_ = {layout_.id(), segment.number};
  size_ = chunk_tiles_ = chunk_tiles_done_ = p_positions_ = 0;
}

bool SegmentEncoder::add(std::span<const std::uint16_t> slots, std::span<const std::uint16_t> halves) {
  if (chunk_tiles_done_ == chunk_tiles_) {
    chunk_tiles_ = std::min(tiles_left_, layout_.chunk_tiles());
    chunk_tiles_done_ = chunk_p_positions_ = 0;
    chunk_start_ = size_;
  }
  const std::size_t needed =
      size_ + GapList::max_bytes(slots.size()) + halves.size_bytes() + GapList::kSlackBytes;
  if (needed > buffer_.size()) buffer_.resize(needed + (needed / 4));
  size_ += kernels_.encode(slots, &buffer_[size_]);
  store_halves(halves, layout_.length_bytes(), &buffer_[size_]);
  size_ += halves.size() * layout_.length_bytes();
  chunk_p_positions_ += slots.size();
  p_positions_ += slots.size();
  if (++chunk_tiles_done_ == chunk_tiles_) {
    const ByteView chunk(&buffer_[chunk_start_], size_ - chunk_start_);
    head_.insert(head_.end(), {chunk.size(), chunk_p_positions_, checksum(chunk)});
  }
  return --tiles_left_ == 0;
}

SegmentSummary SegmentEncoder::write(const std::filesystem::path& folder) const {
  const Bytes head = seal(RecordKind::kSegment, head_);
  // Waiting for the disk here would stall the sieve. What a power cut damages is found and solved again.
  write_file(folder / segment_file(segment_), {head, ByteView(buffer_).first(size_)}, Durability::kLazy);
  return {.bytes = head.size() + size_, .p_positions = p_positions_, .checksum = seal_of(head)};
}

}  // namespace chomp
