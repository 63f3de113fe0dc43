// Answers from the request's table on disk.
#include <algorithm>
#include <atomic>
#include <memory>
#include <numeric>
#include <span>

#include "engines/all.hpp"
#include "engines/board/block/length_table.hpp"
#include "engines/board/block/slot_numbering.hpp"
#include "rules/box_outcomes.hpp"
#include "rules/counting.hpp"
#include "store/table/build_plan.hpp"
#include "store/table/scan.hpp"
#include "store/table/segment_check.hpp"
#include "store/table/segment_lists.hpp"

namespace chomp {
namespace {

constexpr const char* kStoredOutcomes = "table, outcomes only";

/// One thread's look-ups. The reader bounds its own memory.
struct TableValues final : KeptSolve {
  explicit TableValues(const Budget& own) : reader(own), budget(&own) {
    lengths = LookUps::of_losses([this](std::span<const int> rows) { return reader.loss(rows); },
                                 [this](const Rows& rows, const BiteVisit& visit) {
                                   if (budget != nullptr) budget->check();
                                   for (const TableReader::Win& win : reader.wins(rows))
                                     visit(win.row, win.length, win.loss);
                                 });
    outcomes = LookUps::of_outcomes(lengths.is_p);
    outcomes.for_each_win = lengths.for_each_win;
    outcomes.method = kStoredOutcomes;
    lengths.method = "table";
    outcomes.shape = lengths.shape = reader.table().subject().shape();
  }
  [[nodiscard]] std::uint64_t bytes() const override { return reader.held_bytes(); }
  void release() override { reader.release(); }
  [[nodiscard]] bool is_shareable() const override { return false; }

  /// For a flat box that the table has, if only by symmetry.
  LookUps outcomes_of(Box box) {
    const auto count_p = [this](Box part) { return count_stored_losses(reader, part, *budget); };
    if (reader.table().holds(box)) {
      LookUps held = outcomes;
      held.count_p = std::bind_front(count_p, box);
      return held;
    }
    LookUps square = LookUps::of_sieved(box, outcomes.is_p, [count_p, box](int width) {
      return count_p({.rows = box.rows - 1, .cols = width});
    });
    square.method = kStoredOutcomes;
    return square;
  }

  TableReader reader;
  const Budget* budget;  ///< That of the present request, if it is to be watched.
  std::optional<Budget> own_budget;
  LookUps lengths;
  LookUps outcomes;
};

Box box_round(const Position& shape) { return {.rows = shape.rows(), .cols = shape.cols()}; }

/// By symmetry a table also has the outcomes of the square that is one row taller.
bool has_outcomes(const Budget& budget, Box box) {
  return budget.table() && budget.table()->holds(sieved_box(box));
}

bool has_lengths(const Budget& budget, Box box, const Known& known) {
  return budget.table()->holds(lying_flat(box)) && budget.table()->subject().has_lengths_under(known);
}

/// A table stores no length of an N-position, which so takes a look-up for most bites. Where look-ups come to
/// more than a second, a solve may beat them.
Plan plan_of_reading(Estimate estimate) {
  const bool is_quick = estimate.seconds <= 1 && !estimate.refusal;
  return {.estimate = std::move(estimate), .work = is_quick ? Work::kLookUp : Work::kOneOff};
}

/// Whoever names a table wants a quick answer, so a solve adds lengths to it only up to the 13x13 box.
Offer<SharedLookUps> veto_of_long_solve(const Position& shape, const Budget& budget) {
  constexpr double kMaxPositionsBesideTable = 1.1e7;
  if (budget.time_limit() || count_positions_below(shape) <= kMaxPositionsBesideTable) return {};
  const Message why =
      worded("the table has no lengths for this position and what is known; {--time-limit} allows a solve");
  return {{.plan = {.estimate = {.method = "table", .refusal = why}, .work = Work::kLookUp}}};
}

/// What was read of the table is kept between questions.
SharedLookUps kept_table_values(const Values& request, const Terms& terms) {
  auto* kept = terms.cache.find<TableValues>(
      [&](const TableValues& held) { return &held.reader.table() == terms.budget.table().get(); });
  if (kept == nullptr) {
    terms.cache.remove_if<TableValues>([](const TableValues& /*other*/) { return true; });
    kept = &terms.cache.add<TableValues>(terms.budget);
  }
  kept->budget = &terms.budget;
  if (request.value == Value::kLength) return borrowed(kept->lengths);
  const Box box = lying_flat(box_round(*request.set.shape()));
  return kept->reader.table().holds(box) ? borrowed(kept->outcomes) : shared(kept->outcomes_of(box));
}

Offer<SharedLookUps> stored_bites(const Values& request, Detail detail, const Terms& terms) {
  const auto cells = static_cast<double>(request.set.shape()->cells());
  double look_ups = cells;
  if (request.value == Value::kLength && detail == Detail::kAllMoves) look_ups = cells * cells / 4;
  if (request.value == Value::kLength && detail == Detail::kBestPlay) look_ups = cells * cells * cells / 32;
  return {{.plan = plan_of_reading(estimate_look_ups(look_ups)),
           .run = [&request, terms] { return kept_table_values(request, terms); }}};
}

Offer<SharedLookUps> stored_values(const Values& request, const Terms& terms) {
  const Budget& budget = terms.budget;
  const Position* shape = request.set.shape();
  if (shape == nullptr || request.value > Value::kLength || !has_outcomes(budget, box_round(*shape)))
    return {};
  const Box box = lying_flat(box_round(*shape));
  const auto* bites = request.asks<asked::Bites>();
  const bool with_lengths = request.value == Value::kLength;
  if (with_lengths && !has_lengths(budget, box, *request.known))
    return bites != nullptr ? veto_of_long_solve(*shape, budget) : std::nullopt;
  if (bites != nullptr) return stored_bites(request, bites->detail, terms);
  const bool is_any = request.asks<asked::Any>() != nullptr;
  if (!is_any && request.asks<asked::FirstBites>() == nullptr) return {};
  const double each = with_lengths ? static_cast<double>(shape->cells()) / 2 : 1;
  Plan plan = plan_of_reading(estimate_look_ups(request.look_ups.value_or(0) * each));
  if (!with_lengths) plan.work = Work::kLookUp;
  return {{.plan = plan, .run = [box, with_lengths, is_any, each, &budget] {
             const auto values = std::make_shared<TableValues>(budget);
             // They outlive the offer, and those of any board may outlive the request.
             values->budget = is_any ? nullptr : &values->own_budget.emplace(budget);
             LookUps& look_ups =
                 with_lengths ? values->lengths : (values->outcomes = values->outcomes_of(box));
             look_ups.seconds_per_value = estimate_look_ups(each).seconds;
             return SharedLookUps(values, &look_ups);
           }}};
}

/// Works out the scores again, block by block, as far as a first row of `cols`. No block waits for another.
/// Throws Damage.
void replay(const Table& table, int cols, unsigned all_threads, const BlockVisit& visit,
            const Budget& budget) {
  const TableLayout& layout = table.layout();
  const Layout& pieces = layout.pieces();
  std::vector<std::uint64_t> segments(pieces.blocks().pieces(0, cols));
  std::iota(segments.begin(), segments.end(), 0);
  for (const SegmentCheck& check : check_segments(layout, table.files(), segments, &table.index(), budget)) {
    if (!check.faults.empty()) throw Damage(check.faults.front());
  }

  const LengthRules rules(pieces);
  const std::uint64_t end = pieces.extent(0, cols);
  std::atomic<std::uint64_t> taken = 0;
  std::atomic<unsigned> threads = 0;
  Team::run(budget, all_threads, "lengths from the table", end, [&](Team& team) {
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

/// Every score, worked out again from those of the P-positions.
Offer<Streamer> replayed_scores(const Stream& request, const Budget& budget) {
  const auto box = request.set.box();
  // What has fewer rows than the table lies scattered all through it.
  if (!box || request.order != Stream::Order::kAnyNumbers || box->rows != budget.table()->box().rows)
    return {};
  const TableHeader& header = budget.table()->layout().header();
  if (header.grain.version() > 1) return {};
  const Layout& pieces = budget.table()->layout().pieces();
  const auto cols = static_cast<int>(box->cols);
  const double share = static_cast<double>(pieces.slots(0, cols)) / static_cast<double>(pieces.size());
  const LengthCosts costs(header.subject.shape(), pieces);
  const double each = length_thread_bytes(header, 0);
  const double fitting = (static_cast<double>(budget.memory_bytes()) - costs.shared_bytes) / each;
  const auto segments = static_cast<double>(pieces.blocks().pieces(0, cols));
  const auto threads =
      static_cast<unsigned>(std::clamp<double>(std::min(fitting, segments), 1, budget.threads()));
  Plan plan = plan_of_reading({.method = "table",
                               .positions = static_cast<double>(pieces.ranking().count(0, cols) - 1),
                               .memory_bytes = costs.shared_bytes + (threads * each),
                               .seconds = share * (costs.seconds - costs.push_seconds) / threads});
  plan.threads = threads;
  return streaming(plan, [cols, threads, &budget](const Sink& sink) {
    const auto& table = budget.table();
    replay(*table, cols, threads, pass_slots({table, &table->layout().pieces()}, sink), budget);
    return CellTotals();
  });
}

Offer<Streamer> stored_stream(const Stream& request, const Terms& terms) {
  const Budget& budget = terms.budget;
  const Position* shape = request.set.shape();
  if (shape == nullptr || !has_outcomes(budget, box_round(*shape))) return {};
  const Box box = box_round(*shape);
  if (request.value == Value::kLength && !has_lengths(budget, box, *request.known)) return {};
  if (request.of == Stream::Of::kAll) return replayed_scores(request, budget);
  // It reads the whole box, so a solve of a thin shape may beat it.
  const Position whole = Position::rectangle(box);
  Plan plan = plan_of_reading(estimate_look_ups(count_positions_below(whole) * p_share(whole)));
  if (is_rectangle(*shape) && request.order == Stream::Order::kSorted) plan.work = Work::kLookUp;
  return streaming(plan, [shape, box, &budget](const Sink& sink) {
    TableReader reader(budget);
    for_each_stored_loss(reader, box, budget, [&](const Rows& loss, int length) {
      return !lies_below(loss, *shape) || sink.loss(0, loss, length);
    });
    return CellTotals();
  });
}

}  // namespace

Engine stored_table() { return {.values = stored_values, .stream = stored_stream}; }

}  // namespace chomp
