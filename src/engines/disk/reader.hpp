#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engines/disk/table.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// What this many look-ups cost, once the table's files are in the system's cache.
inline Estimate estimate_look_ups(double count) {
  constexpr double kSecondsEach = 5e-8;
  return {.method = "table", .positions = count, .seconds = count * kSecondsEach};
}

/// The memory for a reader: the caller's limit, or 0 for the reader's own default.
inline std::uint64_t reader_bytes(const Budget& budget) {
  return budget.has_memory_limit() ? std::max<std::uint64_t>(budget.memory_bytes(), 1) : 0;
}

/// One thread's way to look positions up. It maps a segment when it first needs it, and checks each chunk
/// before it first answers from it. Every member may throw Damage.
class TableReader {
 public:
  /// `readers` is how many work at once. They share the memory and the system's
  /// limit on mappings.
  explicit TableReader(std::shared_ptr<const Table> table, std::uint64_t memory_bytes = 0,
                       unsigned readers = 1);
  explicit TableReader(const Budget& budget) : TableReader(budget.table(), reader_bytes(budget)) {}

  [[nodiscard]] const Table& table() const { return *table_; }

  /// The rows must lie in the table's box, and hold the poison. Rows past the span's end are empty.
  /// Nothing for an N-position; for a P-position its length, or 0 in a table without lengths.
  std::optional<int> loss(std::span<const int> rows);
  bool is_p(std::span<const int> rows) { return loss(rows).has_value(); }
  struct Win {
    Level row = 0;
    int length = 0;  ///< What the bite cuts that row to.
    int loss = 0;    ///< The loss() that it leaves.
  };
  /// The winning bites of an N-position, valid until the next call. It takes a look-up for most bites.
  const std::vector<Win>& wins(std::span<const int> rows);
  /// In a table with lengths.
  int length(std::span<const int> rows);

  /// Valid until the next call of any member.
  LossList list(std::uint64_t segment, std::uint64_t tile);
  /// Overwrites the rows from `level` down with the position in a slot of the tile under the rows above.
  void place(std::uint32_t slot, Level level, Rows& rows) const;
  /// The P-position with this many before it.
  Rows p_position(std::uint64_t number);

 private:
  struct Open {
    SegmentHead head;
    std::vector<ChunkView> views;
    std::shared_ptr<const std::uint8_t> mapping;
    std::uint64_t mapped_bytes = 0;
    std::vector<Bytes> fetched;  ///< The chunks of a segment on another rank.
  };

  struct LookUp {
    Address address;
    Level row = 0;
    int length = 0;
    const ChunkView* chunk = nullptr;
    std::uint32_t tile = 0;  ///< Counted within the chunk.
  };

  /// Past its limits, it closes all that is open. Nothing else ends the life of a ChunkView.
  void make_room();
  Open& open(std::uint64_t segment);
  const ChunkView& load(std::uint64_t segment, std::uint64_t chunk);
  LookUp prepare(Address address);
  [[nodiscard]] std::optional<int> finish(const LookUp& look_up) const;
  void finish_batch();

  GapKernels kernels_ = gap_kernels();
  std::shared_ptr<const Table> table_;
  std::uint64_t most_open_segments_;
  std::uint64_t most_held_bytes_;
  std::vector<std::unique_ptr<Open>> open_;
  std::uint64_t open_segments_ = 0;
  std::uint64_t held_bytes_ = 0;
  std::vector<LookUp> batch_;
  std::vector<Win> wins_;
};

}  // namespace chomp
