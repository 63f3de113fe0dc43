#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "questions/analysis/analyze.hpp"
#include "questions/analysis/one_position.hpp"

namespace chomp::testing {

/// A planner that has this engine alone.
inline Solver solver_of(const Engine& engine) { return Solver({&engine, 1}); }

/// Runs what the engine of this method plans, whatever the planner would choose. plan(solver, budget) gives a
/// Planned.
template <typename MakePlan>
auto run_by(const std::string& method, const MakePlan& plan, const Context& context = {}) {
  for (const Engine& engine : all_engines()) {
    Solver solver = solver_of(engine);
    const Budget budget(context);
    if (const auto work = plan(solver, budget); total_of(work.plans).method == method) return work.run();
  }
  throw std::logic_error(method + " offers no plan");
}

template <typename Ask>
auto answer_by(const std::string& method, const Ask& ask, const Context& context = {}) {
  return run_by(
      method, [&](Solver& solver, const Budget& budget) { return solver.plan(ask, budget); }, context);
}

inline std::vector<Bite> wins_by(const std::string& method, const Position& position) {
  return answer_by(method,
                   BoardRequests(position, nothing_known()).of(Value::kOutcome, Detail::kWinningMoves))
      .winning_bites();
}

template <typename Item>
std::vector<Item> sorted(std::vector<Item> items) {
  std::ranges::sort(items);
  return items;
}

}  // namespace chomp::testing
