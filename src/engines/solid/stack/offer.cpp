// The stack table takes the lengths, Grundy values and winning moves within a solid of any dimension.
#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "engines/all.hpp"
#include "engines/solid/stack/ranked_cells.hpp"
#include "engines/solid/stack/solid_values.hpp"
#include "planner/score_runs.hpp"
#include "questions/census/length_census.hpp"
#include "questions/sets/list_sink.hpp"
#include "rules/score.hpp"
#include "runtime/share_out.hpp"

namespace chomp {
namespace {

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

/// With the solid as it stands, the table is in the order of a list.
SolidPlan plan_as_it_stands(SolidValue value, const PositionSet& set, const Budget& budget) {
  return plan_solid(value, set.whole(), solid_name(set.whole()), budget);
}

Census census_of_solid(const SolidValues& table, const Solid& whole, const Budget& budget) {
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
  Cell sides(whole.axes(), 1);
  do {
    const bool is_within = sides[0] <= whole.line_length(sides, 0);
    census.boards.push_back(is_within ? table.at(tree.heights_of(Solid(sides))) : Census::kNoBoard);
  } while (advance_within(sides, whole.sides()));
  return census;
}

std::monostate list_solid(const ListQuery& query, const SolidValues& table, const Budget& budget) {
  const ListOptions& options = query.options;
  ListSink sink(query, budget, table.tree().size());
  for (std::uint64_t rank = 1; rank < table.tree().size(); ++rank) {
    if (rank % kTickEvery == 0) sink.tick(rank);
    const int length = table.at_rank(rank);
    if (admits(options, length) && !sink.offer(table.tree().heights_at(rank), outcome_of(length),
                                               options.outcome_only ? std::nullopt : std::optional(length)))
      return {};
  }
  sink.tick(table.tree().size());
  return {};
}

std::monostate scores_of_solid(const ScoresQuery& query, const SolidValues& table, const Budget& budget) {
  const std::uint64_t size = table.tree().size();
  share_out(budget, budget.threads(), "reading the lengths", (size / kTickEvery) + 1,
            [&](unsigned thread, std::uint64_t piece) {
              ScoreRuns runs(query, thread, piece * kTickEvery);
              for (std::uint64_t rank = piece * kTickEvery; rank < std::min(size, (piece + 1) * kTickEvery);
                   ++rank)
                runs.add_length(table.at_rank(rank));
              runs.flush();
            });
  return {};
}

class StackTableMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<SolidQuery> offer(const SolidQuery& query, const Terms& terms) const override {
    if (query.value == Value::kOutcome) return {};
    const Solid turned = query.solid.along(best_axes(query.solid));
    if (const auto* kept = terms.cache.find<KeptValues>(
            [&](const KeptValues& held) { return held.serves(query.value, turned); }))
      return {{.estimate = {.method = "stack table"}, .work = Work::kLookUp, .run = [&query, kept] {
                 return read_values(*kept->table, query);
               }}};
    const SolidPlan plan =
        plan_solid(query.value == Value::kLength ? SolidValue::kLength : SolidValue::kGrundy, turned,
                   solid_name(query.solid), terms.budget);
    const auto run = [&query, plan, terms] {
      return read_values(
          *terms.cache.add<KeptValues>(query.value, std::make_unique<SolidValues>(plan, terms.budget)).table,
          query);
    };
    return {{.estimate = plan.estimate, .task = plan.task, .work = Work::kKept, .run = run}};
  }

  [[nodiscard]] Offer<CensusQuery> offer(const CensusQuery& query, const Terms& terms) const override {
    if (query.set.sides.size() <= 2) return {};
    const SolidPlan plan = plan_as_it_stands(SolidValue::kLength, query.set, terms.budget);
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return census_of_solid(SolidValues(plan, budget), query.set.whole(), budget);
             }}};
  }

  [[nodiscard]] Offer<ListQuery> offer(const ListQuery& query, const Terms& terms) const override {
    if (!query.set.is_solid()) return {};
    const SolidPlan plan = plan_as_it_stands(SolidValue::kLength, query.set, terms.budget);
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return list_solid(query, SolidValues(plan, budget), budget);
             }}};
  }

  [[nodiscard]] Offer<ScoresQuery> offer(const ScoresQuery& query, const Terms& terms) const override {
    if (!query.set.is_solid()) return {};
    const SolidPlan plan = plan_as_it_stands(SolidValue::kLength, query.set, terms.budget);
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return scores_of_solid(query, SolidValues(plan, budget), budget);
             }}};
  }

  [[nodiscard]] Offer<MeasureQuery> offer(const MeasureQuery& query, const Terms& terms) const override {
    if (query.set.sides.empty()) return {};
    const SolidValue value =
        query.measure == Measure::kGrundy ? SolidValue::kGrundy : SolidValue::kWinningMoves;
    const SolidPlan plan = plan_as_it_stands(value, query.set, terms.budget);
    return {{.estimate = plan.estimate, .run = [plan, &budget = terms.budget]() -> MeasureQuery::Answer {
               const auto table = std::make_shared<const SolidValues>(plan, budget);
               return [table](std::uint64_t rank) { return table->at_rank(rank); };
             }}};
  }
};

}  // namespace

std::unique_ptr<Method> stack_table_method() { return std::make_unique<StackTableMethod>(); }

}  // namespace chomp
