#include "planner/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "chomp/error.hpp"
#include "runtime/quantities.hpp"

namespace chomp {
namespace {

/// A plan that lacks only time is nearer than one that lacks memory. More memory would not help one that is
/// past its engine, so that counts as further off.
std::pair<int, double> distance_from_fitting(const Estimate& refused) {
  constexpr double kWeightPastEngine = 10;
  const auto lacks = [&](const char* limit) { return refused.refusal && refused.refusal->names(limit); };
  if (lacks("time-limit")) return {0, refused.seconds};
  return {1, refused.memory_bytes * (lacks("memory") ? 1 : kWeightPastEngine)};
}

}  // namespace

Plans operator+(Plans first, const Plans& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Plan extra_work(std::string name, double seconds) {
  return {.estimate = {.method = std::move(name), .seconds = seconds}, .work = Work::kExtra};
}

Estimate total_of(const Plans& plans) {
  Estimate total{.method = "none"};
  double dearest_seconds = 0;
  double held_bytes = 0;
  for (const Plan& plan : plans) {
    const Estimate& own = plan.estimate;
    if (own.refusal) return own;
    if (plan.work != Work::kExtra && own.seconds >= dearest_seconds) {
      dearest_seconds = own.seconds;
      total.method = own.method;
      total.positions = own.positions;
    }
    total.seconds += own.seconds;
    total.disk_bytes += own.disk_bytes;
    total.memory_bytes = std::max(total.memory_bytes, held_bytes + own.memory_bytes);
    if (plan.is_held) held_bytes += own.memory_bytes;
  }
  return total;
}

void keep_dearer(Plans& dearest, Plans other) {
  if (dearest.empty() || total_of(other).seconds > total_of(dearest).seconds) dearest = std::move(other);
}

void require_all(const Plans& plans, const std::string& task, const Budget& budget) {
  const Estimate total = total_of(plans);
  if (total.refusal) throw LimitError(*total.refusal);
  if (plans.size() > 1) budget.require(task, {.seconds = total.seconds});
}

bool is_preferred(const Estimate& one, double cost, const Estimate& other, double other_cost) {
  if (!one.refusal) return other.refusal || cost <= other_cost;
  return other.refusal && distance_from_fitting(one) < distance_from_fitting(other);
}

void refuse_long_wait(Plan& plan, bool is_for_lengths, const Budget& budget) {
  Estimate& estimate = plan.estimate;
  // Lengths get no benefit of the doubt: if they ran out of time, none would be left for the outcome.
  const bool strict = is_for_lengths || !budget.time_limit();
  if (!estimate.refusal && strict && estimate.seconds > budget.seconds_left(kDefaultSeconds)) {
    estimate.refusal =
        worded("the {} would take about {}; {} allows that", plan.task, describe_seconds(estimate.seconds),
               Message::parameter("time-limit", fmt::format("{:.0f}", std::ceil(3 * estimate.seconds))));
  }
}

}  // namespace chomp
