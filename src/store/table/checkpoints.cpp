#include "store/table/checkpoints.hpp"

#include <algorithm>
#include <optional>

#include "rules/score.hpp"
#include "store/table/folder.hpp"
#include "store/table/segment.hpp"
#include "store/work.hpp"

namespace chomp {
namespace {

constexpr std::size_t kCheckpointWords = 5;

struct Checkpoint {
  std::filesystem::path path;
  std::uint64_t all_bytes = 0;  ///< Of the scores of the whole box, which tells the size of one.
  std::uint64_t start = 0;      ///< In bytes of those.
  std::uint64_t end = 0;
};

/// Its checksum comes last in its record, and its body may be too large to hold.
std::optional<Checkpoint> sound_checkpoint(const std::filesystem::path& path, std::uint64_t table_id) {
  const auto saved = WorkFile::open(RecordKind::kScores, path, table_id);
  if (!saved || saved->words.size() != kCheckpointWords) return std::nullopt;
  const Words& words = saved->words;
  if (words[3] - words[2] != saved->body_bytes() || words[4] != checksum(saved->file, saved->body_start()))
    return std::nullopt;
  return Checkpoint{.path = path, .all_bytes = words[1], .start = words[2], .end = words[3]};
}

/// The scores of a run of ranks, or none unless the checkpoints, in order of their starts, cover it.
template <typename Score>
std::vector<Score> saved_scores(std::span<const Checkpoint> checkpoints, const Ranking& ranking,
                                std::uint64_t rank, std::uint64_t count) {
  std::vector<Score> scores;
  const std::uint64_t end = (rank + count) * sizeof(Score);
  std::uint64_t next = rank * sizeof(Score);
  for (const Checkpoint& saved : checkpoints) {
    if (saved.all_bytes != ranking.size() * sizeof(Score) || next < saved.start || next >= saved.end)
      continue;
    scores.resize(count);
    const std::span left =
        std::span(reinterpret_cast<std::uint8_t*>(scores.data()), count * sizeof(Score)).last(end - next);
    if (const auto file = File::open(saved.path))
      next += file->read(record_bytes(kCheckpointWords) + next - saved.start, left);
    if (next == end) return scores;
  }
  return {};
}

template <typename Score>
bool encode_if_saved(const TableLayout& layout, const TableLayout::Segment& segment,
                     std::span<const Checkpoint> checkpoints, SegmentEncoder& encoder) {
  const Layout& pieces = layout.pieces();
  const auto& [head, segment_width] = segment.piece;
  const std::vector<Score> scores =
      saved_scores<Score>(checkpoints, pieces.ranking(), pieces.ranking().rank(head),
                          pieces.ranking().count(head.size(), segment_width));
  if (scores.empty()) return false;
  const Score* next = scores.data();
  std::vector<std::uint16_t> slots;
  std::vector<std::uint16_t> halves;
  std::uint64_t leaf_slot = 0;
  const auto add_leaf = [&](Level level, int width) {
    for (std::uint64_t index = 0; index < pieces.extent(level, width); ++index, ++next) {
      if (*next < kFirstLoss<Score>) continue;
      slots.push_back(static_cast<std::uint16_t>(leaf_slot + index));
      halves.push_back(static_cast<std::uint16_t>(length_of(*next) / 2));
    }
    leaf_slot += pieces.slots(level, width);
  };
  encoder.start(segment);
  layout.for_each_tile(segment, [&](Level level, int width) {
    slots.clear();
    halves.clear();
    leaf_slot = 0;
    pieces.for_each_piece(pieces.leaves(), level, width, add_leaf);
    encoder.add(slots, halves);
  });
  return true;
}

}  // namespace

void convert_checkpoints(const TableLayout& layout, const std::filesystem::path& folder,
                         const Budget& budget) {
  const Listing listing = Listing::of(folder);
  std::vector<Checkpoint> checkpoints;
  for (const std::string& name : listing.checkpoints) {
    budget.check();
    if (const auto saved = sound_checkpoint(folder / name, layout.id())) checkpoints.push_back(*saved);
  }
  std::ranges::sort(checkpoints, {}, &Checkpoint::start);
  SegmentEncoder encoder(layout);
  for (std::uint64_t number = 0; !checkpoints.empty() && number < layout.segments(); ++number) {
    budget.check();
    if (std::ranges::binary_search(listing.segments, number)) continue;
    const TableLayout::Segment segment = layout.segment(number);
    if (encode_if_saved<std::uint8_t>(layout, segment, checkpoints, encoder) ||
        encode_if_saved<std::uint16_t>(layout, segment, checkpoints, encoder))
      std::ignore = encoder.write(folder);
  }
  // A power cut must find the work in one form or the other.
  if (!listing.checkpoints.empty()) sync_disk_of(folder);
  for (const std::string& name : listing.checkpoints) std::filesystem::remove(folder / name);
}

}  // namespace chomp
