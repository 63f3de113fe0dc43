#include "store/table/replay.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "store/table/build_plan.hpp"
#include "store/table/segment_check.hpp"
#include "store/table/segment_lists.hpp"

namespace chomp {

std::optional<ReplayPlan> plan_replay(const Table& table, int cols, const Budget& budget) {
  const TableHeader& header = table.layout().header();
  if (header.grain.version() > 1) return std::nullopt;
  const Layout& pieces = table.layout().pieces();
  const double share = static_cast<double>(pieces.slots(0, cols)) / static_cast<double>(pieces.size());
  const LengthCosts costs(header.subject.shape(), pieces);
  const double each = length_thread_bytes(header, 0);
  const double fitting = (static_cast<double>(budget.memory_bytes()) - costs.shared_bytes) / each;
  const auto segments = static_cast<double>(pieces.blocks().pieces(0, cols));
  const auto threads =
      static_cast<unsigned>(std::clamp<double>(std::min(fitting, segments), 1, budget.threads()));
  return ReplayPlan{.cols = cols,
                    .threads = threads,
                    .estimate = {.method = "table",
                                 .positions = static_cast<double>(pieces.ranking().count(0, cols) - 1),
                                 .memory_bytes = costs.shared_bytes + (threads * each),
                                 .seconds = share * (costs.seconds - costs.push_seconds) / threads}};
}

void replay(const Table& table, const ReplayPlan& plan, const BlockVisit& visit, const Budget& budget) {
  const TableLayout& layout = table.layout();
  const Layout& pieces = layout.pieces();
  std::vector<std::uint64_t> segments(pieces.blocks().pieces(0, plan.cols));
  std::iota(segments.begin(), segments.end(), 0);
  for (const SegmentCheck& check : check_segments(layout, table.files(), segments, &table.index(), budget)) {
    if (!check.faults.empty()) throw Damage(check.faults.front());
  }

  const LengthRules rules(pieces);
  const std::uint64_t end = pieces.extent(0, plan.cols);
  std::atomic<std::uint64_t> taken = 0;
  std::atomic<unsigned> threads = 0;
  Team::run(budget, plan.threads, "lengths from the table", end, [&](Team& team) {
    const unsigned thread = threads++;
    SourceWindows sources(layout, table.files(), table.index(), 0);
    BlockScorer scorer(pieces, rules, team, [&](const TileRef& tile) { return sources.list(tile); });
    LoadedSegment loaded;
    for (std::uint64_t segment = taken++; segment < segments.size(); segment = taken++) {
      BlockLosses& losses = loaded.load(layout, table.files(), table.index(), segment);
      BlockScores scores = scorer.solve_again(segment, losses);
      scores.size = std::min(scores.size, end - scores.start);
      visit(thread, scores);
    }
  });
}

}  // namespace chomp
