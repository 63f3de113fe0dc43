// Says what the hook sieve would take, and which way round it is fastest.
#pragma once

#include <optional>
#include <string>

#include "rules/hook.hpp"
#include "runtime/budget.hpp"

namespace chomp {

struct HookPlan {
  std::string task;
  Hook hook;  ///< As it is solved.
  bool is_turned = false;
  /// Otherwise it keeps only the lines that are asked for beforehand.
  bool keeps_all = false;
  unsigned threads = 1;
  Estimate estimate;
};

/// For about so many look-ups. Nothing unless the hook has both arms, and suits.
std::optional<HookPlan> plan_hook(const Hook& hook, double look_ups, const Budget& budget);
/// The best of the ways to see a shape as a hook.
std::optional<HookPlan> plan_as_hook(const Position& shape, double look_ups, const Budget& budget);

}  // namespace chomp
