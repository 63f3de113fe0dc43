// The block sieve takes any board or box of two sides.
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <variant>

#include "engines/block/length_table.hpp"
#include "engines/disk/table.hpp"
#include "rules/box_outcomes.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "solver/box_answers.hpp"
#include "solver/box_census.hpp"
#include "solver/list_sink.hpp"
#include "solver/methods/all.hpp"
#include "solver/methods/block_covers.hpp"

namespace chomp {
namespace {

/// Planning the sieve for long rows takes longer than a thin engine's whole answer, so a bound is tried
/// first.
bool is_surely_beaten(const Position& shape, const Terms& terms) {
  constexpr double kLeastSecondsPerPosition = 9e-11;
  const double positions = count_positions_below(shape);
  return positions > kCheapPositions &&
         positions * kLeastSecondsPerPosition / terms.budget.threads() > terms.seconds_to_beat;
}

bool table_holds(Box box, const Budget& budget) {
  return budget.table() && budget.table()->holds(sieved_box(box));
}

/// list(tile) gives a LossList.
template <typename List>
bool for_each_solved_loss(const Layout& layout, const List& list, const ListSink::LossVisit& visit) {
  bool wanted = true;
  for (std::uint64_t tile = 0; wanted && tile < layout.tiles().size(); ++tile) {
    Rows loss = layout.tiles().piece(tile).head;
    const Level level = loss.size();
    loss.resize(layout.ranking().levels());
    const LossList losses = list(tile);
    std::size_t index = 0;
    losses.slots.for_each([&](std::uint32_t slot) {
      layout.unslot(slot, loss, level);
      return wanted = visit(loss, losses.length(index++));
    });
  }
  return wanted;
}

template <typename List>
std::monostate list_from_lists(const ListQuery& query, const Layout& layout, const List& list,
                               const Budget& budget) {
  ListSink(query, budget, layout.ranking().size())
      .list_from_losses(layout.ranking(), [&](const ListSink::LossVisit& visit) {
        return for_each_solved_loss(layout, list, visit);
      });
  return {};
}

std::monostate list_outcomes_by_blocks(const ListQuery& query, const SievePlan& plan, const Budget& budget) {
  const OutcomeTable table(plan, budget);
  return list_from_lists(
      query, table.layout(), [&](std::uint64_t tile) { return LossList{.slots = table.list(tile)}; }, budget);
}

std::monostate list_lengths_by_blocks(const ListQuery& query, const LengthPlan& plan, const Budget& budget) {
  const LengthTable table(plan, known_below(query.options.known, to_position(plan.outcomes.shape)), budget);
  const Layout& layout = table.layout();
  if (!admits_wins(query.options))
    return list_from_lists(query, layout, [&](std::uint64_t tile) { return table.list(tile); }, budget);

  ListSink sink(query, budget, layout.ranking().size());
  std::tuple<std::optional<RankLister<Ranking, std::uint8_t>>,
             std::optional<RankLister<Ranking, std::uint16_t>>>
      listers;
  std::uint64_t rank = 0;
  bool wanted = true;
  table.for_each_block([&](const BlockScores& block) {
    block.with_scores([&]<typename Score>(std::span<const Score> scores) {
      auto& lister = std::get<std::optional<RankLister<Ranking, Score>>>(listers);
      if (!lister) lister.emplace(layout.ranking(), sink);
      const auto list_leaf = [&](Level level, int width) {
        const auto leaf = scores.first(layout.extent(level, width));
        const std::size_t skipped = rank == 0 ? 1 : 0;  // The empty board is no position.
        wanted = wanted && lister->offer_scores(rank + skipped, leaf.subspan(skipped));
        rank += leaf.size();
        scores = scores.subspan(layout.slots(level, width));
      };
      const Piece piece = layout.blocks().piece(block.block);
      layout.for_each_piece(layout.leaves(), piece.head.size(), piece.width, list_leaf);
    });
    return wanted;
  });
  if (wanted) sink.tick(rank);
  return {};
}

class BlockSieveMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<BoardQuery> offer(const BoardQuery& query, const Terms& terms) const override {
    if (is_surely_beaten(query.essential, terms)) return {};
    ValuesPlan plan = plan_values(query.value, query.essential, look_ups_for(query), terms.budget);
    return {{.estimate = std::move(plan.estimate),
             .task = std::move(plan.task),
             .work = Work::kKept,
             .run = [&query, terms] { return answer_from_cover(query, terms.cache, terms.budget); },
             .expect = [&query, terms] { expect_in_cover(query, terms.cache, terms.budget); }}};
  }

  [[nodiscard]] Offer<OpeningsQuery> offer(const OpeningsQuery& query, const Terms& terms) const override {
    const auto box = query.set.box();
    if (!box) return {};
    const Position shape = Position::rectangle(sieved_box(*box));
    if (is_surely_beaten(shape, terms)) return {};
    const Budget& budget = terms.budget;
    SievePlan plan = plan_outcomes(shape, budget, name_of(*box));
    if (auto& refusal = plan.estimate.refusal;
        refusal && !plan.shape.empty() &&
        plan.estimate.memory_bytes > static_cast<double>(budget.memory_bytes()))
      *refusal += "; 'chomp table build' solves on disk, for --table";
    const auto run = [box, plan, &budget] {
      const OutcomeTable table(plan, budget);
      return openings_by_symmetry(
          *box, [&](std::span<const int> rows) { return table.is_p(rows); },
          [&](int width) { return table.count_p(width); }, budget);
    };
    return {{.estimate = plan.estimate, .run = run}};
  }

  [[nodiscard]] Offer<CensusQuery> offer(const CensusQuery& query, const Terms& terms) const override {
    const auto box = query.set.box();
    if (!box) return {};
    const Position shape = Position::rectangle(box_for_census(*box, query.known));
    const Budget& budget = terms.budget;
    const LengthPlan plan = plan_lengths(shape, budget, 0, name_of(lying_flat(*box)));
    const auto run = [&query, box, shape, plan, &budget] {
      const Layout layout = plan.layout();
      BoxCensus census(*box, query.known, layout, plan.threads, budget);
      const LengthTable table(plan, known_below(query.known, shape), budget, census.block_visit());
      return census.finish();
    };
    return {{.estimate = with_census(plan.estimate, *box, plan.threads, budget), .run = run}};
  }

  [[nodiscard]] Offer<ListQuery> offer(const ListQuery& query, const Terms& terms) const override {
    const auto box = query.set.box();
    if (!box || query.grundy) return {};
    const Position shape = Position::rectangle(*box);
    if (is_surely_beaten(shape, terms)) return {};
    const Budget& budget = terms.budget;
    if (query.options.outcome_only) {
      const SievePlan plan = plan_outcomes(shape, budget);
      return {{.estimate = plan.estimate,
               .run = [&query, plan, &budget] { return list_outcomes_by_blocks(query, plan, budget); }}};
    }
    const LengthPlan plan = plan_lengths(shape, budget);
    Estimate estimate = plan.estimate;
    if (estimate.refusal && table_holds(*box, budget))
      *estimate.refusal += "; the table lacks these lengths, but --outcome-only lists from it";
    return {{.estimate = estimate,
             .run = [&query, plan, &budget] { return list_lengths_by_blocks(query, plan, budget); }}};
  }

  [[nodiscard]] Offer<LossesQuery> offer(const LossesQuery& query, const Terms& terms) const override {
    const SievePlan plan = plan_outcomes(query.shape, terms.budget);
    const auto run = [&query, plan, &budget = terms.budget] {
      const OutcomeTable table(plan, budget);
      const auto list = [&](std::uint64_t tile) {
        budget.check();
        return LossList{.slots = table.list(tile)};
      };
      for_each_solved_loss(table.layout(), list, [&](const Rows& loss, int /*length*/) {
        query.visit(loss);
        return true;
      });
      return std::monostate();
    };
    return {{.estimate = plan.estimate, .run = run}};
  }

  [[nodiscard]] Offer<HookQuery> offer(const HookQuery& query, const Terms& terms) const override {
    constexpr double kSecondsPerLookUpAndRow = 1e-8;
    const Position shape = to_position(query.hook.all_rows());
    if (is_surely_beaten(shape, terms)) return {};
    const bool is_turned = is_tall(shape);
    const Budget& budget = terms.budget;
    SievePlan plan = plan_outcomes(lying_flat(shape), budget);
    plan.estimate.seconds +=
        query.look_ups * static_cast<double>(plan.shape.size()) * kSecondsPerLookUpAndRow;
    return {{.estimate = plan.estimate, .run = [plan, is_turned, &budget]() -> HookIsP {
               const auto table = std::make_shared<const OutcomeTable>(plan, budget);
               return [table, is_turned](const Hook& position) {
                 return table->is_p(is_turned ? position.transposed().all_rows() : position.all_rows());
               };
             }}};
  }

  [[nodiscard]] Offer<LookUpQuery> offer(const LookUpQuery& query, const Terms& terms) const override {
    const Position shape = Position::rectangle(query.box);
    const Budget& budget = terms.budget;
    ValuesPlan plan = plan_values(query.value, shape, query.count.value_or(HUGE_VAL), budget);
    if (auto& refusal = plan.estimate.refusal;
        refusal && query.value == Value::kLength &&
        (table_holds(query.box, budget) || !plan_outcomes(shape, budget).estimate.refusal))
      *refusal += "; --outcome-only needs less";
    const auto run = [&query, plan, &budget] { return plan.solve(query.known, budget).look_ups; };
    return {{.estimate = plan.estimate, .run = run}};
  }
};

}  // namespace

std::unique_ptr<Method> block_sieve_method() { return std::make_unique<BlockSieveMethod>(); }

}  // namespace chomp
