// The planner: the one place that picks a method.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "chomp/error.hpp"
#include "planner/engine.hpp"

namespace chomp {

/// A solver that may only look up has met a question that needs a solve.
class NeedsSolve : public std::exception {};

/// Asks every method for a plan, and runs the cheapest that fits. It owns all that is kept between questions.
/// One thread at a time.
class Solver {
 public:
  /// Nothing if no plan fits, or the one that ran met a limit after all. `why_not` then has the reason.
  template <typename Query>
  std::optional<typename Query::Answer> attempt(const Query& query, const Budget& budget,
                                                std::string& why_not);

  /// Throws that reason, as a LimitError.
  template <typename Query>
  Query::Answer solve(const Query& query, const Budget& budget) {
    std::string why_not;
    auto answer = attempt(query, budget, why_not);
    if (!answer) throw LimitError(why_not);
    return std::move(*answer);
  }

  /// The same, for an answer that takes the plan's memory until the request ends.
  template <typename Query>
  Query::Answer solve_and_hold(const Query& query, const Budget& budget) {
    auto answer = solve(query, budget);
    budget.hold("the values", last_plan_.memory_bytes);
    held_bytes_ += last_plan_.memory_bytes;
    return answer;
  }

  /// Of the plan that attempt() would run, or of the nearest to fitting. Nothing if no method takes the
  /// query.
  template <typename Query>
  std::optional<Estimate> estimate(const Query& query, const Budget& budget);

  /// Every method's offer, whatever it costs.
  template <typename Query>
  std::vector<Plan<Query>> offers(const Query& query, const Budget& budget) {
    std::vector<Plan<Query>> plans;
    for (const auto& method : methods()) {
      if (auto plan = method->offer(query, {.budget = budget, .cache = cache_}))
        plans.push_back(std::move(*plan));
    }
    return plans;
  }

  // In these two, the questions that `ask` puts to this solver are planned as usual, but get empty answers.

  /// What the plans would cost together, or the last of them if that is refused.
  Estimate rehearse(const std::function<void()>& ask);
  /// Lets later solves cover many questions at once.
  void expect(const std::function<void()>& ask);

  /// False within those two.
  [[nodiscard]] bool is_solving() const { return mode_ != Mode::kRehearse && mode_ != Mode::kExpect; }

  /// Adds work that needs no plan, such as a formula, to a rehearsal.
  void note(const Estimate& estimate);

  /// The same for work that only takes time, and is not the method of the answer.
  void note_seconds(double seconds) { rehearsed_.seconds += seconds; }
  /// The same, for each position of the last plan.
  void note_per_position(double seconds) { note_seconds(seconds * last_plan_.positions); }
  /// Tells a rehearsal that the last refusal was of an extra, and the answer goes without it.
  void forgive_refusal() { last_refused_.reset(); }

  /// Makes this a helper on another thread. It answers from the other's solves, and throws NeedsSolve where
  /// those are not enough. The other must stay idle meanwhile.
  void look_up_in(const Solver& other);
  /// Lets go of the other's solves, so that it can free them.
  void stop_looking_up() { cache_.share({}); }

  /// For a request to this solver, whose kept solves count as free memory.
  [[nodiscard]] Budget budget_for(Context context) const {
    return Budget(std::move(context), cache_.bytes());
  }
  SolveCache& cache() { return cache_; }

 private:
  enum class Mode : std::uint8_t { kSolve, kRehearse, kExpect, kLookUp };

  static const std::vector<std::unique_ptr<Method>>& methods();
  template <typename Query>
  Offer<Query> choose(const Query& query, const Budget& budget, bool with_searches);
  template <typename Query>
  [[nodiscard]] double cost_of(const Plan<Query>& plan) const;
  template <typename Query>
  Query::Answer carry_out(const Plan<Query>& plan, const Budget& budget);
  void in_mode(Mode mode, const std::function<void()>& ask);

  SolveCache cache_;
  Mode mode_ = Mode::kSolve;
  /// What one-off plans for boards have cost since the last solve that was kept; and the same for those that
  /// are expected.
  double one_off_seconds_ = 0;
  double expected_one_off_seconds_ = 0;
  struct {
    double positions = 0;
    double memory_bytes = 0;
  } last_plan_;
  Estimate rehearsed_;
  double held_bytes_ = 0;  // In a rehearsal.
  double dearest_seconds_ = 0;
  std::optional<Estimate> last_refused_;
};

}  // namespace chomp
