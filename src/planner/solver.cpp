#include "planner/solver.hpp"

namespace chomp {

Plan Solver::no_plan() {
  return {.estimate = {.method = "none", .refusal = "no method takes this question"}};
}

// A plan that keeps nothing is charged what such plans have cost so far. So a few thin questions get thin
// engines, and many get one solve that serves them all.
double Solver::cost_of(const Plan& plan, double spent) {
  if (plan.work == Work::kCheap) return 0;
  return plan.estimate.seconds + (plan.work == Work::kOneOfMany ? spent : 0);
}

void Solver::charge(const Plan& plan, double& spent) {
  if (plan.work == Work::kOneOfMany) spent += plan.estimate.seconds;
  if (plan.work == Work::kKept) spent = 0;
}

void Solver::prepare(const Plan& plan, const Budget& budget) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  if (plan.work == Work::kLookUp) return;
  if (gate_) gate_(plan, budget);
  charge(plan, spent_on_many_);
  cache_.make_room(plan.estimate, budget);
}

}  // namespace chomp
