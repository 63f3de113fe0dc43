#include "store/table/reader.hpp"

#include <algorithm>
#include <functional>

namespace chomp {

// A third, since an idle reader may still hold the copies that the others have left behind.
TableReader::TableReader(std::shared_ptr<const Table> table, const Budget& budget)
    : TableReader(std::move(table), std::max<std::uint64_t>(budget.memory_bytes() / 3, 4'000'000)) {}

const ChunkView& TableReader::load(std::uint64_t segment, std::uint64_t chunk) {
  is_full_ = chunks_->bytes() >= most_bytes_;
  return chunks_->load(segment, chunk);
}

TableReader::LookUp TableReader::prepare(Address address) {
  const auto chunk_tiles = static_cast<std::uint32_t>(table_->layout().chunk_tiles());
  const std::uint32_t number = address.tile / chunk_tiles;
  const ChunkView* loaded = chunks_->find(address.block, number);
  return {.address = address,
          .chunk = loaded != nullptr ? loaded : &load(address.block, number),
          .tile = address.tile % chunk_tiles};
}

std::optional<int> TableReader::finish(const LookUp& look_up) const {
  const int index = kernels_.find_slot(look_up.chunk->slots(look_up.tile),
                                       static_cast<std::uint16_t>(look_up.address.slot));
  if (index < 0) return std::nullopt;
  return look_up.chunk->list(look_up.tile, table_->layout().length_bytes())
      .length(static_cast<std::size_t>(index));
}

LossList TableReader::list(std::uint64_t segment, std::uint64_t tile) {
  make_room();
  const LookUp look_up =
      prepare({.block = static_cast<std::uint32_t>(segment), .tile = static_cast<std::uint32_t>(tile)});
  return look_up.chunk->list(look_up.tile, table_->layout().length_bytes());
}

std::optional<int> TableReader::loss(std::span<const int> rows) {
  make_room();
  return finish(prepare(table_->layout().addresses().locate(rows)));
}

// Each look-up misses the caches twice, so a batch of them waits together.
void TableReader::finish_batch() {
  for (const LookUp& look_up : batch_) look_up.chunk->prefetch_list(look_up.tile);
  for (const LookUp& look_up : batch_) {
    if (const auto left = finish(look_up))
      wins_.push_back({.row = look_up.row, .length = look_up.length, .loss = *left});
  }
  batch_.clear();
  make_room();
}

const std::vector<TableReader::Win>& TableReader::wins(std::span<const int> rows) {
  constexpr std::size_t kBatch = 32;
  const Addresses& addresses = table_->layout().addresses();
  const Address whole = addresses.locate(rows);
  batch_.clear();
  wins_.clear();
  make_room();
  Level bottom = rows.size();
  for (int length = 0; length < rows.front(); ++length) {
    while (rows[bottom - 1] <= length) --bottom;
    // No P-position is a bite from another, so winning bites step up and to the right.
    const Level limit = wins_.empty() ? bottom : wins_.back().row;
    Address left = whole;
    for (Level row = bottom; limit > 0 && row-- > (length == 0 ? 1 : 0);) {
      left.take_away(addresses.term(row, rows[row]));
      left.add(addresses.term(row, length));
      if (row >= limit) continue;
      LookUp& look_up = batch_.emplace_back(prepare(left));
      look_up.row = row;
      look_up.length = length;
      look_up.chunk->prefetch_start(look_up.tile);
    }
    if (batch_.size() >= kBatch) finish_batch();
  }
  finish_batch();
  if (wins_.empty()) throw Damage(segment_file(whole.block), "an N-position in it has no winning bite");
  return wins_;
}

void TableReader::place(std::uint32_t slot, Level level, Rows& rows) const {
  const Layout& pieces = table_->layout().pieces();
  const int width =
      std::min(pieces.tiles().width(level), level > 0 ? rows[level - 1] : pieces.ranking().cap(0));
  if (slot < pieces.slots(level, width)) {
    pieces.unslot(slot, rows, level);
    if (rows.front() > 0 && std::ranges::is_sorted(rows, std::greater{}) && pieces.slot(rows, level) == slot)
      return;
  }
  const std::uint64_t segment = pieces.blocks().locate(std::span(rows).first(level)).piece;
  throw Damage(segment_file(segment), "it lists a slot that is no position");
}

Rows TableReader::p_position(std::uint64_t number) {
  const TableLayout& layout = table_->layout();
  std::uint64_t segment = 0;
  for (const auto& summaries = table_->index().segments; number >= summaries.at(segment).p_positions;
       ++segment)
    number -= summaries[segment].p_positions;
  std::uint64_t tile = 0;
  std::uint64_t end = 0;
  make_room();
  for (const SegmentHead::Chunk& chunk : chunks_->head(segment).chunks) {
    end = tile + chunk.tiles;
    if (number < chunk.p_positions) break;
    number -= chunk.p_positions;
    tile = end;
  }
  for (; tile < end && number >= list(segment, tile).slots.size(); ++tile)
    number -= list(segment, tile).slots.size();
  if (tile == end) throw Damage(segment_file(segment), "its count of P-positions is wrong");

  Rows rows = layout.pieces().tiles().piece(layout.segment(segment).first_tile + tile).head;
  const Level level = rows.size();
  rows.resize(layout.pieces().ranking().levels());
  list(segment, tile).slots.for_each([&](std::uint32_t slot) {
    if (number == 0) place(slot, level, rows);
    return number-- > 0;
  });
  return rows;
}

}  // namespace chomp
