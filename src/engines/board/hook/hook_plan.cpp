#include "engines/board/hook/hook_plan.hpp"

#include <algorithm>
#include <span>

#include "engines/board/hook/hook_runs.hpp"
#include "planner/costs.hpp"
#include "planner/plan.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

constexpr std::int64_t kMostCoreSides = 16;
constexpr double kMostHookLines = 1e15;

/// The ways to choose these lines of an arm, beside a core that is so thick.
double count_arm(std::span<const int> lengths, std::size_t core) {
  std::vector<std::int64_t> past_core;
  for (const int length : lengths) {
    if (std::cmp_greater(length, core)) past_core.push_back(length - static_cast<int>(core));
  }
  return past_core.empty() ? 1 : count_positions_below(Position(std::move(past_core))) + 1;
}

/// The ways to choose the digits from this one on, with the last so many left out.
double count_lines(const Hook& hook, std::size_t digit, std::size_t left_out = 0) {
  const std::size_t rows = std::min(digit + 1, hook.rows.size());
  const auto columns = std::span(hook.columns).first(hook.columns.size() - left_out);
  return count_arm(std::span(hook.rows).subspan(rows), hook.columns.size()) *
         count_arm(columns.subspan(std::min(digit + 1 - rows, columns.size())), hook.rows.size());
}

/// The lines of the smaller cores, of which the largest two are nearly all.
double count_core_lines(const Hook& hook) {
  const std::size_t columns = hook.columns.size() - 1;
  const double alone = columns > 0 ? count_arm(std::span(hook.columns).first(columns).subspan(1), 0) : 0;
  return 2 * (alone + (hook.rows.size() > 1 ? count_lines(hook.inner(hook.rows.size() - 1, columns), 0) : 0));
}

HookPlan price_hook(Hook hook, bool is_turned, double look_ups, const Budget& budget) {
  constexpr double kStageSecondsWorthAThread = 1e-5;
  constexpr double kBytesPerChosenLine = (3 * sizeof(std::uint64_t)) + sizeof(FirstRow);
  constexpr double kBytesAlwaysKept = 1e8;
  constexpr double kThreadBytes = 4e6;

  const auto words = static_cast<double>(
      words_for_line(static_cast<std::size_t>(hook.rows.front()) - hook.columns.size() + 1));
  const auto shadows = static_cast<double>(hook.rows.size() + hook.columns.size() - 2);
  const double lines = count_lines(hook, 0);
  const double per_line = words <= 2
                              ? cost::hook_sieve::kLine + (shadows * words * cost::hook_sieve::kShortWord)
                              : cost::hook_sieve::kLongLine + (shadows * words * cost::hook_sieve::kLongWord);
  const double seconds =
      (lines * per_line) +
      (count_lines(hook, 0, 1) * (cost::hook_sieve::kRun + (words * cost::hook_sieve::kRunWord)));
  const int stages = hook.rows.size() > 1 ? hook.rows[1] : hook.columns.front();
  const auto threads = static_cast<unsigned>(std::clamp<double>(
      seconds / std::max(kSecondsWorthAThread, stages * kStageSecondsWorthAThread), 1, budget.threads()));
  double own_lines = 0;
  for (std::size_t digit = 2; static_cast<double>(digit) <= shadows; ++digit)
    own_lines += count_lines(hook, digit);
  const double working_bytes = (sizeof(Word) * words * (count_lines(hook, 1) + (threads * own_lines))) +
                               (threads * kThreadBytes) + (sizeof(FirstRow) * count_core_lines(hook));
  const double all_bytes = sizeof(FirstRow) * lines;
  const double chosen_bytes = look_ups * kBytesPerChosenLine;
  const bool keeps_all =
      all_bytes <= chosen_bytes || (all_bytes <= kBytesAlwaysKept &&
                                    working_bytes + all_bytes <= static_cast<double>(budget.memory_bytes()));
  const double bytes = working_bytes + (keeps_all ? all_bytes : chosen_bytes);
  const Box core = hook.core();
  return {.hook = std::move(hook),
          .is_turned = is_turned,
          .keeps_all = keeps_all,
          .threads = threads,
          .estimate = {.method = "hook sieve",
                       .memory_bytes = bytes,
                       .seconds = ((seconds + (bytes * cost::hook_sieve::kFreshByte)) / threads) +
                                  (look_ups * cost::hook_sieve::kLookUp) +
                                  (static_cast<double>(core.rows * core.cols) * cost::hook_sieve::kCore)}};
}

/// What fits comes first, by time; and then the rest, by memory.
void keep_better(std::optional<HookPlan>& best, const Hook& hook, double look_ups, const Budget& budget) {
  const auto cost = [&](const HookPlan& plan) {
    const double bytes = plan.estimate.memory_bytes;
    return std::pair(bytes > static_cast<double>(budget.memory_bytes()) ? bytes : 0, plan.estimate.seconds);
  };
  for (const bool is_turned : {false, true}) {
    HookPlan plan = price_hook(is_turned ? hook.transposed() : hook, is_turned, look_ups, budget);
    if (count_lines(plan.hook, 0) <= kMostHookLines && (!best || cost(plan) < cost(*best)))
      best = std::move(plan);
  }
}

bool suits(Box core, Box bounds) {
  return core.rows > 0 && core.cols > 0 && core.rows + core.cols <= kMostCoreSides &&
         std::max(bounds.rows, bounds.cols) <= kLongestHookArm;
}

std::optional<HookPlan> described(std::optional<HookPlan> plan, const Position& shape, const Budget& budget) {
  if (!plan) return plan;
  plan->task = "outcomes of " + name_of_shape(shape);
  plan->estimate.positions = count_positions_below(shape);
  plan->estimate.refusal = budget.refusal("the " + plan->task, plan->estimate);
  return plan;
}

}  // namespace

std::optional<HookPlan> plan_hook(const Hook& hook, double look_ups, const Budget& budget) {
  const Position shape = to_position(hook.all_rows());
  std::optional<HookPlan> best;
  if (suits(hook.core(), {.rows = shape.rows(), .cols = shape.cols()}))
    keep_better(best, hook, look_ups, budget);
  return described(std::move(best), shape, budget);
}

std::optional<HookPlan> plan_as_hook(const Position& shape, double look_ups, const Budget& budget) {
  std::optional<HookPlan> best;
  for (std::int64_t rows = 1; rows < std::min(shape.rows(), kMostCoreSides); ++rows) {
    const Box core{.rows = rows, .cols = row_length(shape, rows + 1)};
    if (core.cols < row_length(shape, rows) && suits(core, {.rows = shape.rows(), .cols = shape.cols()}))
      keep_better(best, Hook::of(shape, core), look_ups, budget);
  }
  return described(std::move(best), shape, budget);
}

}  // namespace chomp
