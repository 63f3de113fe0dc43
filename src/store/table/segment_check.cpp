#include "store/table/segment_check.hpp"

#include <algorithm>
#include <atomic>

#include "runtime/team.hpp"

namespace chomp {
namespace {

constexpr std::uint64_t kCheckWindowBytes = 1 << 20;

/// The sieve writes marks at these slots without a look, so a file must not point it elsewhere.
bool rises_within(const GapList& list, std::uint64_t slots) {
  std::uint64_t least = 0;
  bool rises = true;
  list.for_each([&](std::uint32_t slot) {
    rises = rises && slot >= least;
    least = std::uint64_t{slot} + 1;
    return true;
  });
  return rises && least <= slots;
}

void check_chunk(ChunkWindow& window, std::uint64_t number, std::span<const std::uint64_t> tile_slots) {
  const SegmentHead& head = window.head();
  const ChunkView chunk = window.chunk(number, head.chunks.size());
  std::uint64_t p_positions = 0;
  for (std::uint64_t tile = 0; tile < tile_slots.size(); ++tile) {
    if (!rises_within(chunk.slots(tile), tile_slots[tile]))
      throw chunk_damage(head.segment, number, "a list does not rise within its tile");
    p_positions += chunk.slots(tile).size();
  }
  if (p_positions != head.chunks[number].p_positions)
    throw chunk_damage(head.segment, number, "its count of P-positions is wrong");
}

void check_chunks(const TableLayout& layout, ChunkWindow& window, SegmentCheck& result) {
  std::vector<std::uint64_t> tile_slots;
  std::uint64_t number = 0;
  layout.for_each_tile(layout.segment(result.segment), [&](Level level, int width) {
    tile_slots.push_back(layout.pieces().slots(level, width));
    if (tile_slots.size() < window.head().chunks[number].tiles) return;
    try {
      check_chunk(window, number, tile_slots);
      ++result.sound_chunks;
    } catch (const Damage& damage) {
      result.faults.push_back(damage.fault());
    }
    tile_slots.clear();
    ++number;
  });
}

SegmentCheck check_segment(const TableLayout& layout, const SegmentFiles& files, std::uint64_t segment,
                           const TableIndex* index, ChunkWindow& window) {
  SegmentCheck result{.segment = segment};
  try {
    window.open(files.read_head(layout, segment, index != nullptr ? &index->segments[segment] : nullptr));
    result.summary = window.head().summary;
    check_chunks(layout, window, result);
    if (Bytes more(1); files.read(segment, result.summary.bytes, more, 0) > 0)
      throw Damage(segment_file(segment), "it has bytes after its last chunk");
  } catch (const Damage& damage) {
    result.faults.push_back(damage.fault());
  }
  return result;
}

}  // namespace

std::vector<SegmentCheck> check_segments(const TableLayout& layout, const SegmentFiles& files,
                                         std::span<const std::uint64_t> segments, const TableIndex* index,
                                         const Budget& budget) {
  std::vector<SegmentCheck> results(segments.size());
  if (segments.empty()) return results;
  std::atomic<std::size_t> taken = 0;
  const std::uint64_t most_threads =
      std::min<std::uint64_t>(segments.size(), 1 + (budget.memory_bytes() / (8 * kCheckWindowBytes)));
  const auto threads = static_cast<unsigned>(std::min<std::uint64_t>(budget.threads(), most_threads));
  Team::run(budget, threads, "checking the files", segments.size(), [&](Team& team) {
    ChunkWindow window(files, kCheckWindowBytes);
    for (std::size_t next = taken++; next < segments.size(); next = taken++) {
      team.check();
      results[next] = check_segment(layout, files, segments[next], index, window);
      team.add_progress(1);
    }
  });
  return results;
}

}  // namespace chomp
