#include "engines/board/block/covers.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <span>

#include "engines/all.hpp"
#include "engines/board/block/length_table.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "rules/score.hpp"

namespace chomp {
namespace {

struct Cover final : KeptSolve {
  explicit Cover(const BoardQuery& query) : value(query.value), known(query.known), shape(query.essential) {}

  [[nodiscard]] std::uint64_t bytes() const override { return solved.bytes; }
  void release() override { solved = {}; }
  [[nodiscard]] bool is_solved() const { return solved.bytes > 0; }
  /// Whether deriving lengths has cost more than the solve did.
  [[nodiscard]] bool is_worn() const {
    return solved.derives_lengths &&
           (asked - asked_at_solve) * solved.look_ups.seconds_per_value > solve_seconds;
  }
  [[nodiscard]] bool is_for(Value wanted, const SharedKnown& other) const {
    return value == wanted && (value == Value::kOutcome || known == other || knows_the_same(*known, *other));
  }
  [[nodiscard]] bool serves(const BoardQuery& query) const {
    return covers(shape, query.essential) && is_for(query.value, query.known);
  }

  Value value;
  SharedKnown known;
  Position shape;
  /// The positions that separate solves for its questions would have visited.
  double demand = 0;
  bool is_awaited = false;  ///< Questions have been announced for it.
  /// The values that its questions take. Helpers on other threads add to it.
  mutable std::atomic<double> asked = 0;
  double asked_at_solve = 0;
  double solve_seconds = 0;
  SievedValues solved;
};

ValuesPlan plan_cover(const Cover& cover, const Position& shape, const Budget& budget) {
  ValuesPlan plan = plan_values(cover.value, shape, cover.asked, budget);
  refuse_long_wait(cover.value, plan.task, plan.estimate, budget);
  return plan;
}

LookUps look_ups_in(const std::shared_ptr<const LengthTable>& table) {
  const Addresses& addresses = table->addresses();
  if (table->keeps_every_length()) {
    return LookUps::of_bites(
        [table, &addresses](const Rows& rows) { return table->kept_length(addresses.locate(rows)); },
        [table, &addresses](const Rows& rows, const BiteVisit& visit) {
          addresses.for_each_bite(rows, [&](Level row, int length, const Address& left) {
            visit(row, length, table->kept_length(left));
          });
        });
  }
  return LookUps::of_losses(
      [table, &addresses](std::span<const int> rows) { return table->loss(addresses.locate(rows)); },
      [table, &addresses](const Rows& rows, const BiteVisit& visit) {
        addresses.for_each_bite(rows, [&](Level row, int length, const Address& left) {
          if (const auto loss = table->loss(left)) visit(row, length, *loss);
        });
      });
}

/// Widens the cover to hold the shape too, if that costs at most four times what its questions would apart.
bool grow(Cover& cover, const Position& essential, double cost, const Budget& budget) {
  const double worthwhile = std::max(kCheapPositions, 4 * (cover.demand + cost));
  const auto allowed = [&](const Position& shape) {
    return count_positions_below(shape) <= worthwhile && !plan_cover(cover, shape, budget).estimate.refusal;
  };
  Position shape = united(cover.shape, essential);
  if (!allowed(shape)) return false;
  // A solved cover that has to grow is likely to do so again, so it takes its whole box at once.
  if (cover.is_solved()) {
    if (Position box = Position::rectangle({.rows = shape.rows(), .cols = shape.cols()}); allowed(box))
      shape = std::move(box);
  }
  cover.shape = std::move(shape);
  cover.release();
  return true;
}

Cover& cover_for(const BoardQuery& query, SolveCache& cache, const Budget& budget) {
  const double cost = count_positions_below(query.essential);
  // A small question must not pay for a large solve that was stopped, or let go of.
  cache.remove_if<Cover>([](const Cover& held) { return !held.is_solved() && !held.is_awaited; });
  auto* cover = cache.find<Cover>([&](const Cover& held) { return held.serves(query); });
  if (cover == nullptr) {
    cover = cache.find<Cover>([&](Cover& held) {
      return held.is_for(query.value, query.known) && grow(held, query.essential, cost, budget);
    });
    if (cover == nullptr) cover = &cache.add<Cover>(query);
    cover->solve_seconds = 0;
    cache.remove_if<Cover>([&](const Cover& other) {
      const bool absorbed =
          &other != cover && other.is_for(query.value, query.known) && covers(cover->shape, other.shape);
      if (!absorbed) return false;
      cover->demand += other.demand;
      cover->asked += other.asked;
      return true;
    });
  }
  cover->demand += cost;
  cover->asked += look_ups_for(query);
  return *cover;
}

void solve_cover(Cover& cover, const Position& essential, SolveCache& cache, const Budget& budget) {
  ValuesPlan plan = plan_cover(cover, cover.shape, budget);
  if (plan.estimate.refusal) {  // The cover was planned under a more generous budget.
    cover.shape = essential;
    plan = plan_cover(cover, essential, budget);
  }
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  cache.make_room(plan.estimate, budget);
  cover.solved = plan.solve(*cover.known, budget);
  cover.asked_at_solve = cover.asked;
  cover.solve_seconds = plan.estimate.seconds;
  // That demand is met. It must not let a small question have the cover solved again.
  cover.demand = std::min(cover.demand, kCheapPositions);
}

/// Lets go of a cover that has been asked so much that it is worth solving again to keep every length, if
/// that fits.
void reconsider(Cover& cover, const Budget& budget) {
  if (!cover.is_worn()) return;
  cover.asked_at_solve = cover.asked;
  if (plan_lengths(cover.shape, budget, cover.asked).keeps_every_length) cover.release();
}

GameAnalysis read_cover(const BoardQuery& query, const Cover& cover) {
  const PlacedBoard board(query.position, query.essential, cover.shape);
  const LookUps& look_ups = cover.solved.look_ups;
  GameAnalysis analysis;
  if (query.detail == Detail::kVerdict) {
    const int value = look_ups.value(board.rows());
    analysis.outcome = outcome_of(value);
    if (query.value == Value::kLength) analysis.length = value;
  } else if (query.value == Value::kOutcome) {
    analysis = board.winning_moves(look_ups.is_p);
  } else {
    analysis = query.detail == Detail::kWinningMoves ? board.lengths(look_ups) : board.all_moves(look_ups);
    if (query.detail == Detail::kBestPlay) analysis.line = board.best_play(look_ups);
  }
  analysis.method = query.value == Value::kLength ? "block sieve" : "block sieve, outcomes only";
  return analysis;
}

/// Answers from a cover that is solved, or that other questions are waiting for.
class KeptBlockMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<BoardQuery> offer(const BoardQuery& query, const Terms& terms) const override {
    const auto* cover = terms.cache.find<Cover>([&](const Cover& held) { return held.serves(query); });
    if (cover == nullptr) return {};
    if (cover->is_solved() && !cover->is_worn())
      return {{.estimate = {.method = "block sieve"}, .work = Work::kLookUp, .run = [&query, cover] {
                 if (cover->solved.derives_lengths) cover->asked += look_ups_for(query);
                 return read_cover(query, *cover);
               }}};
    if (!cover->is_solved() && !cover->is_awaited) return {};
    return {{.estimate = {.method = "block sieve", .seconds = cover->solve_seconds},
             .work = Work::kKept,
             .run = [&query, terms] { return answer_from_cover(query, terms.cache, terms.budget); },
             .expect = [&query, terms] { expect_in_cover(query, terms.cache, terms.budget); }}};
  }
};

}  // namespace

ValuesPlan plan_values(Value value, const Position& shape, double look_ups, const Budget& budget) {
  if (value == Value::kOutcome) {
    const SievePlan plan = plan_outcomes(shape, budget);
    return {.task = plan.task,
            .estimate = plan.estimate,
            .solve = [plan](const Known& /*none*/, const Budget& spent) {
              const auto table = std::make_shared<const OutcomeTable>(plan, spent);
              return SievedValues{.look_ups = LookUps::of_outcomes(
                                      [table](std::span<const int> rows) { return table->is_p(rows); }),
                                  .bytes = table->bytes()};
            }};
  }
  const LengthPlan plan = plan_lengths(shape, budget, look_ups);
  return {.task = plan.task,
          .estimate = plan.estimate,
          .solve = [plan, shape](const Known& known, const Budget& spent) {
            if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
            const auto table = std::make_shared<const LengthTable>(plan, known_below(known, shape), spent);
            SievedValues values{.look_ups = look_ups_in(table),
                                .bytes = table->bytes(),
                                .derives_lengths = !plan.keeps_every_length};
            if (values.derives_lengths) values.look_ups.seconds_per_value = seconds_per_derived_length(shape);
            return values;
          }};
}

double look_ups_for(const BoardQuery& query) {
  const auto cells = static_cast<double>(query.essential.cells());
  if (query.detail == Detail::kBestPlay) return cells * cells / 16;
  return query.detail == Detail::kAllMoves ? cells / 2 : 1;
}

void expect_in_cover(const BoardQuery& query, SolveCache& cache, const Budget& budget) {
  Cover& cover = cover_for(query, cache, budget);
  cover.is_awaited = true;
  if (cover.solve_seconds == 0) cover.solve_seconds = plan_cover(cover, cover.shape, budget).estimate.seconds;
}

GameAnalysis answer_from_cover(const BoardQuery& query, SolveCache& cache, const Budget& budget) {
  Cover& cover = cover_for(query, cache, budget);
  cover.is_awaited = false;
  reconsider(cover, budget);
  if (!cover.is_solved()) solve_cover(cover, query.essential, cache, budget);
  return read_cover(query, cover);
}

std::unique_ptr<Method> kept_block_method() { return std::make_unique<KeptBlockMethod>(); }

}  // namespace chomp
