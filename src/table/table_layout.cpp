#include "table/table_layout.hpp"

namespace chomp {

Grain segment_grain(const TableGrain& grain) {
  constexpr std::uint64_t kAlignment = 64;
  return {.alignment = kAlignment,
          .leaf_positions = grain.leaf_positions,
          .tile_slots = grain.tile_slots,
          .block_slots = grain.segment_slots,
          .first_block_slots = grain.segment_slots};
}

TableLayout::TableLayout(TableHeader header)
    : header_(std::move(header)),
      id_(header_.id()),
      length_bytes_(header_.length_bytes()),
      pieces_(to_rows(header_.subject.shape()), segment_grain(header_.grain)) {}

TableLayout::Segment TableLayout::segment(std::uint64_t number) const {
  Segment segment{.number = number, .piece = pieces_.blocks().piece(number)};
  const auto& [head, width] = segment.piece;
  segment.first_tile = pieces_.tiles().locate(head).piece;
  segment.tiles = pieces_.tiles().pieces(head.size(), width);
  segment.chunks = (segment.tiles + chunk_tiles() - 1) / chunk_tiles();
  segment.slots = pieces_.slots(head.size(), width);
  return segment;
}

TableLayout::Address TableLayout::locate(std::span<const int> rows) const {
  auto [segment, level] = pieces_.blocks().locate(rows);
  std::uint64_t tile = 0;
  for (const Partition& tiles = pieces_.tiles(); level < rows.size() && rows[level] > tiles.width(level);
       ++level)
    tile += tiles.pieces(level, rows[level] - 1);
  return {.segment = segment, .tile = tile, .slot = pieces_.slot(rows, level)};
}

}  // namespace chomp
