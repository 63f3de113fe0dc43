// The planner: the one place that picks an engine.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "chomp/error.hpp"
#include "planner/engine.hpp"

namespace chomp {

/// Asks every engine for an offer, and takes the cheapest that fits. It owns all that is kept between
/// questions. One thread at a time. Each `ask` is what Engine::offer() takes.
class Solver {
  template <typename Ask>
  using OfferFor =
      decltype(std::declval<Engine>().offer(std::declval<const Ask&>(), std::declval<const Terms&>()));
  template <typename Ask>
  using AnswerTo = decltype(std::declval<OfferFor<Ask>>()->run());

 public:
  /// Sees each plan that is no look-up before it runs, and may throw.
  using Gate = std::function<void(const Plan&, const Budget&)>;

  Solver() = default;
  explicit Solver(std::span<const Engine> engines, Gate gate = nullptr)
      : engines_(engines), gate_(std::move(gate)) {}

  /// The cheapest offer that fits. If none does, the nearest to fitting.
  template <typename Ask>
  OfferFor<Ask> choose(const Ask& ask, const Budget& budget) {
    return choose(ask, budget, spent_on_many_, true);
  }
  template <typename Ask>
  Plan plan_of(const Ask& ask, const Budget& budget) {
    auto offer = choose(ask, budget);
    return offer ? std::move(offer->plan) : no_plan();
  }
  /// Chooses now, and runs later. The solver must outlive that.
  template <typename Ask>
  Planned<AnswerTo<Ask>> plan(Ask ask, const Budget& budget) {
    const auto own = std::make_shared<const std::pair<Ask, Budget>>(std::move(ask), budget);
    auto offer = choose(own->first, own->second).value_or(Offered<AnswerTo<Ask>>{.plan = no_plan()});
    return {{offer.plan}, [this, own, offer] { return run(offer, own->second); }};
  }

  /// Throws LimitError if the offer is refused.
  template <typename Answer>
  Answer run(const Offered<Answer>& offer, const Budget& budget) {
    prepare(offer.plan, budget);
    return offer.run();
  }
  /// Nothing if no plan fits, or the one that ran met a limit after all. `why_not` then has the reason.
  template <typename Ask>
  std::optional<AnswerTo<Ask>> attempt(const Ask& ask, const Budget& budget, Message& why_not) {
    for (const bool with_searches : {true, false}) {
      const auto offer = choose(ask, budget, spent_on_many_, with_searches);
      if (!offer || offer->plan.estimate.refusal) {
        why_not = (offer ? offer->plan : no_plan()).estimate.refusal.value_or("");
        break;
      }
      try {
        return run(*offer, budget);
      } catch (const LimitError& limit) {
        why_not = limit.message();
        if (offer->plan.work != Work::kSearch) break;
      }
    }
    return std::nullopt;
  }

  /// Says that this will be asked, so that one solve can cover many questions. False if no plan fits.
  template <typename Ask>
  bool announce(const Ask& ask, const Budget& budget) {
    const auto offer = choose(ask, budget, announced_on_many_, true);
    if (!offer || offer->plan.estimate.refusal) return false;
    charge(offer->plan, announced_on_many_);
    if (offer->announce) offer->announce();
    return true;
  }

  /// For a request to this solver, whose kept solves count as free memory.
  [[nodiscard]] Budget budget_for(Context context) const {
    return Budget(std::move(context), cache_.bytes());
  }
  SolveCache& cache() { return cache_; }

 private:
  template <typename Ask>
  OfferFor<Ask> choose(const Ask& ask, const Budget& budget, double spent, bool with_searches) {
    Terms terms{.budget = budget, .cache = cache_};
    OfferFor<Ask> best;
    for (const Engine& engine : engines_) {
      auto offer = engine.offer(ask, terms);
      if (!offer || (offer->plan.work == Work::kSearch && !with_searches)) continue;
      if (offer->plan.work == Work::kLookUp) return offer;
      const double cost = cost_of(offer->plan, spent);
      if (best && !is_preferred(offer->plan.estimate, cost, best->plan.estimate, terms.seconds_to_beat))
        continue;
      if (!offer->plan.estimate.refusal) terms.seconds_to_beat = cost;
      best = std::move(offer);
      if (terms.seconds_to_beat == 0) break;
    }
    return best;
  }

  static Plan no_plan() {
    return {.estimate = {.method = "none", .refusal = "no method takes this question"}};
  }

  // A plan that keeps nothing is charged what such plans have cost so far. So a few thin questions get thin
  // engines, and many get one solve that serves them all.
  static double cost_of(const Plan& plan, double spent) {
    if (plan.work == Work::kCheap) return 0;
    return plan.estimate.seconds + (plan.work == Work::kOneOfMany ? spent : 0);
  }

  static void charge(const Plan& plan, double& spent) {
    if (plan.work == Work::kOneOfMany) spent += plan.estimate.seconds;
    if (plan.work == Work::kKept) spent = 0;
  }

  void prepare(const Plan& plan, const Budget& budget) {
    if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
    if (plan.work == Work::kLookUp) return;
    if (gate_) gate_(plan, budget);
    charge(plan, spent_on_many_);
    cache_.make_room(plan.estimate, budget);
  }

  std::span<const Engine> engines_ = all_engines();
  Gate gate_;
  SolveCache cache_;
  /// The seconds of the plans of Work::kOneOfMany since the last solve that was kept; and the same for those
  /// that are announced.
  double spent_on_many_ = 0;
  double announced_on_many_ = 0;
};

}  // namespace chomp
