#include "store/table/header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "engines/board/block/loss_list.hpp"
#include "engines/board/block/outcome_rules.hpp"
#include "engines/board/block/plan.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

// These belong to the format, and so do not follow the sieve's tuning.
constexpr std::uint64_t kLatestVersion = 2;
constexpr std::uint64_t kAlignment = 64;
constexpr std::uint64_t kLeafPositions = 1024;
constexpr std::uint64_t kTileSlots = 65472;
constexpr std::uint64_t kChunkTiles = 256;
constexpr std::uint64_t kSmallestSegment = std::uint64_t{1} << 22;
constexpr std::uint64_t kUsualLargestSegment = std::uint64_t{1} << 31;
/// A build holds a score for each of its slots.
constexpr std::uint64_t kUsualLargestLengthSegment = std::uint64_t{1} << 27;
constexpr std::int64_t kMostThinRows = 4;
constexpr std::int64_t kMostThinCells = 65'000;
constexpr std::uint64_t kLargestSegment = std::uint64_t{1} << 34;
static_assert(kAlignment == kWordBits && kLeafPositions <= kOutcomeLeafPositions &&
              kTileSlots <= kOutcomeTileSlots);

std::vector<Position> own_known_within(const Known& known, const Position& shape) {
  // No table of such a shape is ever built, and a family could have billions of members in it.
  return past_the_sieve(shape) ? std::vector<Position>() : own_known_below(known, shape);
}

}  // namespace

TableSubject TableSubject::of(Box box, const TableOptions& options) {
  const Position shape = Position::rectangle(lying_flat(box));
  if (!options.lengths) return {.box = box};
  return {.box = box,
          .lengths = true,
          .knows_families = options.known.has_families(),
          .known_positions = own_known_within(options.known, shape)};
}

Position TableSubject::shape() const { return Position::rectangle(lying_flat(box)); }

bool TableSubject::has_lengths_under(const Known& known) const {
  return lengths && knows_families == known.has_families() &&
         known_positions == own_known_within(known, shape());
}

std::string TableSubject::name() const {
  std::string text = name_of(box) + (lengths ? ", with lengths" : ", outcomes only");
  if (knows_families) text += ", the families known";
  if (!known_positions.empty()) text += fmt::format(", {} listed positions known", known_positions.size());
  return text;
}

TableGrain TableGrain::standard(const TableSubject& subject) {
  const Position shape = subject.shape();
  TableGrain grain{.leaf_positions = kLeafPositions,
                   .tile_slots = kTileSlots,
                   .chunk_tiles = kChunkTiles,
                   .segment_slots = kUsualLargestSegment};
  if (past_the_sieve(shape)) return grain;
  // A last row that outgrows a leaf would pad each longer one to a word. Only the line sieves can fill such
  // leaves.
  const bool is_thin = shape.rows() >= 2 && shape.rows() <= kMostThinRows &&
                       (!subject.lengths || shape.cells() <= kMostThinCells);
  if (is_thin && std::cmp_greater_equal(shape.cols(), kLeafPositions)) grain.leaf_positions = kTileSlots;
  // A segment is the least that a thread can solve, which wants it small, but each is a file.
  const Rows rows = to_rows(shape);
  const std::uint64_t positions = Ranking(rows).size();
  grain.segment_slots = std::clamp(std::bit_floor(positions / 512), kSmallestSegment,
                                   subject.lengths ? kUsualLargestLengthSegment : kUsualLargestSegment);
  // Under long rows, a part that is just too large splits into hundreds of tiny ones.
  const bool has_small_segments = subject.lengths && positions / 512 >= kUsualLargestLengthSegment;
  const std::uint64_t most_segments = 4096 + (positions >> (has_small_segments ? 24 : 29));
  while (grain.segment_slots < kLargestSegment &&
         Layout(rows, grain.for_sieve()).blocks().size() > most_segments)
    grain.segment_slots *= 2;
  return grain;
}

int TableGrain::version() const { return leaf_positions > kLeafPositions ? 2 : 1; }

Grain TableGrain::for_sieve() const {
  return {.alignment = kAlignment,
          .leaf_positions = leaf_positions,
          .tile_slots = tile_slots,
          .block_slots = segment_slots,
          .first_block_slots = segment_slots};
}

std::size_t TableHeader::length_bytes() const {
  return subject.lengths ? length_bytes_for(subject.box.rows * subject.box.cols) : 0;
}

Bytes TableHeader::encode() const {
  Words words{static_cast<std::uint64_t>(subject.box.rows),
              static_cast<std::uint64_t>(subject.box.cols),
              grain.leaf_positions,
              grain.tile_slots,
              grain.chunk_tiles,
              grain.segment_slots,
              subject.lengths ? 1U : 0U,
              subject.knows_families ? 1U : 0U};
  for (const Position& position : subject.known_positions) {
    words.push_back(position.row_lengths().size());
    words.insert(words.end(), position.row_lengths().begin(), position.row_lengths().end());
  }
  return seal(RecordKind::kHeader, words, static_cast<std::uint64_t>(grain.version()));
}

TableHeader TableHeader::read(const std::filesystem::path& folder) {
  constexpr std::int64_t kLongestSide = 1'000'000;
  constexpr double kMostSegments = 1 << 23;
  const UnsealedRecord record = read_record(RecordKind::kHeader, folder / kHeaderFile, kLatestVersion);
  RecordFields fields(record.words, {.file = kHeaderFile, .problem = "it describes no possible table"});
  TableHeader header;
  auto& [subject, grain] = header;
  subject.box = {.rows = fields.take(1, kLongestSide), .cols = fields.take(1, kLongestSide)};
  const Position shape = subject.shape();
  grain.leaf_positions = fields.take(1, kTileSlots);
  fields.require(std::cmp_equal(record.version, grain.version()));
  grain.tile_slots = fields.take(round_up(grain.leaf_positions, kAlignment), kTileSlots);
  grain.chunk_tiles = fields.take(1, kChunkTiles);
  grain.segment_slots = fields.take(grain.tile_slots, kLargestSegment);
  fields.require(!past_the_sieve(shape) &&
                 count_positions_below(shape) <= kMostSegments * static_cast<double>(grain.segment_slots));
  subject.lengths = fields.take(0, 1) == 1;
  subject.knows_families = fields.take(0, subject.lengths ? 1 : 0) == 1;
  while (!fields.left().empty()) {
    std::vector<std::int64_t> rows(static_cast<std::size_t>(fields.take(1, shape.rows())));
    std::int64_t longest = shape.cols();
    for (std::int64_t& row : rows) longest = row = fields.take(1, longest);
    subject.known_positions.emplace_back(std::move(rows));
  }
  return header;
}

Bytes TableIndex::encode() const {
  Words words{table_id};
  for (const SegmentSummary& segment : segments)
    words.insert(words.end(), {segment.bytes, segment.p_positions, segment.checksum});
  return seal(RecordKind::kIndex, words);
}

TableIndex TableIndex::read(const std::filesystem::path& folder, std::uint64_t table_id,
                            std::uint64_t segments) {
  const Words words = read_record(RecordKind::kIndex, folder / kIndexFile).words;
  if (words.size() != 1 + (3 * segments) || words[0] != table_id)
    throw Damage(kIndexFile, "it belongs to another table");
  TableIndex index{.table_id = table_id};
  index.segments.reserve(segments);
  for (std::size_t at = 1; at < words.size(); at += 3)
    index.segments.push_back({.bytes = words[at], .p_positions = words[at + 1], .checksum = words[at + 2]});
  return index;
}

}  // namespace chomp
