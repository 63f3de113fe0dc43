#include "engines/family/proof.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "chomp/error.hpp"
#include "engines/family/certificate.hpp"
#include "engines/family/finder.hpp"
#include "planner/costs.hpp"
#include "read/notation.hpp"
#include "rules/counting.hpp"
#include "rules/solid_count.hpp"

namespace chomp {
namespace {

std::string task_of(Arms arms, const Rows& fixed) {
  return fmt::format("family {} {}", arms == Arms::kTwoRows ? "over" : "with the core",
                     fixed.empty() ? "0" : position_text(to_position(fixed)));
}

constexpr const char* kTaskOfStacks = "family of two stacks";

Estimate estimate_steps(double parts, double cells, double steps_per_part, const std::string& task,
                        const Budget& budget) {
  constexpr double kLeastSteps = 100;
  constexpr double kBytesPerStep = 12;
  const double steps = parts * (kLeastSteps + steps_per_part);
  Estimate estimate{.method = "two-arm recurrence",
                    .positions = steps,
                    .memory_bytes = (steps * kBytesPerStep) + (parts * cells * sizeof(void*)),
                    .seconds = steps * (cost::family::kStep + (cells * cost::family::kStepAndCell))};
  estimate.refusal = budget.refusal("the " + task, estimate);
  return estimate;
}

void require_start(int last_b, int least, const std::string& task, const Estimate& estimate) {
  if (last_b < least)
    throw InputError(
        worded("{--up-to} is {}, and the {} starts with a second arm of {}", last_b, task, least));
  if (estimate.refusal) throw LimitError(*estimate.refusal);
}

/// `check` takes the patterns of all parts, and puts the proof in the result once the checker has accepted
/// it.
template <typename Check>
void conclude(Findings findings, const std::string& task, FamilyResult& result, const Check& check) {
  Pattern& pattern = result.family.pattern;
  if (findings.patterns.empty()) {
    result.why_not_proved = findings.stopped_by;
    pattern = std::move(findings.values);
    if (pattern.before.empty() && pattern.offsets.empty())
      throw LimitError(worded("nothing of the {} is observed yet: {}", task, findings.stopped_by));
  } else {
    pattern = findings.patterns.back();
    try {
      check(std::move(findings.patterns));
      return;
    } catch (const LimitError& limit) {
      result.why_not_proved = worded("the checker had not finished when {}", limit.message());
    }
  }
  result.observed_to = pattern.start() + static_cast<int>(pattern.offsets.size()) - 1;
  if (!pattern.offsets.empty()) return;
  const auto guess = guess_pattern(pattern);
  result.has_pattern = guess.has_value();
  if (guess) pattern = *guess;
}

}  // namespace

Estimate estimate_family(Arms arms, const Rows& fixed, const Budget& budget) {
  const double parts = fixed.empty() ? 1 : count_positions_below(to_position(fixed)) + 1;
  const double cells = std::reduce(fixed.begin(), fixed.end(), 0.0);
  // Cores have far longer periods than lower rows do.
  return estimate_steps(parts, cells, arms == Arms::kTwoRows ? cells / 2 : 8 * cells * cells,
                        task_of(arms, fixed), budget);
}

Estimate estimate_family(const TwoStacks& stacks, const Budget& budget) {
  constexpr int kMostCounted = 2000;
  constexpr double kStepsPerCell = 20;
  const double cells = std::reduce(stacks.fixed.begin(), stacks.fixed.end(), 0.0);
  std::vector<Cell> fixed_cells;
  for (std::size_t stack = 0; cells <= kMostCounted && stack < stacks.fixed.size(); ++stack) {
    for (int height = 0; height < stacks.fixed[stack]; ++height)
      (fixed_cells.emplace_back(stacks.bases[TwoStacks::kFree + stack])).push_back(height);
  }
  // Where the parts cannot be counted, each stack is taken to be free of the others.
  double most_parts = 1;
  for (const int height : stacks.fixed) most_parts *= height + 1;
  const auto parts = cells <= kMostCounted ? count_closed_subsets(std::move(fixed_cells)) : std::nullopt;
  return estimate_steps(parts.value_or(most_parts), cells, kStepsPerCell * cells, kTaskOfStacks, budget);
}

FamilyResult prove_family(Arms arms, const Rows& fixed, const Budget& limits, int last_b) {
  const Budget budget = limits.for_search();
  const std::string task = task_of(arms, fixed);
  require_start(last_b, least_b(arms, fixed), task, estimate_family(arms, fixed, budget));
  FamilyResult result{.family = {.arms = arms, .fixed = fixed}};
  conclude(find_patterns(parts_of_board(arms, fixed), last_b, budget, task), task, result,
           [&](std::vector<Pattern> patterns) {
             auto families = std::make_shared<const FamilySet>(arms, fixed, std::move(patterns));
             check_families(*families, budget);
             result.proof = std::move(families);
           });
  return result;
}

FamilyResult prove_family(const TwoStacks& stacks, const Budget& limits, int last_b) {
  const Budget budget = limits.for_search();
  require_start(last_b, stacks.least_height(stacks.fixed, 0), kTaskOfStacks, estimate_family(stacks, budget));
  const auto families = std::make_shared<StackFamilies>();
  families->stacks = stacks;
  families->parts = stacks.parts([&] { budget.check(); });
  FamilyResult result{.stacks = stacks};
  conclude(find_patterns(families->fixed_parts(), last_b, budget, kTaskOfStacks), kTaskOfStacks, result,
           [&](std::vector<Pattern> patterns) {
             families->patterns = std::move(patterns);
             families->settle_infinite(budget);
             check_families(*families, budget);
             result.stack_proof = families;
           });
  return result;
}

}  // namespace chomp
