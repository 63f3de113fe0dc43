// The stack sieve and the stack table take solids of any dimension, and the Grundy values of boards.
#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "engines/bits/score.hpp"
#include "engines/stack/solid_outcomes.hpp"
#include "engines/stack/solid_values.hpp"
#include "solver/length_census.hpp"
#include "solver/list_sink.hpp"
#include "solver/methods/all.hpp"

namespace chomp {
namespace {

SolidValue solid_value(Value value) {
  if (value == Value::kOutcome) return SolidValue::kOutcome;
  return value == Value::kLength ? SolidValue::kLength : SolidValue::kGrundy;
}

SolidPlan plan_in_best_axes(Value value, const Solid& solid, const Budget& budget) {
  return plan_solid(solid_value(value), solid.along(best_axes(solid)), solid_name(solid), budget);
}

/// The bites of some positions, each with the rank of what it leaves.
struct RankedCells {
  std::vector<Cell> cells;
  std::vector<std::uint64_t> ranks;

  /// The tree holds the solid along these axes.
  void add(const StackTree& tree, const Solid& solid, const std::vector<std::size_t>& axes) {
    const Heights heights = tree.heights_of(solid.along(axes));
    for (std::size_t level = 0; level < heights.size(); ++level) {
      Heights left = heights;
      for (int height = heights[level]; height-- > (level == 0 ? 1 : 0);) {
        tree.cut(left, level, height);
        cells.push_back(widened(tree.bite(level, height), axes, solid.axes()));
        ranks.push_back(tree.locate(left).offset);
      }
    }
  }
};

struct KeptValues final : KeptSolve {
  KeptValues(Value kind, std::unique_ptr<SolidValues> solved) : value(kind), table(std::move(solved)) {}
  [[nodiscard]] std::uint64_t bytes() const override {
    return table ? (2 * table->tree().size()) + static_cast<std::uint64_t>(table->tree().bytes()) : 0;
  }
  void release() override { table.reset(); }

  /// The solid lies along its best axes.
  [[nodiscard]] bool serves(Value wanted, const Solid& inner) const {
    if (!table || value != wanted) return false;
    const Solid& outer = table->tree().solid();
    return takes(inner.sides(), outer.sides()) &&
           std::ranges::none_of(outer.corners(), [&](const Cell& corner) { return inner.allows(corner); });
  }

  Value value;
  std::unique_ptr<SolidValues> table;
};

GameAnalysis read_values(const SolidValues& table, const SolidQuery& query) {
  const std::vector<std::size_t> axes = best_axes(query.solid);
  const auto moves_from = [&](const Solid& solid) {
    RankedCells bites;
    bites.add(table.tree(), solid, axes);
    std::vector<GameMove> moves;
    for (Cell& cell : bites.cells) {
      const int left = table.at_rank(bites.ranks[moves.size()]);
      moves.push_back(query.value == Value::kGrundy
                          ? move_by_grundy(std::move(cell), left)
                          : GameMove{.cell = std::move(cell), .outcome = outcome_of(left), .length = left});
    }
    return moves;
  };
  GameAnalysis analysis = GameAnalysis::of_moves(moves_from(query.solid));
  analysis.method = "stack table";
  if (query.value == Value::kGrundy) return analysis;
  std::vector<Cell>& line = analysis.line.emplace();
  for (Solid left = query.solid; std::ranges::max(left.sides()) > 1; left = left.after(line.back()))
    line.push_back(std::ranges::min(moves_from(left), is_better).cell);
  return analysis;
}

GameAnalysis sieve_solid(const SolidPlan& plan, const Solid& solid, const Budget& budget) {
  const SolidOutcomes outcomes(plan, budget);
  RankedCells bites;
  bites.add(outcomes.tree(), solid, best_axes(solid));
  std::vector<GameMove> moves;
  for (const bool is_p : outcomes.are_p(bites.ranks))
    moves.push_back({.cell = bites.cells[moves.size()], .outcome = is_p ? Outcome::kP : Outcome::kN});
  GameAnalysis analysis = GameAnalysis::of_moves(std::move(moves));
  analysis.method = "stack sieve, outcomes only";
  return analysis;
}

Openings openings_of_solid(const SolidPlan& plan, const Cell& whole, const Budget& budget) {
  constexpr std::size_t kBitesAtOnce = 1 << 18;
  const SolidOutcomes outcomes(plan, budget);
  const std::vector<std::size_t> axes = best_axes(Solid(whole));
  const auto openings = std::make_shared<std::map<Cell, std::vector<Cell>>>();
  Cell sides(whole.size(), 1);
  for (bool has_more = true; has_more;) {
    RankedCells bites;
    std::vector<std::vector<Cell>*> owners;
    for (; has_more && owners.size() < kBitesAtOnce; has_more = advance_within(sides, whole)) {
      budget.check();
      bites.add(outcomes.tree(), Solid(sides), axes);
      owners.resize(bites.cells.size(), &(*openings)[sides]);
    }
    const std::vector<bool> are_p = outcomes.are_p(bites.ranks);
    for (std::size_t index = 0; index < are_p.size(); ++index) {
      if (are_p[index]) owners[index]->push_back(bites.cells[index]);
    }
  }
  return {.positions = outcomes.tree().size() - 1,
          .p_positions = outcomes.p_positions(),
          .of = [openings](const Cell& box) { return openings->at(box); }};
}

/// With the box as it stands, the table is in the order of a list.
SolidPlan plan_as_it_stands(Value value, const Cell& sides, const Budget& budget) {
  return plan_solid(solid_value(value), Solid(sides), solid_name(Solid(sides)), budget);
}

Census census_of_solid(const SolidValues& table, const Cell& whole, const Budget& budget) {
  const StackTree& tree = table.tree();
  std::map<int, Census::Group> groups;
  std::map<int, std::vector<std::uint64_t>> examples;
  for (std::uint64_t rank = 1; rank < tree.size(); ++rank) {
    if (rank % kTickEvery == 0) budget.check();
    const int length = table.at_rank(rank);
    if (++groups[length].positions <= kLongestExamples || is_short_loss(length))
      examples[length].push_back(rank);
  }
  Census census;
  for (auto& [length, group] : groups) {
    group.length = length;
    census.histogram.push_back(group);
    if (!is_short_loss(length) && length != groups.rbegin()->first) continue;
    for (const std::uint64_t rank : examples[length])
      group.examples.push_back(solid_of_heights(whole, tree.heights_at(rank)));
    if (is_short_loss(length)) census.short_losses.push_back(group);
  }
  census.longest = groups.rbegin()->second;
  Cell sides(whole.size(), 1);
  do {
    census.boards.push_back(table.at(tree.heights_of(Solid(sides))));
  } while (advance_within(sides, whole));
  return census;
}

std::monostate list_solid(const ListQuery& query, const SolidValues& table, const Budget& budget) {
  const ListOptions& options = query.options;
  ListSink sink(query, budget, table.tree().size());
  for (std::uint64_t rank = 1; rank < table.tree().size(); ++rank) {
    if (rank % kTickEvery == 0) sink.tick(rank);
    const int value = table.at_rank(rank);
    const Outcome outcome = query.grundy ? move_by_grundy({}, value).outcome : outcome_of(value);
    const bool is_wanted = query.grundy
                               ? value == query.grundy && options.outcome.value_or(outcome) == outcome
                               : admits(options, value);
    if (is_wanted && !sink.offer(table.tree().heights_at(rank), outcome,
                                 options.outcome_only ? std::nullopt : std::optional(value)))
      return {};
  }
  sink.tick(table.tree().size());
  return {};
}

class StackMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<SolidQuery> offer(const SolidQuery& query, const Terms& terms) const override {
    const Solid turned = query.solid.along(best_axes(query.solid));
    if (const auto* kept = terms.cache.find<KeptValues>(
            [&](const KeptValues& held) { return held.serves(query.value, turned); }))
      return {{.estimate = {.method = "stack table"}, .work = Work::kLookUp, .run = [&query, kept] {
                 return read_values(*kept->table, query);
               }}};
    const SolidPlan plan = plan_in_best_axes(query.value, query.solid, terms.budget);
    const auto run = [&query, plan, terms] {
      if (query.value == Value::kOutcome) return sieve_solid(plan, query.solid, terms.budget);
      return read_values(
          *terms.cache.add<KeptValues>(query.value, std::make_unique<SolidValues>(plan, terms.budget)).table,
          query);
    };
    return {{.estimate = plan.estimate,
             .task = plan.task,
             .work = query.value == Value::kOutcome ? Work::kOneOff : Work::kKept,
             .run = run}};
  }

  [[nodiscard]] Offer<OpeningsQuery> offer(const OpeningsQuery& query, const Terms& terms) const override {
    if (query.set.sides.size() <= 2) return {};
    const SolidPlan plan = plan_in_best_axes(Value::kOutcome, Solid(query.set.sides), terms.budget);
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return openings_of_solid(plan, query.set.sides, budget);
             }}};
  }

  [[nodiscard]] Offer<CensusQuery> offer(const CensusQuery& query, const Terms& terms) const override {
    if (query.set.sides.size() <= 2) return {};
    const SolidPlan plan = plan_as_it_stands(Value::kLength, query.set.sides, terms.budget);
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return census_of_solid(SolidValues(plan, budget), query.set.sides, budget);
             }}};
  }

  [[nodiscard]] Offer<ListQuery> offer(const ListQuery& query, const Terms& terms) const override {
    if (query.set.sides.size() < (query.grundy ? 2 : 3)) return {};
    const SolidPlan plan =
        plan_as_it_stands(query.grundy ? Value::kGrundy : Value::kLength, query.set.sides, terms.budget);
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return list_solid(query, SolidValues(plan, budget), budget);
             }}};
  }
};

}  // namespace

std::unique_ptr<Method> stack_method() { return std::make_unique<StackMethod>(); }

}  // namespace chomp
