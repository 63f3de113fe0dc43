#include "engines/closed_set/checking.hpp"

#include "engines/reference/closure_check.hpp"

namespace chomp {

ClosureCheck closure_check() {
  static_assert(kEndless == reference::ClosureClaim::kInfinite);
  return [](const ClosedSet& set, const std::function<void()>& tick) {
    reference::ClosureClaim claim{.stacks = set.position.bases, .heights = set.position.heights};
    if (set.opening) claim.opening = {set.opening->stack, set.opening->height};
    for (const LinearFamily& family : set.families)
      claim.families.push_back({family.base, family.steps, family.steals});
    return reference::find_gap(claim, tick);
  };
}

}  // namespace chomp
