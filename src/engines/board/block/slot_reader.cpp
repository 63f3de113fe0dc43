#include "engines/board/block/slot_reader.hpp"

#include <algorithm>

namespace chomp {

SlotReader::SlotReader(const Layout& layout)
    : layout_(layout),
      runs_(layout.ranking().levels() + 1),
      first_rows_(layout.ranking().levels()),
      rows_(layout.ranking().levels()) {
  runs_.front().end = layout.size();
}

const Rows& SlotReader::rows_at(std::uint64_t slot) {
  Level level = leaf_level_;
  while (slot >= runs_[level].end) --level;
  // The row at this level has only grown, and those below it start anew.
  int length = level < leaf_level_ ? rows_[level] : 0;
  for (; slot - runs_[level].start >= layout_.slots(level, layout_.leaves().width(level));
       ++level, length = 0) {
    const std::uint64_t start = runs_[level].start;
    length = std::max(length, layout_.leaves().width(level) + 1);
    while (start + layout_.slots(level, length) <= slot) ++length;
    rows_[level] = length;
    runs_[level + 1] = {.start = start + layout_.slots(level, length - 1),
                        .end = start + layout_.slots(level, length)};
  }
  leaf_level_ = level;
  for (auto rank = static_cast<std::size_t>(slot - runs_[level].start); rank > 0; ++level) {
    if (first_rows_[level].empty()) tabulate(level);
    const FirstRow first = first_rows_[level][rank];
    rows_[level] = first.length;
    rank = first.rest;
  }
  for (Level empty = level; empty < end_; ++empty) rows_[empty] = 0;
  end_ = level;
  return rows_;
}

void SlotReader::tabulate(Level level) {
  for (int length = 0; length <= layout_.leaves().width(level); ++length) {
    for (std::uint64_t rest = 0; rest < layout_.ranking().count(level + 1, length); ++rest)
      first_rows_[level].push_back(
          {.length = static_cast<std::uint16_t>(length), .rest = static_cast<std::uint16_t>(rest)});
  }
}

}  // namespace chomp
