#include "table/reader.hpp"

#include <algorithm>
#include <functional>

#include "board/winning_bites.hpp"

namespace chomp {
namespace {

// Past either, all is closed and opened again as needed. Linux allows a process 65,530 mappings.
constexpr std::uint64_t kMostMappings = 32'000;
constexpr std::uint64_t kMostHeldBytes = 256'000'000;

}  // namespace

TableReader::TableReader(std::shared_ptr<const Table> table, unsigned readers)
    : table_(std::move(table)), readers_(readers), open_(table_->layout().segments()) {}

TableReader::Open& TableReader::open(std::uint64_t segment) {
  if (open_segments_ * readers_ >= kMostMappings || held_bytes_ * readers_ >= kMostHeldBytes) {
    for (auto& held : open_) held.reset();
    open_segments_ = held_bytes_ = 0;
  }
  if (open_[segment]) return *open_[segment];
  const SegmentFiles& files = table_->files();
  auto opened = std::make_unique<Open>();
  opened->head = files.read_head(table_->layout(), segment, &table_->index().segments[segment]);
  opened->views.resize(opened->head.chunks.size());
  if (files.is_local(segment)) {
    const File file = files.open(segment);
    opened->mapping = file.map();
    opened->mapped_bytes = file.size();
  }
  ++open_segments_;
  held_bytes_ += opened->views.size() * (sizeof(ChunkView) + sizeof(SegmentHead::Chunk));
  return *(open_[segment] = std::move(opened));
}

const ChunkView& TableReader::load(std::uint64_t segment, std::uint64_t chunk) {
  Open& opened = open(segment);
  const SegmentHead::Chunk& entry = opened.head.chunks[chunk];
  held_bytes_ += entry.tiles * sizeof(std::uint32_t);
  ByteView bytes;
  if (table_->files().is_local(segment)) {
    bytes = ByteView(opened.mapping.get(), opened.mapped_bytes)
                .subspan(std::min(entry.offset, opened.mapped_bytes));
  } else {
    Bytes& fetched = opened.fetched.emplace_back(entry.bytes);
    held_bytes_ += entry.bytes;
    bytes = ByteView(fetched).first(table_->files().read(segment, entry.offset, fetched, 0));
  }
  return opened.views[chunk] = ChunkView(opened.head, chunk, bytes);
}

std::optional<int> TableReader::loss(std::span<const int> rows) {
  const TableLayout::Address address = table_->layout().locate(rows);
  const StoredList stored = list(address.segment, address.tile);
  const auto index = stored.slots.find(address.slot);
  if (!index) return std::nullopt;
  return stored.length_bytes > 0 ? stored.length(*index) : 0;
}

int TableReader::length(const Rows& rows) {
  if (const auto own = loss(rows)) return *own;
  std::optional<int> fastest;
  std::optional<int> last;
  for_each_winning_bite(
      rows, [&](const Rows& left) { return (last = loss(left)).has_value(); },
      [&](Level /*row*/, int /*length*/) { fastest = std::min(fastest.value_or(*last), *last); });
  if (!fastest) {
    throw Damage(segment_file(table_->layout().locate(rows).segment),
                 "it lacks a P-position; see 'chomp table verify --logic'");
  }
  return *fastest + 1;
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
  for (const SegmentHead::Chunk& chunk : open(segment).head.chunks) {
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
