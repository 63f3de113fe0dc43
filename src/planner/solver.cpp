#include "planner/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "engines/all.hpp"
#include "runtime/quantities.hpp"

namespace chomp {
namespace {

template <typename Query>
constexpr bool kIsForOnePosition = std::is_same_v<Query, BoardQuery> || std::is_same_v<Query, SolidQuery>;

/// Only outcomes and lengths of boards cost so little for each position.
template <typename Query>
bool is_cheap(const Plan<Query>& plan) {
  return std::is_same_v<Query, BoardQuery> && plan.estimate.positions <= kCheapPositions;
}

/// Of two refused plans, the nearer to fitting: the quicker of those that lack only time, and else the one
/// that needs less memory. More memory would not help one that is past its engine, so that counts as further
/// off.
bool is_nearer_to_fitting(const Estimate& one, const Estimate& other) {
  constexpr double kWeightPastEngine = 10;
  const auto distance = [](const Estimate& plan) {
    const auto lacks = [&](const char* word) {
      return plan.refusal && plan.refusal->find(word) != std::string::npos;
    };
    if (lacks("--time-limit")) return std::pair(0, plan.seconds);
    return std::pair(1, plan.memory_bytes * (lacks("memory") ? 1 : kWeightPastEngine));
  };
  return distance(one) < distance(other);
}

}  // namespace

void refuse_long_wait(Value value, const std::string& task, Estimate& estimate, const Budget& budget) {
  // Lengths get no benefit of the doubt: if they ran out of time, none would be left for the outcome.
  const bool strict = value == Value::kLength || !budget.time_limit();
  if (!estimate.refusal && strict && estimate.seconds > budget.seconds_left(kDefaultSeconds)) {
    estimate.refusal = fmt::format("the {} would take about {}; --time-limit {:.0f} allows that", task,
                                   describe_seconds(estimate.seconds), std::ceil(3 * estimate.seconds));
  }
}

const std::vector<std::unique_ptr<Method>>& Solver::methods() {
  static const auto kAll = [] {
    std::vector<std::unique_ptr<Method>> all;
#define CHOMP_ADD_METHOD(name) all.push_back(name());
    CHOMP_METHODS(CHOMP_ADD_METHOD)
    return all;
  }();
  return kAll;
}

// A plan that keeps nothing is charged what such plans have cost so far. So a few thin questions get thin
// engines, and many get one solve that serves them all.
template <typename Query>
double Solver::cost_of(const Plan<Query>& plan) const {
  if (plan.work == Work::kLookUp) return 0;
  if (plan.work == Work::kKept) return is_cheap(plan) ? 0 : plan.estimate.seconds;
  if (plan.work == Work::kSearch || !kIsForOnePosition<Query>) return plan.estimate.seconds;
  return plan.estimate.seconds + (mode_ == Mode::kExpect ? expected_one_off_seconds_ : one_off_seconds_);
}

// The cheapest plan that fits. If none does, the nearest to fitting.
template <typename Query>
Offer<Query> Solver::choose(const Query& query, const Budget& budget, bool with_searches) {
  Terms terms{.budget = budget, .cache = cache_};
  Offer<Query> best;
  for (const auto& method : methods()) {
    Offer<Query> plan = method->offer(query, terms);
    if (!plan || (plan->work == Work::kSearch && !with_searches)) continue;
    if (plan->work == Work::kLookUp) return plan;
    if constexpr (kIsForOnePosition<Query>) {
      if (!plan->task.empty()) refuse_long_wait(query.value, plan->task, plan->estimate, budget);
    }
    if (!plan->estimate.refusal && cost_of(*plan) <= terms.seconds_to_beat) {
      terms.seconds_to_beat = cost_of(*plan);
      best = std::move(plan);
      if (terms.seconds_to_beat == 0) break;
    } else if (!best || (best->estimate.refusal && is_nearer_to_fitting(plan->estimate, best->estimate))) {
      best = std::move(plan);
    }
  }
  return best;
}

template <typename Query>
Query::Answer Solver::carry_out(const Plan<Query>& plan, const Budget& budget) {
  if (mode_ == Mode::kRehearse) return {};
  if (plan.work == Work::kLookUp) return mode_ == Mode::kExpect ? typename Query::Answer() : plan.run();
  if (mode_ == Mode::kLookUp) {
    // A poset is solved on one thread and keeps nothing, so helpers may solve those that are sure to fit side
    // by side.
    const bool fits_share =
        std::is_same_v<Query, PosetQuery> &&
        plan.estimate.memory_bytes * budget.threads() <= static_cast<double>(budget.memory_bytes());
    if (!fits_share) throw NeedsSolve();
    return plan.run();
  }
  if constexpr (kIsForOnePosition<Query>) {
    double& spent = mode_ == Mode::kExpect ? expected_one_off_seconds_ : one_off_seconds_;
    if (plan.work == Work::kOneOff) spent += plan.estimate.seconds;
    if (plan.work == Work::kKept && !is_cheap(plan)) spent = 0;
  }
  if (mode_ == Mode::kExpect) {
    if (plan.expect) plan.expect();
    return {};
  }
  cache_.make_room(plan.estimate, budget);
  return plan.run();
}

template <typename Query>
std::optional<typename Query::Answer> Solver::attempt(const Query& query, const Budget& budget,
                                                      std::string& why_not) {
  for (const bool with_searches : {true, false}) {
    Offer<Query> plan = choose(query, budget, with_searches);
    if (!plan) {
      why_not = "no method takes this question";
      break;
    }
    if (mode_ == Mode::kRehearse) {
      if (kIsForOnePosition<Query> && !plan->task.empty()) plan->estimate.method += ": " + plan->task;
      note(plan->estimate);
    }
    if (plan->estimate.refusal) {
      why_not = *plan->estimate.refusal;
      break;
    }
    last_plan_ = {.positions = plan->estimate.positions, .memory_bytes = plan->estimate.memory_bytes};
    try {
      return carry_out(*plan, budget);
    } catch (const LimitError& limit) {
      why_not = limit.what();
      if (plan->work != Work::kSearch) break;
    }
  }
  return std::nullopt;
}

template <typename Query>
std::optional<Estimate> Solver::estimate(const Query& query, const Budget& budget) {
  const Offer<Query> plan = choose(query, budget, true);
  return plan ? std::optional(plan->estimate) : std::nullopt;
}

void Solver::note(const Estimate& estimate) {
  if (mode_ != Mode::kRehearse) return;
  last_refused_.reset();
  if (estimate.refusal) {
    last_refused_ = estimate;
    return;
  }
  if (estimate.seconds >= dearest_seconds_) {
    dearest_seconds_ = estimate.seconds;
    rehearsed_.method = estimate.method;
    rehearsed_.positions = estimate.positions;
  }
  rehearsed_.memory_bytes = std::max(rehearsed_.memory_bytes, held_bytes_ + estimate.memory_bytes);
  rehearsed_.seconds += estimate.seconds;
}

void Solver::in_mode(Mode mode, const std::function<void()>& ask) {
  const Mode before = std::exchange(mode_, mode);
  try {
    ask();
  } catch (...) {
    mode_ = before;
    throw;
  }
  mode_ = before;
}

Estimate Solver::rehearse(const std::function<void()>& ask) {
  rehearsed_ = {.method = "none"};
  dearest_seconds_ = held_bytes_ = 0;
  last_refused_.reset();
  try {
    in_mode(Mode::kRehearse, ask);
  } catch (const LimitError&) {
    if (!last_refused_) throw;
  }
  return last_refused_.value_or(rehearsed_);
}

void Solver::expect(const std::function<void()>& ask) {
  in_mode(mode_ == Mode::kSolve ? Mode::kExpect : mode_, ask);
}

void Solver::look_up_in(const Solver& other) {
  mode_ = Mode::kLookUp;
  cache_.share(other.cache_);
}

#define CHOMP_ATTEMPT(Query) \
  template std::optional<Query::Answer> Solver::attempt(const Query&, const Budget&, std::string&);
CHOMP_QUERIES(CHOMP_ATTEMPT)
template std::optional<Estimate> Solver::estimate(const BoardQuery&, const Budget&);
template std::optional<Estimate> Solver::estimate(const SolidQuery&, const Budget&);
template std::optional<Estimate> Solver::estimate(const OpeningsQuery&, const Budget&);
template std::optional<Estimate> Solver::estimate(const HookQuery&, const Budget&);

}  // namespace chomp
