#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "planner/costs.hpp"
#include "runtime/budget.hpp"
#include "store/table/checked_chunks.hpp"

namespace chomp {

/// What this many look-ups cost, once the table's files are in the system's cache.
inline Estimate estimate_look_ups(double count) {
  return {.method = "table", .positions = count, .seconds = count * cost::table::kLookUp};
}

/// One thread's way to look positions up. Every member may throw Damage.
class TableReader {
 public:
  /// The table's readers share their copies of its chunks. This one starts afresh once it has added to them
  /// past `most_bytes`.
  TableReader(std::shared_ptr<const Table> table, std::uint64_t most_bytes)
      : table_(std::move(table)), most_bytes_(most_bytes) {}
  /// Within a share of the budget's memory.
  TableReader(std::shared_ptr<const Table> table, const Budget& budget);
  explicit TableReader(const Budget& budget) : TableReader(budget.table(), budget) {}

  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] std::uint64_t held_bytes() const { return chunks_ ? chunks_->bytes() : 0; }
  void release() { chunks_.reset(); }

  /// The rows must lie in the table's box, and hold the poison. Rows past the span's end are empty.
  /// Nothing for an N-position; for a P-position its length, or 0 in a table without lengths.
  std::optional<int> loss(std::span<const int> rows);

  struct Win {
    Level row = 0;
    int length = 0;  ///< What the bite cuts that row to.
    int loss = 0;    ///< The loss() that it leaves.
  };
  /// The winning bites of an N-position, valid until the next call. It takes a look-up for most bites.
  const std::vector<Win>& wins(std::span<const int> rows);

  /// Valid until the next call of any member.
  LossList list(std::uint64_t segment, std::uint64_t tile);
  /// Overwrites the rows from `level` down with the position in a slot of the tile under the rows above.
  void place(std::uint32_t slot, Level level, Rows& rows) const;
  /// The P-position with this many before it.
  Rows p_position(std::uint64_t number);

 private:
  struct LookUp {
    Address address;
    Level row = 0;
    int length = 0;
    const ChunkView* chunk = nullptr;
    std::uint32_t tile = 0;  ///< Counted within the chunk.
  };

  /// Nothing but this and release() ends the life of a ChunkView.
  void make_room() {
    if (!chunks_ || is_full_) chunks_ = table_->checked_chunks(chunks_.get());
    is_full_ = false;
  }
  const ChunkView& load(std::uint64_t segment, std::uint64_t chunk);
  LookUp prepare(Address address);
  [[nodiscard]] std::optional<int> finish(const LookUp& look_up) const;
  void finish_batch();

  GapKernels kernels_ = gap_kernels();
  std::shared_ptr<const Table> table_;
  std::uint64_t most_bytes_;
  std::shared_ptr<CheckedChunks> chunks_;
  bool is_full_ = false;
  std::vector<LookUp> batch_;
  std::vector<Win> wins_;
};

}  // namespace chomp
