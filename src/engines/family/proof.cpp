#include "engines/family/proof.hpp"

#include <fmt/format.h>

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

std::string task_of(const Prove& family) {
  if (family.stacks) return "family of two stacks";
  return fmt::format("family {} {}", family.arms == Arms::kTwoRows ? "over" : "with the core",
                     family.fixed.empty() ? "0" : position_text(to_position(family.fixed)));
}

/// The fixed part, which has so many cells, and all smaller ones.
double count_parts(const Prove& family, double cells) {
  constexpr int kMostCounted = 2000;
  if (!family.stacks) return family.fixed.empty() ? 1 : count_positions_below(to_position(family.fixed)) + 1;
  const TwoStacks& stacks = *family.stacks;
  std::vector<Cell> fixed_cells;
  for (std::size_t stack = 0; cells <= kMostCounted && stack < stacks.fixed.size(); ++stack) {
    for (int height = 0; height < stacks.fixed[stack]; ++height)
      (fixed_cells.emplace_back(stacks.bases[TwoStacks::kFree + stack])).push_back(height);
  }
  // Where the parts cannot be counted, each stack is taken to be free of the others.
  double most_parts = 1;
  for (const int height : stacks.fixed) most_parts *= height + 1;
  const auto parts = cells <= kMostCounted ? count_closed_subsets(std::move(fixed_cells)) : std::nullopt;
  return parts.value_or(most_parts);
}

/// For a result with no proof. Where its values have not come to repeat, this guesses their pattern.
FamilyResult as_observed(FamilyResult result, Message why_not_proved) {
  Pattern& pattern = result.family.pattern;
  result.why_not_proved = std::move(why_not_proved);
  result.observed_to = pattern.start() + static_cast<int>(pattern.offsets.size()) - 1;
  if (!pattern.offsets.empty()) return result;
  const auto guess = guess_pattern(pattern);
  result.has_pattern = guess.has_value();
  if (guess) pattern = *guess;
  return result;
}

}  // namespace

Estimate estimate_family(const Prove& family, const Budget& budget) {
  constexpr double kLeastSteps = 100;
  constexpr double kStepsPerCellOfStacks = 20;
  constexpr double kBytesPerStep = 12;
  const Rows& fixed = family.stacks ? family.stacks->fixed : family.fixed;
  const double cells = std::reduce(fixed.begin(), fixed.end(), 0.0);
  const double parts = count_parts(family, cells);
  // Cores have far longer periods than lower rows do.
  const double steps_in_board = family.arms == Arms::kTwoRows ? cells / 2 : 8 * cells * cells;
  const double steps =
      parts * (kLeastSteps + (family.stacks ? kStepsPerCellOfStacks * cells : steps_in_board));
  Estimate estimate{.method = "two-arm recurrence",
                    .positions = steps,
                    .memory_bytes = (steps * kBytesPerStep) + (parts * cells * sizeof(void*)),
                    .seconds = steps * (cost::family::kStep + (cells * cost::family::kStepAndCell))};
  estimate.refusal = budget.refusal("the " + task_of(family), estimate);
  return estimate;
}

FamilyResult prove_family(const Prove& family, const Budget& limits) {
  const auto& [arms, fixed, stacks, last_b, only_observes, brief_seconds, verdict, closure_check] = family;
  const Budget budget = limits.for_search();
  const std::string task = task_of(family);
  if (const int least = stacks ? stacks->least_height(stacks->fixed, 0) : least_b(arms, fixed);
      last_b < least)
    throw InputError(
        worded("{--up-to} is {}, and the {} starts with a second arm of {}", last_b, task, least));
  if (const auto refusal = estimate_family(family, budget).refusal) throw LimitError(*refusal);

  StackFamilies of_stacks;
  if (stacks) of_stacks = {.stacks = *stacks, .parts = stacks->parts([&] { budget.check(); })};
  Findings findings =
      find_patterns(stacks ? of_stacks.fixed_parts() : parts_of_board(arms, fixed), last_b, budget, task);

  FamilyResult result{.family = {arms, fixed, std::move(findings.values)}, .stacks = stacks};
  if (findings.patterns.empty()) {
    if (result.family.pattern.before.empty() && result.family.pattern.offsets.empty())
      throw LimitError(worded("nothing of the {} is observed yet: {}", task, findings.stopped_by));
    return as_observed(std::move(result), findings.stopped_by);
  }
  result.family.pattern = findings.patterns.back();
  try {
    FamilyResult claimed = result;
    if (stacks) {
      of_stacks.patterns = std::move(findings.patterns);
      of_stacks.settle_infinite(budget);
      claimed.stack_proof = std::make_shared<const StackFamilies>(std::move(of_stacks));
    } else {
      claimed.proof = std::make_shared<const FamilySet>(arms, fixed, std::move(findings.patterns));
    }
    check_families(claimed, budget);
    return claimed;
  } catch (const LimitError& limit) {
    return as_observed(std::move(result), worded("the checker had not finished when {}", limit.message()));
  }
}

}  // namespace chomp
