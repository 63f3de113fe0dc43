// Each segment is a block of the sieve, and belongs to one rank, which gathers what is pushed to it and then
// solves it. A finished segment whose pushes were lost is worked out again from its own lengths, to push them
// once more.
#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>

#include "engines/board/block/block_graph.hpp"
#include "engines/board/block/known_addresses.hpp"
#include "engines/board/block/length_push.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "store/table/fill.hpp"
#include "store/table/segment_lists.hpp"
#include "store/work.hpp"

namespace chomp {
namespace {

/// What has been pushed to the segments that are not yet solved. Each is a piece of work, whose body is the
/// halves, and whose notes are the sources that have pushed. Any thread may call it.
class PushedFiles {
 public:
  PushedFiles(const std::filesystem::path& folder, const TableLayout& layout, const BlockGraph& graph)
      : files_(RecordKind::kPushed, folder, ".pushed", layout.id()),
        length_bytes_(layout.length_bytes()),
        graph_(graph) {}

  /// The sources whose pushes the segment's file holds. A file that is not sound is removed.
  Words sources_held(std::uint64_t segment) {
    Words sources = read(segment).notes;
    if (sources.empty()) remove(segment);
    return sources;
  }

  /// A push may be repeated.
  void add(std::uint64_t segment, std::uint64_t source, std::span<const std::uint16_t> offers) {
    const std::scoped_lock lock(locks_[segment % locks_.size()]);
    WorkFolder::Piece pushed = read(segment);
    auto& [sources, halves] = pushed;
    halves.resize(offers.size() * length_bytes_);
    raise_halves(offers, length_bytes_, halves.data());
    if (std::ranges::find(sources, source) == sources.end()) sources.push_back(source);
    sources.resize(graph_.sources(segment), kNoSource);
    files_.overwrite(segment, pushed);
  }

  /// Once all its sources have pushed. Throws Damage if the file is not as it was left.
  void load(std::uint64_t segment, std::span<std::uint16_t> halves) {
    const std::scoped_lock lock(locks_[segment % locks_.size()]);
    auto [sources, stored] = read(segment);
    if (sources.size() < graph_.sources(segment))
      throw Damage(files_.path_of(segment).filename(), "it has lost some of its pushes");
    stored.resize(halves.size() * length_bytes_);
    load_halves(stored.data(), length_bytes_, halves);
  }

  void remove(std::uint64_t segment) { std::filesystem::remove(files_.path_of(segment)); }

 private:
  /// Fills the places of the sources that have not pushed, so that a file keeps its size.
  static constexpr std::uint64_t kNoSource = ~std::uint64_t{0};

  [[nodiscard]] WorkFolder::Piece read(std::uint64_t segment) const {
    WorkFolder::Piece pushed = files_.read(segment).value_or(WorkFolder::Piece());
    std::erase(pushed.notes, kNoSource);
    return pushed;
  }

  WorkFolder files_;
  std::size_t length_bytes_;
  const BlockGraph& graph_;
  std::array<std::mutex, 61> locks_;
};

/// What a rank's threads share: its jobs, and the way of each push.
class PushBoard {
 public:
  PushBoard(BuildFolder& place, const Budget& budget)
      : place_(place),
        exchange_(place.exchange()),
        graph_(place.layout().pieces(), budget),
        queue_(graph_),
        pushed_(place.work_folder() / "pushed", place.layout(), graph_),
        was_there_(graph_.size()),
        lost_pushes_(graph_.size()) {
    for (std::uint64_t segment = 0; segment < graph_.size(); ++segment)
      was_there_[segment] = place.files().has(segment);
    add_repeats(add_solves(budget));
    exchange_.on(Exchange::Topic::kPush, [this](int /*from*/, const Words& words) {
      std::vector<std::uint16_t> offers(words[2]);
      load_halves(reinterpret_cast<const std::uint8_t*>(words.data() + 3), sizeof(std::uint16_t), offers);
      receive(words[0], words[1], offers);
      return Bytes();
    });
    place.listen([this](const TableLayout::Segment& segment) {
      for (const std::uint32_t parent : graph_.parents(segment.number)) {
        if (!lost_pushes_[parent].empty()) queue_.arrive(parent);
      }
    });
  }

  [[nodiscard]] std::uint64_t slots_wanted() const { return slots_wanted_; }
  [[nodiscard]] bool was_there(std::uint64_t segment) const { return was_there_[segment]; }
  [[nodiscard]] PushedFiles& pushed() { return pushed_; }

  bool take(std::uint64_t& segment, Team& team) {
    for (;; exchange_.idle()) {
      team.check();
      team.add_progress(place_.take_slots_done_elsewhere());
      if (const Turn turn = queue_.try_take(segment); turn != Turn::kNoneReady) return turn == Turn::kTaken;
    }
  }

  /// The segments that wait for this one's push.
  [[nodiscard]] std::vector<std::uint32_t> waiting_for(std::uint64_t segment) const {
    if (was_there(segment)) return lost_pushes_[segment];
    std::vector<std::uint32_t> parents;
    std::ranges::copy_if(graph_.parents(segment), std::back_inserter(parents),
                         [&](std::uint32_t parent) { return !was_there(parent); });
    return parents;
  }

  void push(std::uint64_t parent, std::uint64_t source, std::span<const std::uint16_t> offers) {
    constexpr std::uint64_t kMostBytesUnderWay = 2 << 20;
    if (is_own(parent)) {
      receive(parent, source, offers);
      return;
    }
    Words words{parent, source, offers.size()};
    words.resize(words.size() + ((offers.size_bytes() + 7) / 8));
    store_halves(offers, sizeof(std::uint16_t), reinterpret_cast<std::uint8_t*>(words.data() + 3));
    // Now and then it waits for an answer, so that it cannot run ahead of the other rank.
    if (bytes_under_way_.fetch_add(offers.size_bytes()) + offers.size_bytes() < kMostBytesUnderWay) {
      exchange_.tell(owner(parent), Exchange::Topic::kPush, std::move(words));
    } else {
      bytes_under_way_ = 0;
      exchange_.ask(owner(parent), Exchange::Topic::kPush, std::move(words));
    }
  }

 private:
  [[nodiscard]] int owner(std::uint64_t segment) const {
    return static_cast<int>(segment % static_cast<std::uint64_t>(exchange_.size()));
  }
  [[nodiscard]] bool is_own(std::uint64_t segment) const { return owner(segment) == exchange_.rank(); }

  template <typename Visit>
  void for_each_source(std::uint64_t segment, const Visit& visit) const {
    const Layout& pieces = place_.layout().pieces();
    for_each_source_block(pieces, pieces.blocks().piece(segment).head, visit);
  }

  /// Returns the pushes that these segments lack from finished ones, each as a source and a segment.
  Words add_solves(const Budget& budget) {
    Words lost;
    for (const std::uint64_t segment : place_.missing_segments()) {
      slots_wanted_ += place_.layout().segment(segment).slots;
      if (!is_own(segment)) continue;
      budget.check();
      const Words held = pushed_.sources_held(segment);
      std::uint32_t waits = 0;
      for_each_source(segment, [&](std::uint64_t source) {
        if (was_there(source) && std::ranges::find(held, source) != held.end()) return;
        ++waits;
        if (was_there(source)) lost.insert(lost.end(), {source, segment});
      });
      queue_.add(segment, waits);
    }
    return lost;
  }

  void add_repeats(const Words& own_lost) {
    for (const Words& lost : place_.cluster().gather(own_lost)) {
      for (std::size_t at = 0; at < lost.size(); at += 2) {
        if (is_own(lost[at])) lost_pushes_[lost[at]].push_back(static_cast<std::uint32_t>(lost[at + 1]));
      }
    }
    for (std::uint64_t segment = 0; segment < graph_.size(); ++segment) {
      if (lost_pushes_[segment].empty()) continue;
      slots_wanted_ += place_.layout().segment(segment).slots;
      std::uint32_t waits = 0;
      for_each_source(segment, [&](std::uint64_t source) { waits += was_there(source) ? 0U : 1U; });
      queue_.add(segment, waits);
    }
  }

  void receive(std::uint64_t segment, std::uint64_t source, std::span<const std::uint16_t> offers) {
    pushed_.add(segment, source, offers);
    queue_.arrive(segment);
  }

  BuildFolder& place_;
  Exchange& exchange_;
  BlockGraph graph_;
  BlockQueue queue_;
  PushedFiles pushed_;
  std::vector<bool> was_there_;
  /// For this rank's finished segments: those that they must push to again.
  std::vector<std::vector<std::uint32_t>> lost_pushes_;
  std::uint64_t slots_wanted_ = 0;
  std::atomic<std::uint64_t> bytes_under_way_ = 0;
};

class LengthWorker {
 public:
  LengthWorker(BuildFolder& place, const BuildFolder& outcomes, PushBoard& board, const LengthRules& rules,
               std::uint64_t window_bytes, Team& team)
      : place_(place),
        outcomes_(outcomes),
        board_(board),
        team_(team),
        sources_(place.layout(), place.files(), place.index(), window_bytes),
        scorer_(place.layout().pieces(), rules, team,
                [this](const TileRef& tile) { return source_list(tile); }),
        pusher_(place.layout().pieces(), rules),
        encoder_(place.layout()) {}

  void work(const KnownAddresses& known) {
    for (std::uint64_t segment = 0; board_.take(segment, team_);) {
      const BlockScores scores = board_.was_there(segment)
                                     ? scorer_.solve_again(segment, load(place_, segment))
                                     : solve(segment, known);
      for (const std::uint32_t parent : board_.waiting_for(segment)) {
        team_.check();
        place_.exchange().poll();
        board_.push(parent, segment, pusher_.offers(scores, parent, load(outcomes_, parent).tiles));
      }
    }
  }

 private:
  LossList source_list(const TileRef& tile) {
    constexpr std::uint64_t kListsBetweenPolls = 64;
    if (++lists_read_ % kListsBetweenPolls == 0) place_.exchange().poll();
    return sources_.list(tile);
  }

  BlockLosses& load(const BuildFolder& from, std::uint64_t segment) {
    return loaded_.load(from.layout(), from.files(), from.index(), segment);
  }

  BlockScores solve(std::uint64_t segment, const KnownAddresses& known) {
    BlockLosses& losses = load(outcomes_, segment);
    losses.halves.resize(outcomes_.index().segments[segment].p_positions);
    board_.pushed().load(segment, losses.halves);
    known.mark(segment, losses);
    const BlockScores scores = scorer_.solve(segment, losses);

    encoder_.start(place_.layout().segment(segment));
    for (std::span<const std::uint16_t> halves = losses.halves; const GapList& tile : losses.tiles) {
      encoder_.add(std::span(slots_).first(kernels_.unpack(tile, slots_.data())), halves.first(tile.size()));
      halves = halves.subspan(tile.size());
    }
    place_.deliver(encoder_);  // Before its pushes, so that whoever gets one can read the segment.
    board_.pushed().remove(segment);
    return scores;
  }

  GapKernels kernels_ = gap_kernels();
  BuildFolder& place_;
  const BuildFolder& outcomes_;
  PushBoard& board_;
  Team& team_;
  SourceWindows sources_;
  BlockScorer scorer_;
  LengthPusher pusher_;
  SegmentEncoder encoder_;
  LoadedSegment loaded_;
  std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(kMostUnpackedSlots);
  std::uint64_t lists_read_ = 0;
};

}  // namespace

void build_lengths(BuildFolder& place, const BuildFolder& outcomes, const Known& known, unsigned threads,
                   std::uint64_t window_bytes, const Budget& budget) {
  const TableLayout& layout = place.layout();
  const Position shape = layout.header().subject.shape();
  const LengthRules rules(layout.pieces());
  const KnownAddresses known_addresses(layout.addresses(), known_below(known, shape));
  PushBoard board(place, budget);
  Team::run(budget, threads, "lengths of " + name_of_shape(shape), board.slots_wanted(), [&](Team& team) {
    LengthWorker(place, outcomes, board, rules, window_bytes, team).work(known_addresses);
  });
  place.exchange().finish(budget);
}

}  // namespace chomp
