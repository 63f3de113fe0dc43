#pragma once

#include <memory>

#include "engines/board/block/length_table.hpp"
#include "planner/sink.hpp"

namespace chomp {

/// Numbers the sink's positions by their slots, so that each whole block can be one run.
inline BlockVisit pass_slots(const std::shared_ptr<const Layout>& layout, const Sink& sink) {
  sink.renumber({.number_of = [layout](const Rows& rows) { return layout->slot(rows); },
                 .rows_at =
                     [layout](std::uint64_t slot) {
                       Rows rows(layout->ranking().levels());
                       layout->unslot(slot, rows);
                       return rows;
                     }});
  return [&sink](unsigned thread, const BlockScores& block) {
    block.with_scores(
        [&](auto scores) { sink.run({.thread = thread, .first = block.start, .scores = scores}); });
  };
}

}  // namespace chomp
