// The stack table takes the lengths, Grundy values and winning moves within a solid of any dimension.
#include <algorithm>
#include <memory>
#include <numeric>
#include <vector>

#include "engines/all.hpp"
#include "engines/solid/stack/kept_solid.hpp"
#include "engines/solid/stack/ranked_cells.hpp"
#include "engines/solid/stack/solid_stream.hpp"
#include "engines/solid/stack/solid_values.hpp"
#include "rules/score.hpp"
#include "runtime/share_out.hpp"

namespace chomp {
namespace {

std::vector<std::pair<Cell, int>> bites_in(const SolidValues& table, const Solid& solid) {
  std::vector<std::size_t> axes(solid.axes());
  std::iota(axes.begin(), axes.end(), 0);
  RankedCells bites;
  bites.add(table.tree(), solid, axes);
  std::vector<std::pair<Cell, int>> values;
  values.reserve(bites.cells.size());
  for (Cell& cell : bites.cells)
    values.emplace_back(std::move(cell), table.at_rank(bites.ranks[values.size()]));
  return values;
}

Offer<SharedLookUps> bites_by_stack_table(const Solid& solid, Value value, const Terms& terms) {
  const std::vector<std::size_t> axes = best_axes(solid);
  const Solid turned = solid.along(axes);
  if (const auto* kept =
          terms.cache.find<KeptSolid>([&](const KeptSolid& held) { return held.serves(value, turned); }))
    return {{.plan = {.estimate = {.method = kept->method()}, .work = Work::kLookUp},
             .run = [kept, axes] { return kept->along(axes); }}};
  const SolidPlan plan = plan_solid(value, turned, solid_name(solid), terms.budget);
  return {{.plan = {plan.estimate, plan.task, Work::kKept}, .run = [value, turned, axes, plan, terms] {
             const auto table = std::make_shared<const SolidValues>(plan, terms.budget);
             const auto bytes =
                 (2 * table->tree().size()) + static_cast<std::uint64_t>(table->tree().bytes());
             return terms.cache
                 .add<KeptSolid>(value, turned, plan.estimate.method, bytes,
                                 [table](const Solid& within) { return bites_in(*table, within); })
                 .along(axes);
           }}};
}

Offer<SharedLookUps> values_by_stack_table(const Values& request, const Terms& terms) {
  const Set& set = request.set;
  if (request.value == Value::kOutcome || set.cells() != nullptr) return {};
  if (request.asks<asked::Bites>() != nullptr && set.solid() != nullptr)
    return bites_by_stack_table(*set.solid(), request.value, terms);
  if (request.asks<asked::ByRank>() == nullptr) return {};
  // With the solid as it stands, the table is in the order of the ranks.
  const Solid whole = set.solid() != nullptr ? *set.solid() : Solid(*set.shape());
  const SolidPlan plan = plan_solid(request.value, whole, solid_name(whole), terms.budget);
  return {{.plan = {plan.estimate, plan.task}, .run = [plan, &budget = terms.budget] {
             const auto table = std::make_shared<const SolidValues>(plan, budget);
             return shared({.at_rank = [table](std::uint64_t rank) { return table->at_rank(rank); }});
           }}};
}

void pass_solid_lengths(const SolidValues& table, unsigned threads, const Sink& sink, const Budget& budget) {
  constexpr std::uint64_t kRun = 1 << 14;
  const std::uint64_t size = table.tree().size();
  std::atomic<bool> wanted = true;
  share_out(budget, threads, "reading the lengths", (size / kRun) + 1,
            [&](unsigned thread, std::uint64_t piece) {
              if (!wanted) return;
              std::vector<std::uint16_t> scores;
              for (std::uint64_t rank = piece * kRun; rank < std::min(size, (piece + 1) * kRun); ++rank)
                scores.push_back(score_of<std::uint16_t>(table.at_rank(rank)));
              if (!sink.run({.thread = thread, .first = piece * kRun, .scores = scores})) wanted = false;
            });
}

Offer<Streamer> stream_by_stack_table(const Stream& request, const Terms& terms) {
  return offer_solid_stream(request, Value::kLength, terms.budget, pass_solid_lengths);
}

}  // namespace

Engine stack_table() { return {.values = values_by_stack_table, .stream = stream_by_stack_table}; }

}  // namespace chomp
