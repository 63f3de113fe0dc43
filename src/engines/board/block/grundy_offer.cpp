// The value sieve takes the Grundy values and the winning moves below any board.
#include <algorithm>
#include <memory>

#include "engines/all.hpp"
#include "engines/board/block/value_table.hpp"
#include "rules/counting.hpp"

namespace chomp {
namespace {

struct KeptGrundy final : KeptSolve {
  KeptGrundy(Position flat, const SievePlan& plan)
      : shape(std::move(flat)), table(std::make_unique<ValueTable>(Value::kGrundy, plan)) {}
  [[nodiscard]] std::uint64_t bytes() const override { return table ? table->bytes() : 0; }
  void release() override { table.reset(); }

  [[nodiscard]] int value(const Rows& rows) const { return table->values().at(table->ranking().rank(rows)); }
  [[nodiscard]] bool has_all(const asked::Boards& boards) const {
    bool has_all = true;
    boards.for_each([&](const Rows& rows) { has_all = has_all && value(rows) != RankValues::kUnknown; });
    return has_all;
  }

  Position shape;
  std::unique_ptr<ValueTable> table;
  LookUps look_ups{.value = [this](const Rows& rows) { return value(rows); }};
};

Offer<SharedLookUps> listed_grundy_values(const Position& shape, const asked::Boards& boards, int largest,
                                          const Terms& terms) {
  if (const auto* kept = terms.cache.find<KeptGrundy>([&](const KeptGrundy& held) {
        return held.table && contains(held.shape, shape) && held.has_all(boards);
      }))
    return {{.plan = {.estimate = {.method = "value sieve"}, .work = Work::kLookUp},
             .run = [kept] { return borrowed(kept->look_ups); }}};
  const SievePlan plan = plan_value_sieve(Value::kGrundy, shape, largest, terms.budget);
  const auto run = [&shape, &boards, plan, terms] {
    // The same shape, solved to a smaller value, is solved on.
    const auto* kept = terms.cache.find<KeptGrundy>(
        [&](const KeptGrundy& held) { return held.table && held.shape == shape; });
    if (kept == nullptr) kept = &terms.cache.add<KeptGrundy>(shape, plan);
    ValueTable& table = *kept->table;
    boards.for_each([&](const Rows& rows) { table.solve_for(table.ranking().rank(rows), terms.budget); });
    return borrowed(kept->look_ups);
  };
  return {{.plan = {plan.estimate, plan.task, Work::kKept}, .run = run}};
}

Offer<SharedLookUps> values_by_value_sieve(const Values& request, const Terms& terms) {
  const Position* shape = request.set.shape();
  if (shape == nullptr || request.value < Value::kGrundy) return {};
  if (const auto* boards = request.asks<asked::Boards>();
      boards != nullptr && request.value == Value::kGrundy)
    return listed_grundy_values(*shape, *boards, request.largest, terms);
  if (request.asks<asked::ByRank>() == nullptr) return {};
  const SievePlan plan =
      plan_value_sieve(request.value, *shape,
                       std::min<std::int64_t>(request.largest, likely_largest_grundy(*shape)), terms.budget);
  return {{.plan = {plan.estimate, plan.task}, .run = [&request, plan, &budget = terms.budget] {
             const auto table = std::make_shared<ValueTable>(request.value, plan);
             table->solve_up_to(request.largest, budget);
             return shared({.at_rank = [table](std::uint64_t rank) { return table->values().at(rank); }});
           }}};
}

}  // namespace

Engine value_sieve() { return {.values = values_by_value_sieve}; }

}  // namespace chomp
