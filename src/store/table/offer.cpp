// Answers from the request's table on disk.
#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "engines/all.hpp"
#include "planner/box_answers.hpp"
#include "questions/census/box_census.hpp"
#include "questions/sets/list_sink.hpp"
#include "rules/box_outcomes.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "store/table/replay.hpp"
#include "store/table/scan.hpp"

namespace chomp {
namespace {

/// Keeps what was read of the table between questions. The reader bounds its own memory.
struct KeptReader final : KeptSolve {
  explicit KeptReader(const Budget& budget) : reader(budget), shape(reader.table().subject().shape()) {}
  [[nodiscard]] std::uint64_t bytes() const override { return reader.held_bytes(); }
  void release() override { reader.release(); }
  [[nodiscard]] bool is_shareable() const override { return false; }

  TableReader reader;
  Position shape;
};

KeptReader& reader_for(SolveCache& cache, const Budget& budget) {
  const auto reads_it = [&](const KeptReader& kept) { return &kept.reader.table() == budget.table().get(); };
  if (auto* kept = cache.find<KeptReader>(reads_it)) return *kept;
  cache.remove_if<KeptReader>([](const KeptReader& /*other*/) { return true; });
  return cache.add<KeptReader>(budget);
}

/// By symmetry a table also has the outcomes of the square that is one row taller.
bool has_outcomes(const Budget& budget, Box box) {
  return budget.table() && budget.table()->holds(sieved_box(box));
}

bool has_lengths(const Budget& budget, Box box, const Known& known) {
  return budget.table() && budget.table()->holds(lying_flat(box)) &&
         budget.table()->subject().has_lengths_under(known);
}

/// For a flat box that has_outcomes().
IsP outcomes_in(TableReader& reader, Box box) {
  const auto stored = [&reader](std::span<const int> rows) { return reader.is_p(rows); };
  if (reader.table().holds(box)) return stored;
  return [square = FlatBoxOutcomes(box, stored)](std::span<const int> rows) { return square.is_p(rows); };
}

/// `reader` is a pointer of any kind. `check` is called before each search for winning bites.
template <typename Reader>
LookUps lengths_in(const Reader& reader, const std::function<void()>& check) {
  return LookUps::of_losses([reader](std::span<const int> rows) { return reader->loss(rows); },
                            [reader, check](const Rows& rows, const BiteVisit& visit) {
                              check();
                              for (const TableReader::Win& win : reader->wins(rows))
                                visit(win.row, win.length, win.loss);
                            });
}

/// A table stores no length of an N-position, which so takes a look-up for most bites. Where those come to
/// more than a second, a solve may beat them.
Work work_of(const Estimate& lengths) { return lengths.seconds > 1 ? Work::kOneOff : Work::kLookUp; }

/// The look-ups that find the winning bites give the length too.
GameAnalysis stored_wins(TableReader& reader, const PlacedBoard& board, bool with_lengths) {
  std::optional<int> length = reader.loss(board.rows());
  std::vector<GameMove> wins;
  if (!length) {
    for (const TableReader::Win& win : reader.wins(board.rows())) {
      wins.push_back({.cell = cell_of(board.bite(win.row, win.length)), .outcome = Outcome::kP});
      if (with_lengths) wins.back().length = win.loss;
      length = std::min(length.value_or(win.loss + 1), win.loss + 1);
    }
  }
  GameAnalysis analysis = GameAnalysis::of_wins(std::move(wins));
  if (with_lengths) analysis.length = length;
  return analysis;
}

Box box_round(const Position& shape) { return lying_flat(Box{.rows = shape.rows(), .cols = shape.cols()}); }

GameAnalysis stored_outcome(const BoardQuery& query, KeptReader& kept) {
  const Box box = box_round(query.essential);
  const bool is_held = kept.reader.table().holds(box);
  const PlacedBoard board = is_held ? PlacedBoard(query.position, query.essential, kept.shape)
                                    : PlacedBoard(query.position, query.essential, query.essential);
  if (query.detail == Detail::kVerdict)
    return {.outcome = outcomes_in(kept.reader, box)(board.rows()) ? Outcome::kP : Outcome::kN};
  return is_held ? stored_wins(kept.reader, board, false)
                 : board.winning_moves(outcomes_in(kept.reader, box));
}

GameAnalysis stored_lengths(const BoardQuery& query, KeptReader& kept, const Budget& budget) {
  const PlacedBoard board(query.position, query.essential, kept.shape);
  if (query.detail < Detail::kAllMoves) return stored_wins(kept.reader, board, true);
  const LookUps look_ups = lengths_in(&kept.reader, [&] { budget.check(); });
  GameAnalysis analysis = board.all_moves(look_ups);
  if (query.detail == Detail::kBestPlay) analysis.line = board.best_play(look_ups);
  return analysis;
}

/// Whoever names a table wants a quick answer, so a solve adds lengths to it only up to the 13x13 box.
Offer<BoardQuery> veto_of_long_solve(const BoardQuery& query, const Budget& budget) {
  constexpr double kMaxPositionsBesideTable = 1.1e7;
  if (budget.time_limit() || count_positions_below(query.essential) <= kMaxPositionsBesideTable) return {};
  return {
      {.estimate =
           {.method = "table",
            .refusal =
                "the table has no lengths for this position and what is known; --time-limit allows a solve"},
       .work = Work::kLookUp}};
}

Openings stored_openings(Box box, const Budget& budget) {
  TableReader reader(budget);
  const auto is_p = [&](std::span<const int> rows) { return reader.is_p(rows); };
  // Where the table has both halves of a square, each board is read from its own.
  if (reader.table().holds(box))
    return openings_from(box, count_stored_losses(reader, box, budget), is_p, budget);
  const auto count_p = [&](int width) {
    return count_stored_losses(reader, {.rows = box.rows - 1, .cols = width}, budget);
  };
  return openings_by_symmetry(box, is_p, count_p, budget);
}

std::monostate list_stored(const ListQuery& query, Box box, const Budget& budget) {
  TableReader reader(budget);
  const Ranking ranking(to_rows(Position::rectangle(box)));
  const bool turned = !reader.table().holds(box);
  ListSink(query, budget, ranking.size())
      .list_from_losses(
          ranking, [&](const LossVisit& visit) { return for_each_stored_loss(reader, box, budget, visit); },
          [&](const Rows& rows) {
            return reader.length(turned ? to_rows(to_position(rows).transposed()) : rows);
          });
  return {};
}

class TableMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<BoardQuery> offer(const BoardQuery& query, const Terms& terms) const override {
    const Budget& budget = terms.budget;
    const Box box = box_round(query.essential);
    if (!has_outcomes(budget, box)) return {};
    const bool with_lengths = query.value == Value::kLength;
    if (with_lengths && !has_lengths(budget, box, *query.known)) return veto_of_long_solve(query, budget);
    const auto cells = static_cast<double>(query.essential.cells());
    double look_ups = cells;
    if (with_lengths && query.detail == Detail::kAllMoves) look_ups = cells * cells / 4;
    if (with_lengths && query.detail == Detail::kBestPlay) look_ups = cells * cells * cells / 32;
    const Estimate estimate = estimate_look_ups(look_ups);
    const auto run = [&query, &budget, &cache = terms.cache, with_lengths] {
      KeptReader& kept = reader_for(cache, budget);
      GameAnalysis analysis =
          with_lengths ? stored_lengths(query, kept, budget) : stored_outcome(query, kept);
      analysis.method = with_lengths ? "table" : "table, outcomes only";
      return analysis;
    };
    return {{.estimate = estimate, .work = work_of(estimate), .run = run}};
  }

  [[nodiscard]] Offer<OpeningsQuery> offer(const OpeningsQuery& query, const Terms& terms) const override {
    const auto box = query.set.box();
    if (!box || !has_outcomes(terms.budget, *box)) return {};
    const auto cells = static_cast<double>(box->rows * box->cols);
    return {{.estimate = estimate_look_ups(cells * cells / 8),
             .work = Work::kLookUp,
             .run = [box, &budget = terms.budget] { return stored_openings(*box, budget); }}};
  }

  [[nodiscard]] Offer<CensusQuery> offer(const CensusQuery& query, const Terms& terms) const override {
    const auto box = query.set.box();
    const Budget& budget = terms.budget;
    if (!box || !budget.table()) return {};
    // What has fewer rows than the table lies scattered all through it.
    const Box needed{.rows = budget.table()->box().rows, .cols = lying_flat(*box).cols};
    const bool suits = needed == lying_flat(*box) || needed == box_for_census(*box, query.known);
    if (!suits || !has_lengths(budget, needed, query.known)) return {};
    const auto plan = plan_replay(*budget.table(), static_cast<int>(needed.cols), budget);
    if (!plan) return {};
    const Estimate estimate = with_census(plan->estimate, *box, plan->threads, budget);
    const auto run = [&query, box, plan, &budget] {
      BoxCensus census(*box, query.known, budget.table()->layout().pieces(), plan->threads, budget);
      replay(*budget.table(), *plan, census.block_visit(), budget);
      Census result = census.finish();
      result.is_from_table = true;
      return result;
    };
    return {{.estimate = estimate, .work = estimate.refusal ? Work::kOneOff : work_of(estimate), .run = run}};
  }

  [[nodiscard]] Offer<ListQuery> offer(const ListQuery& query, const Terms& terms) const override {
    const auto box = query.set.box();
    const ListOptions& options = query.options;
    if (!box) return {};
    if (!(options.outcome_only ? has_outcomes(terms.budget, *box)
                               : has_lengths(terms.budget, *box, options.known)))
      return {};
    const Position shape = Position::rectangle(*box);
    const bool derives_lengths = !options.outcome_only && admits_wins(options);
    const double listed = count_positions_below(shape) * (admits_wins(options) ? 1 : p_share(shape));
    const Estimate estimate =
        estimate_look_ups(listed * (derives_lengths ? static_cast<double>(shape.cells()) / 2 : 1));
    return {{.estimate = estimate,
             .work = derives_lengths ? work_of(estimate) : Work::kLookUp,
             .run = [&query, box, &budget = terms.budget] { return list_stored(query, *box, budget); }}};
  }

  [[nodiscard]] Offer<LossesQuery> offer(const LossesQuery& query, const Terms& terms) const override {
    const auto shape = query.set.shape();
    if (!shape || !has_outcomes(terms.budget, box_round(*shape))) return {};
    const auto run = [&query, shape, box = box_round(*shape), &budget = terms.budget] {
      TableReader reader(budget);
      for_each_stored_loss(reader, box, budget, [&](const Rows& loss, int /*length*/) {
        if (std::ranges::equal(loss, shape->row_lengths(), std::less_equal())) query.visit(0, loss);
        return true;
      });
      return std::monostate();
    };
    // It reads the whole box, so a solve of a thin shape may beat it.
    const Position whole = Position::rectangle(box_round(*shape));
    const Estimate estimate = estimate_look_ups(count_positions_below(whole) * p_share(whole));
    return {{.estimate = estimate, .work = work_of(estimate), .run = run}};
  }

  [[nodiscard]] Offer<LookUpQuery> offer(const LookUpQuery& query, const Terms& terms) const override {
    const bool with_lengths = query.value == Value::kLength;
    if (!(with_lengths ? has_lengths(terms.budget, query.box, query.known)
                       : has_outcomes(terms.budget, query.box)))
      return {};
    const double each = with_lengths ? static_cast<double>(query.box.rows * query.box.cols) / 2 : 1;
    const Estimate estimate = estimate_look_ups(query.count.value_or(0) * each);
    const auto run = [&query, &budget = terms.budget, with_lengths, each] {
      const auto reader = std::make_shared<TableReader>(budget);
      const auto is_p = [reader, stored = outcomes_in(*reader, query.box)](std::span<const int> rows) {
        return stored(rows);
      };
      LookUps look_ups = with_lengths ? lengths_in(reader, [] {}) : LookUps::of_outcomes(is_p);
      look_ups.seconds_per_value = estimate_look_ups(each).seconds;
      return look_ups;
    };
    return {{.estimate = estimate, .work = with_lengths ? work_of(estimate) : Work::kLookUp, .run = run}};
  }
};

}  // namespace

std::unique_ptr<Method> table_method() { return std::make_unique<TableMethod>(); }

}  // namespace chomp
