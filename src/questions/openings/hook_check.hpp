#pragma once

#include <span>

#include "planner/solver.hpp"

namespace chomp {

/// The outcomes of about so many positions below a hook.
Planned<HookIsP> plan_hooks(Solver& solver, const asked::Hooks& hooks, double look_ups, const Budget& budget);

/// Whether the position is P, none of its bites leaves a P-position, and each has a reply that does.
bool holds_two_bites_deep(const Hook& loss, const HookIsP& is_p);

/// Solves again what the bite leaves of each board, and throws Error unless that holds for all.
void check_two_bites_deep(Solver& solver, Bite bite, std::span<const Box> boards, const Budget& budget);

}  // namespace chomp
