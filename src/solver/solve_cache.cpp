#include "solver/solve_cache.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "engines/block/known_lengths.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "runtime/quantities.hpp"
#include "solver/table_answers.hpp"

namespace chomp {
namespace {

constexpr std::size_t kMaxCovers = 64;

}  // namespace

void refuse_long_wait(SolveKind kind, const std::string& task, Estimate& estimate, const Budget& budget) {
  // Lengths get no benefit of the doubt: if they ran out of time, none would be left for the outcome.
  const bool strict = kind == SolveKind::kLengths || !budget.time_limit();
  if (!estimate.refusal && strict && estimate.seconds > budget.time_limit().value_or(kDefaultSeconds)) {
    estimate.refusal = fmt::format("the {} would take about {}; --time-limit {:.0f} allows that", task,
                                   describe_seconds(estimate.seconds), std::ceil(3 * estimate.seconds));
  }
}

SievePlan plan_for_analysis(SolveKind kind, const Position& shape, const Budget& budget) {
  SievePlan plan = kind == SolveKind::kLengths ? plan_lengths(shape, budget) : plan_outcomes(shape, budget);
  refuse_long_wait(kind, plan.task, plan.estimate, budget);
  return plan;
}

bool SolveCache::Cover::serves(SolveKind wanted, const Position& essential) const {
  return kind == wanted && covers(shape, essential);
}

bool SolveCache::has_cover(SolveKind kind, const Position& essential) const {
  return std::ranges::any_of(covers_, [&](const Cover& held) { return held.serves(kind, essential); });
}

std::optional<std::string> SolveCache::expect(SolveKind kind, const Position& essential,
                                              const Budget& budget) {
  const double cost = count_positions_below(essential);
  auto cover = std::ranges::find_if(covers_, [&](const Cover& held) { return held.serves(kind, essential); });
  if (cover == covers_.end()) {
    if (auto refusal = plan_for_analysis(kind, essential, budget).estimate.refusal) return refusal;
    cover = std::ranges::find_if(
        covers_, [&](Cover& held) { return held.kind == kind && grow(held, essential, cost, budget); });
  }
  if (cover == covers_.end()) {
    cover =
        covers_.insert(cover, {.kind = kind, .shape = essential, .demand = 0, .lengths = {}, .outcomes = {}});
  }
  cover->demand += cost;
  covers_.splice(covers_.begin(), covers_, cover);
  if (covers_.size() > kMaxCovers) covers_.pop_back();
  return std::nullopt;
}

bool SolveCache::grow(Cover& cover, const Position& essential, double cost, const Budget& budget) {
  const double worthwhile = std::max(kCheapPositions, 4 * (cover.demand + cost));
  const auto allowed = [&](const Position& shape) {
    return count_positions_below(shape) <= worthwhile &&
           !plan_for_analysis(cover.kind, shape, budget).estimate.refusal;
  };
  Position shape = united(cover.shape, essential);
  if (!allowed(shape)) return false;
  // A solved cover that has to grow is likely to do so again, so it takes its whole box at once.
  if (cover.bytes() > 0) {
    if (Position box = Position::rectangle({.rows = shape.rows(), .cols = shape.cols()}); allowed(box))
      shape = std::move(box);
  }
  cover.shape = std::move(shape);
  cover.lengths.reset();
  cover.outcomes.reset();
  covers_.remove_if([&](const Cover& other) {
    const bool absorbed = &other != &cover && other.kind == cover.kind && covers(cover.shape, other.shape);
    if (absorbed) cover.demand += other.demand;
    return absorbed;
  });
  return true;
}

const SolveCache::Cover& SolveCache::solve(SolveKind kind, const Position& essential, const Known& known,
                                           const Budget& budget) {
  if (const auto refusal = expect(kind, essential, budget)) throw LimitError(*refusal);
  Cover& cover = covers_.front();
  if (cover.bytes() > 0) return cover;
  SievePlan plan = plan_for_analysis(kind, cover.shape, budget);
  if (plan.estimate.refusal) {  // The cover was planned under a more generous context.
    cover.shape = essential;
    plan = plan_for_analysis(kind, essential, budget);
  }
  try {
    if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
    // Twice the estimate, since lengths may need wider scores and outcomes more room.
    make_room(2 * plan.estimate.memory_bytes, budget);
    if (kind == SolveKind::kLengths) {
      cover.lengths = solve_known_lengths(cover.shape, known, budget);
    } else {
      cover.outcomes = std::make_unique<OutcomeTable>(plan, budget);
    }
  } catch (const LimitError&) {
    covers_.pop_front();
    throw;
  }
  return cover;
}

void SolveCache::make_room(double needed, const Budget& budget) {
  for (Cover& cover : covers_ | std::views::reverse) {
    if (static_cast<double>(bytes()) + needed <= static_cast<double>(budget.memory_bytes())) return;
    cover.lengths.reset();
    cover.outcomes.reset();
  }
}

std::uint64_t SolveCache::bytes() const {
  std::uint64_t sum = 0;
  for (const Cover& cover : covers_) sum += cover.bytes();
  return sum;
}

}  // namespace chomp
