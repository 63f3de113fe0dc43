#pragma once

#include <cstdint>
#include <vector>

#include "engines/board/block/layout.hpp"

namespace chomp {

/// Turns slots into positions. It is several times as fast as Layout::unslot() on slots that lie close.
class SlotReader {
 public:
  explicit SlotReader(const Layout& layout);

  /// Slots must rise from call to call. The rows are padded with zeros, and valid until the next.
  const Rows& rows_at(std::uint64_t slot);

 private:
  /// The slots under the rows above a level.
  struct Run {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
  };
  struct FirstRow {
    std::uint16_t length = 0;
    std::uint16_t rest = 0;  ///< The rank of the rows below.
  };

  void tabulate(Level level);

  const Layout& layout_;
  std::vector<Run> runs_;
  std::vector<std::vector<FirstRow>> first_rows_;  // By level, for each slot of its widest leaf.
  Rows rows_;
  Level leaf_level_ = 0;
  Level end_ = 0;  // Of the rows that are not empty.
};

}  // namespace chomp
