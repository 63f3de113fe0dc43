#include "engines/board/block/outcome_table.hpp"

#include "engines/board/block/outcome_solver.hpp"

namespace chomp {

OutcomeTable::OutcomeTable(const SievePlan& plan, const Budget& budget)
    : layout_(approved_layout(plan)),
      lists_(layout_.tiles().size(), budget.memory_bytes() - static_cast<std::uint64_t>(plan.working_bytes) +
                                         (plan.threads * ListStore::kSlabBytes)) {
  const OutcomeRules rules(layout_);
  Schedule schedule(layout_, plan.threads, budget);
  Team::run(budget, plan.threads, plan.task, layout_.size(), [&](Team& team) {
    ListStore::Access lists(lists_);
    OutcomeSolver solver(layout_, rules, lists);
    BlockWalker(layout_, schedule, team, solver).solve_all();
  });
}

bool OutcomeTable::is_p(std::span<const int> rows) const {
  const Partition::Place tile = layout_.tiles().locate(rows);
  return kernels_.find_slot(list(tile.piece), static_cast<std::uint16_t>(layout_.slot(rows, tile.level))) >=
         0;
}

std::uint64_t OutcomeTable::count_p(int width) const {
  std::uint64_t count = 0;
  // A narrow box is only the start of the first tile.
  list(0).for_each([&](std::uint32_t slot) {
    count += slot < layout_.extent(0, width) ? 1U : 0U;
    return true;
  });
  for (std::uint64_t tile = 1; tile < layout_.tiles().pieces(0, width); ++tile) count += list(tile).size();
  return count;
}

}  // namespace chomp
