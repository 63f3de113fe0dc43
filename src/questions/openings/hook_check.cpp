#include "questions/openings/hook_check.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chomp {

Planned<HookIsP> plan_hooks(Solver& solver, const asked::Hooks& hooks, double look_ups,
                            const Budget& budget) {
  const Position shape = to_position(hooks.whole.all_rows());
  return solver.plan(Values{.set = lying_flat(shape), .asked = hooks, .look_ups = look_ups}, budget)
      .then([is_turned = is_tall(shape)](const SharedLookUps& flat) -> HookIsP {
        if (flat->hook_is_p) return flat->hook_is_p;
        return [flat, is_turned](const Hook& position) {
          return flat->is_p(is_turned ? position.transposed().all_rows() : position.all_rows());
        };
      });
}

bool holds_two_bites_deep(const Hook& loss, const HookIsP& is_p) {
  return is_p(loss) && loss.for_each_bite([&](Bite /*bite*/, const Hook& bitten) {
    return !is_p(bitten) &&
           !bitten.for_each_bite([&](Bite /*reply*/, const Hook& left) { return !is_p(left); });
  });
}

void check_two_bites_deep(Solver& solver, Bite bite, std::span<const Box> boards, const Budget& budget) {
  if (boards.empty()) return;
  Box span;
  double look_ups = 0;
  for (const Box board : boards) {
    span = {.rows = std::max(span.rows, board.rows), .cols = std::max(span.cols, board.cols)};
    const auto cells = static_cast<double>((board.cols * (bite.row - 1)) + (board.rows * (bite.column - 1)));
    look_ups += cells * cells;
  }
  const auto for_each_asked = [&](const HookVisit& ask) {
    const auto ask_and_go_on = [&](Bite /*reply*/, const Hook& left) {
      ask(left);
      return true;
    };
    for (const Box board : boards) {
      ask(Hook::after(board, bite));
      Hook::after(board, bite).for_each_bite([&](Bite first, const Hook& bitten) {
        return ask_and_go_on(first, bitten) && bitten.for_each_bite(ask_and_go_on);
      });
    }
  };
  const auto solve = plan_hooks(solver, {Hook::after(span, bite), for_each_asked}, look_ups, budget);
  if (total_of(solve.plans).refusal && boards.size() > 1) {
    check_two_bites_deep(solver, bite, boards.first(boards.size() / 2), budget);
    check_two_bites_deep(solver, bite, boards.subspan(boards.size() / 2), budget);
    return;
  }
  const HookIsP is_p = solve.run();
  for (const Box board : boards) {
    budget.check();
    if (!holds_two_bites_deep(Hook::after(board, bite), is_p)) {
      throw Error(fmt::format("the opening ({},{}) of {} breaks the rules, which is a fault in chomp",
                              bite.row, bite.column, name_of(board)));
    }
  }
}

}  // namespace chomp
