// The hook sieve takes the outcomes of boards that have a few long rows and a few long columns.
#include <memory>
#include <vector>

#include "engines/all.hpp"
#include "engines/board/hook/hook_table.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

constexpr const char* kHookSieve = "hook sieve";

struct KeptHook final : KeptSolve {
  KeptHook(Position solved, Box own_core, HookTable outcomes)
      : shape(std::move(solved)), core(own_core), table(std::make_unique<HookTable>(std::move(outcomes))) {}

  [[nodiscard]] std::uint64_t bytes() const override { return table ? table->bytes() : 0; }
  void release() override { table.reset(); }

  Position shape;
  Box core;
  std::unique_ptr<const HookTable> table;
};

/// `shape` covers the query's board, and was solved with this core.
GameAnalysis read_hook(const BoardQuery& query, const Position& shape, Box core, const HookTable& table) {
  const PlacedBoard board(query.position, query.essential, shape);
  const Hook hook = Hook::of(to_position(board.rows()), core);
  if (query.detail == Detail::kVerdict)
    return {.outcome = table.is_p(hook) ? Outcome::kP : Outcome::kN, .method = kHookSieve};
  std::vector<Bite> wins;
  hook.for_each_bite([&](Bite bite, const Hook& left) {
    if (table.is_p(left))
      wins.push_back(board.bite(static_cast<Level>(bite.row - 1), static_cast<int>(bite.column - 1)));
    return true;
  });
  GameAnalysis analysis = GameAnalysis::of_wins(wins);
  analysis.method = kHookSieve;
  return analysis;
}

GameAnalysis solve_hook(const BoardQuery& query, const HookPlan& plan, SolveCache& cache,
                        const Budget& budget) {
  const Hook hook = plan.is_turned ? plan.hook.transposed() : plan.hook;
  const auto asked = [&](const HookVisit& ask) {
    ask(hook);
    if (query.detail == Detail::kVerdict) return;
    hook.for_each_bite([&](Bite /*bite*/, const Hook& left) {
      ask(left);
      return true;
    });
  };
  HookTable table(plan, asked, budget);
  GameAnalysis analysis = read_hook(query, query.essential, hook.core(), table);
  if (plan.keeps_all) cache.add<KeptHook>(query.essential, hook.core(), std::move(table));
  return analysis;
}

class HookSieveMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<BoardQuery> offer(const BoardQuery& query, const Terms& terms) const override {
    // Small boards are better served by a solve that many share.
    constexpr std::int64_t kMostCellsLeftToOthers = 100;
    if (query.value != Value::kOutcome || query.essential.cells() <= kMostCellsLeftToOthers) return {};
    const auto* kept = terms.cache.find<KeptHook>(
        [&](const KeptHook& held) { return held.table && covers(held.shape, query.essential); });
    if (kept != nullptr) {
      return {{.estimate = {.method = kHookSieve}, .work = Work::kLookUp, .run = [&query, kept] {
                 return read_hook(query, kept->shape, kept->core, *kept->table);
               }}};
    }
    const auto plan =
        plan_as_hook(query.essential, static_cast<double>(query.essential.cells()), terms.budget);
    if (!plan) return {};
    return {{.estimate = plan->estimate, .task = plan->task, .run = [&query, plan, terms] {
               return solve_hook(query, *plan, terms.cache, terms.budget);
             }}};
  }

  [[nodiscard]] Offer<HookQuery> offer(const HookQuery& query, const Terms& terms) const override {
    const auto plan = plan_hook(query.hook, query.look_ups, terms.budget);
    if (!plan) return {};
    return {{.estimate = plan->estimate, .run = [&query, plan, &budget = terms.budget]() -> HookIsP {
               const auto table = std::make_shared<const HookTable>(*plan, query.for_each_asked, budget);
               return [table](const Hook& position) { return table->is_p(position); };
             }}};
  }
};

}  // namespace

std::unique_ptr<Method> hook_sieve_method() { return std::make_unique<HookSieveMethod>(); }

}  // namespace chomp
