#include "engines/family/proof.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "chomp/error.hpp"
#include "engines/family/certificate.hpp"
#include "engines/family/finder.hpp"
#include "read/notation.hpp"
#include "rules/counting.hpp"

namespace chomp {
namespace {

std::string task_of(Arms arms, const Rows& fixed) {
  return fmt::format("family {} {}", arms == Arms::kTwoRows ? "over" : "with the core",
                     fixed.empty() ? "0" : position_text(to_position(fixed)));
}

}  // namespace

Estimate estimate_family(Arms arms, const Rows& fixed, const Budget& budget) {
  constexpr double kLeastSteps = 100;
  constexpr double kSecondsPerStep = 1e-7;
  constexpr double kSecondsPerStepAndCell = 5e-10;
  constexpr double kBytesPerStep = 12;
  const double parts = fixed.empty() ? 1 : count_positions_below(to_position(fixed)) + 1;
  const double cells = std::reduce(fixed.begin(), fixed.end(), 0.0);
  // Cores have far longer periods than lower rows do.
  const double steps = parts * (kLeastSteps + (arms == Arms::kTwoRows ? cells / 2 : 8 * cells * cells));
  Estimate estimate{.method = "two-arm recurrence",
                    .positions = steps,
                    .memory_bytes = (steps * kBytesPerStep) + (parts * cells * sizeof(void*)),
                    .seconds = steps * (kSecondsPerStep + (cells * kSecondsPerStepAndCell))};
  estimate.refusal = budget.refusal("the " + task_of(arms, fixed), estimate);
  return estimate;
}

FamilyResult prove_family(Arms arms, const Rows& fixed, const Budget& limits, int last_b) {
  const Budget budget = limits.for_search();
  const std::string task = task_of(arms, fixed);
  if (last_b < least_b(arms, fixed))
    throw InputError(fmt::format("--up-to is {}, and the {} starts with a second arm of {}", last_b, task,
                                 least_b(arms, fixed)));
  if (const auto refusal = estimate_family(arms, fixed, budget).refusal) throw LimitError(*refusal);
  Findings findings = find_patterns(arms, fixed, last_b, budget, task);

  FamilyResult result{.family = {.arms = arms, .fixed = fixed}};
  Pattern& pattern = result.family.pattern;
  if (findings.patterns.empty()) {
    result.why_not_proved = findings.stopped_by;
    pattern = std::move(findings.values);
    if (pattern.before.empty() && pattern.offsets.empty())
      throw LimitError(fmt::format("nothing of the {} is observed yet: {}", task, findings.stopped_by));
  } else {
    auto families = std::make_shared<const FamilySet>(arms, fixed, std::move(findings.patterns));
    pattern = families->pattern(fixed);
    try {
      check_families(*families, budget);
      result.proof = std::move(families);
      return result;
    } catch (const LimitError& limit) {
      result.why_not_proved = fmt::format("the checker had not finished when {}", limit.what());
    }
  }
  result.observed_to = pattern.start() + static_cast<int>(pattern.offsets.size()) - 1;
  if (!pattern.offsets.empty()) return result;
  const auto guess = guess_pattern(pattern);
  result.has_pattern = guess.has_value();
  if (guess) pattern = *guess;
  return result;
}

}  // namespace chomp
