#include "engines/board/block/covers.hpp"

#include <algorithm>
#include <atomic>
#include <span>

#include "engines/all.hpp"
#include "engines/board/block/length_table.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

struct Cover final : KeptSolve {
  explicit Cover(const Values& request)
      : value(request.value), known(request.known), shape(*request.set.shape()) {}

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
  [[nodiscard]] bool serves(const Values& request) const {
    return covers(shape, *request.set.shape()) && is_for(request.value, request.known);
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
  ValuesPlan values = plan_values(cover.value, shape, cover.asked, budget);
  refuse_long_wait(values.plan, cover.value == Value::kLength, budget);
  return values;
}

LookUps look_ups_in(const std::shared_ptr<const LengthTable>& table) {
  const Addresses& addresses = table->addresses();
  if (table->keeps_every_length()) {
    LookUps look_ups = LookUps::of_bites(
        [table, &addresses](const Rows& rows) { return table->kept_length(addresses.locate(rows)); },
        [table, &addresses](const Rows& rows, const BiteVisit& visit) {
          addresses.for_each_bite(rows, [&](Level row, int length, const Address& left) {
            visit(row, length, table->kept_length(left));
          });
        });
    // With no call for each bite, the waits for memory overlap.
    look_ups.for_each_win = [table, &addresses](const Rows& rows, const BiteVisit& visit) {
      addresses.for_each_bite(rows, [&](Level row, int length, const Address& left) {
        if (const int loss = table->kept_length(left); loss % 2 == 0) visit(row, length, loss);
      });
    };
    return look_ups;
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
    return count_positions_below(shape) <= worthwhile &&
           !plan_cover(cover, shape, budget).plan.estimate.refusal;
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

Cover& cover_for(const Values& request, SolveCache& cache, const Budget& budget) {
  const double cost = count_positions_below(*request.set.shape());
  // A small question must not pay for a large solve that was stopped, or let go of.
  cache.remove_if<Cover>([](const Cover& held) { return !held.is_solved() && !held.is_awaited; });
  auto* cover = cache.find<Cover>([&](const Cover& held) { return held.serves(request); });
  if (cover == nullptr) {
    cover = cache.find<Cover>([&](Cover& held) {
      return held.is_for(request.value, request.known) && grow(held, *request.set.shape(), cost, budget);
    });
    if (cover == nullptr) cover = &cache.add<Cover>(request);
    cover->solve_seconds = 0;
    cache.remove_if<Cover>([&](const Cover& other) {
      const bool absorbed =
          &other != cover && other.is_for(request.value, request.known) && covers(cover->shape, other.shape);
      if (!absorbed) return false;
      cover->demand += other.demand;
      cover->asked += other.asked;
      return true;
    });
  }
  cover->demand += cost;
  cover->asked += request.look_ups.value_or(1);
  return *cover;
}

void solve_cover(Cover& cover, const Position& essential, SolveCache& cache, const Budget& budget) {
  ValuesPlan values = plan_cover(cover, cover.shape, budget);
  const Plan& plan = values.plan;
  if (plan.estimate.refusal) {  // The cover was planned under a more generous budget.
    cover.shape = essential;
    values = plan_cover(cover, essential, budget);
  }
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  cache.make_room(plan.estimate, budget);
  cover.solved = values.solve(*cover.known, budget);
  cover.solved.look_ups.shape = cover.shape;
  cover.solved.look_ups.method = cover.value == Value::kLength ? "block sieve" : "block sieve, outcomes only";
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

/// A cover that is solved, or that other questions are waiting for.
Offer<SharedLookUps> values_in_cover(const Values& request, const Terms& terms) {
  if (request.set.shape() == nullptr || request.asks<asked::Bites>() == nullptr) return {};
  const auto* cover = terms.cache.find<Cover>([&](const Cover& held) { return held.serves(request); });
  if (cover == nullptr) return {};
  if (cover->is_solved() && !cover->is_worn())
    return {
        {.plan = {.estimate = {.method = "block sieve"}, .work = Work::kLookUp}, .run = [&request, cover] {
           if (cover->solved.derives_lengths) cover->asked += request.look_ups.value_or(1);
           return borrowed(cover->solved.look_ups);
         }}};
  if (!cover->is_solved() && !cover->is_awaited) return {};
  return offer_of_cover(
      {.estimate = {.method = "block sieve", .seconds = cover->solve_seconds}, .work = Work::kCheap}, request,
      terms);
}

}  // namespace

ValuesPlan plan_values(Value value, const Position& shape, double look_ups, const Budget& budget) {
  if (value == Value::kOutcome) {
    const SievePlan plan = plan_outcomes(shape, budget);
    return {.plan = {plan.estimate, plan.task}, .solve = [plan](const Known& /*none*/, const Budget& spent) {
              const auto table = std::make_shared<const OutcomeTable>(plan, spent);
              return SievedValues{.look_ups = LookUps::of_outcomes(
                                      [table](std::span<const int> rows) { return table->is_p(rows); }),
                                  .bytes = table->bytes()};
            }};
  }
  const LengthPlan plan = plan_lengths(shape, budget, look_ups);
  return {.plan = {plan.estimate, plan.task},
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

Offer<SharedLookUps> offer_of_cover(Plan plan, const Values& request, const Terms& terms) {
  const auto run = [&request, terms] {
    Cover& cover = cover_for(request, terms.cache, terms.budget);
    cover.is_awaited = false;
    reconsider(cover, terms.budget);
    if (!cover.is_solved()) solve_cover(cover, *request.set.shape(), terms.cache, terms.budget);
    return borrowed(cover.solved.look_ups);
  };
  const auto announce = [&request, terms] {
    Cover& cover = cover_for(request, terms.cache, terms.budget);
    cover.is_awaited = true;
    if (cover.solve_seconds == 0)
      cover.solve_seconds = plan_cover(cover, cover.shape, terms.budget).plan.estimate.seconds;
  };
  return {{.plan = std::move(plan), .run = run, .announce = announce}};
}

Engine kept_blocks() { return {.values = values_in_cover}; }

}  // namespace chomp
