#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "questions/analysis/analyze.hpp"

namespace chomp::testing {

/// Runs the plan that the method of this name offers, whatever the planner would choose.
template <typename Query>
Query::Answer answer_by(const std::string& method, const Query& query, const Context& context = {}) {
  Solver solver;
  const Budget budget(context);
  for (const Plan<Query>& plan : solver.offers(query, budget)) {
    if (plan.estimate.method == method) return plan.run();
  }
  throw std::logic_error(method + " offers no plan");
}

template <typename Item>
std::vector<Item> sorted(std::vector<Item> items) {
  std::ranges::sort(items);
  return items;
}

}  // namespace chomp::testing
