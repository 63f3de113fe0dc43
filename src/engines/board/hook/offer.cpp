// The hook sieve takes the outcomes of boards that have a few long rows and a few long columns.
#include <memory>

#include "engines/all.hpp"
#include "engines/board/hook/hook_table.hpp"

namespace chomp {
namespace {

constexpr const char* kHookSieve = "hook sieve";

struct KeptHook final : KeptSolve {
  KeptHook(LookUps solved, std::uint64_t own_bytes) : look_ups(std::move(solved)), held_bytes(own_bytes) {}

  [[nodiscard]] std::uint64_t bytes() const override { return held_bytes; }
  void release() override { *this = {{}, 0}; }

  LookUps look_ups;
  std::uint64_t held_bytes;
};

/// For a board, and what its bites leave.
SharedLookUps solve_hook(const Position& shape, Detail detail, const HookPlan& plan, const Terms& terms) {
  const Hook whole = plan.is_turned ? plan.hook.transposed() : plan.hook;
  const auto for_each_asked = [&](const HookVisit& ask) {
    ask(whole);
    if (detail == Detail::kVerdict) return;
    whole.for_each_bite([&](Bite /*bite*/, const Hook& left) {
      ask(left);
      return true;
    });
  };
  const auto table = std::make_shared<const HookTable>(plan, for_each_asked, terms.budget);
  const auto hook_of = [core = whole.core()](const Rows& rows) { return Hook::of(to_position(rows), core); };
  LookUps look_ups = LookUps::of_wins([table, hook_of](const Rows& rows) {
    std::vector<Bite> wins;
    hook_of(rows).for_each_bite([&](Bite bite, const Hook& left) {
      if (table->is_p(left)) wins.push_back(bite);
      return true;
    });
    return wins;
  });
  look_ups.value = [table, hook_of](const Rows& rows) { return table->is_p(hook_of(rows)) ? 0 : 1; };
  look_ups.method = kHookSieve;
  look_ups.shape = shape;
  if (plan.keeps_all) terms.cache.add<KeptHook>(look_ups, table->bytes());
  return shared(std::move(look_ups));
}

Offer<SharedLookUps> values_of_listed_hooks(const asked::Hooks& hooks, double look_ups,
                                            const Budget& budget) {
  const auto plan = plan_hook(hooks.whole, look_ups, budget);
  if (!plan) return {};
  return {{.plan = {plan->estimate, plan->task}, .run = [&hooks, plan = *plan, &budget] {
             const auto table = std::make_shared<const HookTable>(plan, hooks.for_each, budget);
             return shared({.hook_is_p = [table](const Hook& position) { return table->is_p(position); }});
           }}};
}

Offer<SharedLookUps> values_by_hooks(const Values& request, const Terms& terms) {
  // Small boards are better served by a solve that many share.
  constexpr std::int64_t kMostCellsLeftToOthers = 100;
  if (const auto* hooks = request.asks<asked::Hooks>())
    return values_of_listed_hooks(*hooks, request.look_ups.value_or(0), terms.budget);
  const Position* shape = request.set.shape();
  const auto* bites = request.asks<asked::Bites>();
  if (shape == nullptr || bites == nullptr || request.value != Value::kOutcome ||
      shape->cells() <= kMostCellsLeftToOthers)
    return {};
  if (const auto* kept = terms.cache.find<KeptHook>(
          [&](const KeptHook& held) { return held.look_ups.shape && covers(*held.look_ups.shape, *shape); }))
    return {{.plan = {.estimate = {.method = kHookSieve}, .work = Work::kLookUp},
             .run = [kept] { return borrowed(kept->look_ups); }}};
  const auto plan = plan_as_hook(*shape, static_cast<double>(shape->cells()), terms.budget);
  if (!plan) return {};
  return {{.plan = {plan->estimate, plan->task}, .run = [shape, bites, plan = *plan, terms] {
             return solve_hook(*shape, bites->detail, plan, terms);
           }}};
}

}  // namespace

Engine hook_sieve() { return {.values = values_by_hooks}; }

}  // namespace chomp
