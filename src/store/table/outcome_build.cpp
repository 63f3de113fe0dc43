// Rank 0 hands out blocks, in the order of the waves, to whichever thread asks. A thread writes each segment
// of its block to its own rank's folder, and tells all ranks, whose threads may then read it.
#include <algorithm>
#include <optional>

#include "engines/board/block/outcome_solver.hpp"
#include "store/table/fill.hpp"
#include "store/table/segment_lists.hpp"

namespace chomp {
namespace {

using Topic = Exchange::Topic;

/// What a rank's threads share.
class Dispatch {
 public:
  Dispatch(BuildFolder& place, const Layout& layout, unsigned all_threads, const Budget& budget)
      : place_(place), layout_(layout) {
    const TableLayout& table = place.layout();
    if (place.exchange().rank() == 0) schedule_.emplace(layout, all_threads, budget);
    std::vector<bool> is_wanted(layout.blocks().size());
    for (std::uint64_t number = 0; number < table.segments(); ++number) {
      if (!place.files().has(number)) is_wanted[block_of(table.segment(number))] = true;
    }
    for (std::uint64_t block = 0; block < is_wanted.size(); ++block) {
      const Piece piece = layout.blocks().piece(block);
      if (is_wanted[block]) slots_wanted_ += layout.slots(piece.head.size(), piece.width);
      if (!is_wanted[block] && schedule_) schedule_->skip(block);
    }
    place.exchange().on(Topic::kTakeBlock, [this](int /*from*/, const Words& /*none*/) {
      std::uint64_t block = 0;
      const Turn turn = try_take(block);
      return to_bytes(Words{static_cast<std::uint64_t>(turn), block});
    });
    // A segment that was there before is delivered again: blocks start once their sources are under way.
    place.listen([this](const TableLayout::Segment& segment) {
      if (schedule_) schedule_->publish(block_of(segment), segment.first_tile + segment.tiles);
    });
  }

  [[nodiscard]] BuildFolder& place() const { return place_; }
  [[nodiscard]] std::uint64_t slots_wanted() const { return slots_wanted_; }

  Turn try_take(std::uint64_t& block) {
    if (schedule_) return schedule_->try_take(block);
    const Words answer = to_words(place_.exchange().ask(0, Topic::kTakeBlock, {}));
    block = answer[1];
    return static_cast<Turn>(answer[0]);
  }

 private:
  [[nodiscard]] std::uint64_t block_of(const TableLayout::Segment& segment) const {
    return layout_.blocks().locate(segment.piece.head).piece;
  }

  BuildFolder& place_;
  const Layout& layout_;
  std::optional<Schedule> schedule_;
  std::uint64_t slots_wanted_ = 0;
};

/// A BlockWalker's order, in which tiles may be read once their segment is written.
class SegmentOrder {
 public:
  SegmentOrder(Dispatch& dispatch, Team& team)
      : dispatch_(dispatch), exchange_(dispatch.place().exchange()), team_(team) {}

  bool take(std::uint64_t& block, const Team& /*same*/) {
    // Idle threads ask ever less often, or a large cluster would keep rank 0 from its work.
    constexpr int kMostPauses = 256;
    for (int pauses = 1;; pauses = std::min(2 * pauses, kMostPauses)) {
      exchange_.poll();
      team_.add_progress(dispatch_.place().take_slots_done_elsewhere());
      if (const Turn turn = dispatch_.try_take(block); turn != Turn::kNoneReady) return turn == Turn::kTaken;
      for (int done = 0; done < (exchange_.rank() == 0 ? 1 : pauses); ++done) pause();
    }
  }

  void publish(std::uint64_t /*block*/, std::uint64_t tiles_end) {
    constexpr std::uint64_t kTilesBetweenPolls = 16;
    if (tiles_end % kTilesBetweenPolls == 0) exchange_.poll();
  }

  std::uint64_t await(std::uint64_t /*block*/, std::uint64_t tile, const Team& /*same*/) {
    const TableLayout& table = dispatch_.place().layout();
    const TableLayout::Segment segment = table.segment(table.segment_of(tile));
    while (!dispatch_.place().files().has(segment.number)) pause();
    return segment.first_tile + segment.tiles;
  }

 private:
  void pause() {
    team_.check();
    exchange_.idle();
  }

  Dispatch& dispatch_;
  Exchange& exchange_;
  Team& team_;
};

/// An OutcomeSolver's lists, in segment files.
class FileLists {
 public:
  FileLists(BuildFolder& place, std::uint64_t window_bytes)
      : place_(place),
        sources_(place_.layout(), place_.files(), place_.index(), window_bytes),
        encoder_(place_.layout()) {}

  GapList list(const TileRef& tile) { return sources_.slots(tile); }

  void add(std::uint64_t tile, std::span<const std::uint16_t> slots) {
    if (!is_writing_) encoder_.start(place_.layout().segment(place_.layout().segment_of(tile)));
    is_writing_ = !encoder_.add(slots);
    if (!is_writing_) place_.deliver(encoder_);
  }

 private:
  BuildFolder& place_;
  SourceWindows sources_;
  SegmentEncoder encoder_;
  bool is_writing_ = false;
};

}  // namespace

void build_outcomes(BuildFolder& place, const SievePlan& plan, unsigned all_threads,
                    std::uint64_t window_bytes, const Budget& budget) {
  const Layout layout = approved_layout(plan);
  const OutcomeRules rules(layout);
  Dispatch dispatch(place, layout, all_threads, budget);
  Team::run(budget, plan.threads, plan.task, dispatch.slots_wanted(), [&](Team& team) {
    FileLists lists(place, window_bytes);
    SegmentOrder order(dispatch, team);
    OutcomeSolver solver(layout, rules, lists);
    BlockWalker(layout, order, team, solver).solve_all();
  });
  place.exchange().finish(budget);
}

}  // namespace chomp
