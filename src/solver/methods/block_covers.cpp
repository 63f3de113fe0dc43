#include "solver/methods/block_covers.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include "engines/bits/score.hpp"
#include "engines/block/known_lengths.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "solver/methods/all.hpp"

namespace chomp {
namespace {

struct Cover final : KeptSolve {
  explicit Cover(const BoardQuery& query) : value(query.value), known(query.known), shape(query.essential) {}

  [[nodiscard]] std::uint64_t bytes() const override { return solved_bytes; }
  void release() override {
    look_ups = {};
    solved_bytes = 0;
  }
  [[nodiscard]] bool is_solved() const { return solved_bytes > 0; }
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
  LookUps look_ups;
  std::uint64_t solved_bytes = 0;
};

SievePlan plan_cover(Value value, const Position& shape, const Budget& budget) {
  SievePlan plan = plan_sieve(value, shape, budget);
  refuse_long_wait(value, plan.task, plan.estimate, budget);
  return plan;
}

/// Widens the cover to hold the shape too, if that costs at most four times what its questions would apart.
bool grow(Cover& cover, const Position& essential, double cost, const Budget& budget) {
  const double worthwhile = std::max(kCheapPositions, 4 * (cover.demand + cost));
  const auto allowed = [&](const Position& shape) {
    return count_positions_below(shape) <= worthwhile &&
           !plan_cover(cover.value, shape, budget).estimate.refusal;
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
  auto* cover = cache.find<Cover>([&](const Cover& held) { return held.serves(query); });
  if (cover == nullptr) {
    cover = cache.find<Cover>([&](Cover& held) {
      return held.is_for(query.value, query.known) && grow(held, query.essential, cost, budget);
    });
    if (cover == nullptr) cover = &cache.add<Cover>(query);
    cache.remove_if<Cover>([&](const Cover& other) {
      const bool absorbed =
          &other != cover && other.is_for(query.value, query.known) && covers(cover->shape, other.shape);
      if (absorbed) cover->demand += other.demand;
      return absorbed;
    });
  }
  cover->demand += cost;
  return *cover;
}

void solve_cover(Cover& cover, const Position& essential, SolveCache& cache, const Budget& budget) {
  SievePlan plan = plan_cover(cover.value, cover.shape, budget);
  if (plan.estimate.refusal) {  // The cover was planned under a more generous budget.
    cover.shape = essential;
    plan = plan_cover(cover.value, essential, budget);
  }
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  cache.make_room(plan.estimate, budget);
  const auto keep = [&](const auto& table) {
    cover.look_ups = look_ups_in(table);
    cover.solved_bytes = table->bytes();
  };
  if (cover.value == Value::kLength) {
    keep(std::shared_ptr<const LengthTable>(solve_known_lengths(cover.shape, *cover.known, budget)));
  } else {
    keep(std::make_shared<const OutcomeTable>(plan, budget));
  }
}

GameAnalysis read_cover(const BoardQuery& query, const Cover& cover) {
  const PlacedBoard board(query.position, query.essential, cover.shape);
  GameAnalysis analysis;
  if (query.detail == Detail::kVerdict) {
    const int value = cover.look_ups.value(board.rows());
    analysis.outcome = outcome_of(value);
    if (query.value == Value::kLength) analysis.length = value;
  } else if (query.value == Value::kOutcome) {
    analysis = board.winning_moves(cover.look_ups.is_p);
  } else {
    analysis = query.detail == Detail::kWinningMoves ? board.lengths(cover.look_ups)
                                                     : board.all_moves(cover.look_ups);
    if (query.detail == Detail::kBestPlay) analysis.line = board.best_play(cover.look_ups);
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
    if (cover->is_solved())
      return {{.estimate = {.method = "block sieve"}, .work = Work::kLookUp, .run = [&query, cover] {
                 return read_cover(query, *cover);
               }}};
    if (!cover->is_awaited) return {};
    return {{.estimate = {.method = "block sieve"},
             .work = Work::kKept,
             .run = [&query, terms] { return answer_from_cover(query, terms.cache, terms.budget); },
             .expect = [&query, terms] { expect_in_cover(query, terms.cache, terms.budget); }}};
  }
};

}  // namespace

SievePlan plan_sieve(Value value, const Position& shape, const Budget& budget) {
  return value == Value::kLength ? plan_lengths(shape, budget) : plan_outcomes(shape, budget);
}

LookUps look_ups_in(const std::shared_ptr<const LengthTable>& table) {
  return {.is_p = [table](std::span<const int> rows) { return table->length(rows) % 2 == 0; },
          .value = [table](const Rows& rows) { return table->length(rows); },
          .for_each_bite =
              [table](const Rows& rows, const BiteVisit& visit) {
                for_each_ranked_bite(table->ranking(), rows, [&](Level row, int length, std::uint64_t rank) {
                  visit(row, length, table->length_at(rank));
                });
              }};
}

LookUps look_ups_in(const std::shared_ptr<const OutcomeTable>& table) {
  return LookUps::of_outcomes([table](std::span<const int> rows) { return table->is_p(rows); });
}

void expect_in_cover(const BoardQuery& query, SolveCache& cache, const Budget& budget) {
  cover_for(query, cache, budget).is_awaited = true;
}

GameAnalysis answer_from_cover(const BoardQuery& query, SolveCache& cache, const Budget& budget) {
  Cover& cover = cover_for(query, cache, budget);
  cover.is_awaited = false;
  if (!cover.is_solved()) solve_cover(cover, query.essential, cache, budget);
  return read_cover(query, cover);
}

std::unique_ptr<Method> kept_block_method() { return std::make_unique<KeptBlockMethod>(); }

}  // namespace chomp
