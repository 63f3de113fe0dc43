// The block sieve takes any board or box of two sides.
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <variant>
#include <vector>

#include "engines/all.hpp"
#include "engines/board/block/covers.hpp"
#include "engines/board/block/length_table.hpp"
#include "engines/board/block/slot_reader.hpp"
#include "planner/box_answers.hpp"
#include "planner/score_runs.hpp"
#include "questions/census/box_census.hpp"
#include "questions/sets/list_sink.hpp"
#include "rules/box_outcomes.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "runtime/share_out.hpp"
#include "store/table/table.hpp"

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

bool for_each_loss_of_tile(const Layout& layout, std::uint64_t tile, const LossList& losses,
                           SlotReader& reader, const auto& visit) {
  const std::uint64_t start = layout.slot(layout.tiles().piece(tile).head);
  bool wanted = true;
  std::size_t index = 0;
  losses.slots.for_each([&](std::uint32_t slot) {
    return wanted = visit(reader.rows_at(start + slot), losses.length(index++));
  });
  return wanted;
}

/// list(tile) gives a LossList.
template <typename List>
std::monostate list_from_lists(const ListQuery& query, const Layout& layout, const List& list,
                               const Budget& budget) {
  ListSink(query, budget, layout.ranking().size())
      .list_from_losses(layout.ranking(), [&](const ListSink::LossVisit& visit) {
        SlotReader reader(layout);
        bool wanted = true;
        for (std::uint64_t tile = 0; wanted && tile < layout.tiles().size(); ++tile)
          wanted = for_each_loss_of_tile(layout, tile, list(tile), reader, visit);
        return wanted;
      });
  return {};
}

std::monostate list_outcomes_by_blocks(const ListQuery& query, const SievePlan& plan, const Budget& budget) {
  const OutcomeTable table(plan, budget);
  return list_from_lists(
      query, table.layout(), [&](std::uint64_t tile) { return LossList{.slots = table.list(tile)}; }, budget);
}

/// Calls visit(scores) for each leaf of a block, without its padding.
template <typename Score, typename Visit>
void for_each_leaf(const Layout& layout, std::uint64_t block, std::span<const Score> scores,
                   const Visit& visit) {
  const auto pass_leaf = [&](Level level, int width) {
    visit(scores.first(layout.extent(level, width)));
    scores = scores.subspan(layout.slots(level, width));
  };
  const Piece piece = layout.blocks().piece(block);
  layout.for_each_piece(layout.leaves(), piece.head.size(), piece.width, pass_leaf);
}

std::monostate stream_scores_by_blocks(const ScoresQuery& query, const LengthPlan& plan,
                                       const Budget& budget) {
  const Layout layout = plan.layout();
  const auto pass_block = [&](unsigned thread, const BlockScores& block) {
    ScoreRuns runs(query, thread, layout.ranking().rank(layout.blocks().piece(block.block).head));
    block.with_scores(
        [&](auto scores) { for_each_leaf(layout, block.block, scores, [&](auto leaf) { runs.add(leaf); }); });
    runs.flush();
  };
  const LengthTable table(plan, known_below(query.known, to_position(plan.outcomes.shape)), budget,
                          pass_block);
  return {};
}

std::monostate losses_by_blocks(const LossesQuery& query, const SievePlan& plan, const Budget& budget) {
  const OutcomeTable table(plan, budget);
  const Layout& layout = table.layout();
  std::vector<std::unique_ptr<SlotReader>> readers(query.threads);
  share_out(budget, query.threads, "reading the " + plan.task, layout.tiles().size(),
            [&](unsigned thread, std::uint64_t tile) {
              if (!readers[thread]) readers[thread] = std::make_unique<SlotReader>(layout);
              for_each_loss_of_tile(layout, tile, {.slots = table.list(tile)}, *readers[thread],
                                    [&](const Rows& loss, int /*length*/) {
                                      query.visit(thread, loss);
                                      return true;
                                    });
            });
  return {};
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
      for_each_leaf(layout, block.block, scores, [&](std::span<const Score> leaf) {
        const std::size_t skipped = rank == 0 ? 1 : 0;  // The empty board is no position.
        wanted = wanted && lister->offer_scores(rank + skipped, leaf.subspan(skipped));
        rank += leaf.size();
      });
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
    if (query.set.sides.size() != 2) return {};
    const Position shape = query.set.whole().position();
    if (is_surely_beaten(shape, terms)) return {};
    const Budget& budget = terms.budget;
    if (query.options.outcome_only) {
      const SievePlan plan = plan_outcomes(shape, budget);
      return {{.estimate = plan.estimate,
               .run = [&query, plan, &budget] { return list_outcomes_by_blocks(query, plan, budget); }}};
    }
    const LengthPlan plan = plan_lengths(shape, budget);
    Estimate estimate = plan.estimate;
    if (estimate.refusal && query.set.corners.empty() && table_holds(box_of(query.set.sides), budget))
      *estimate.refusal += "; the table lacks these lengths, but --outcome-only lists from it";
    return {{.estimate = estimate,
             .run = [&query, plan, &budget] { return list_lengths_by_blocks(query, plan, budget); }}};
  }

  [[nodiscard]] Offer<ScoresQuery> offer(const ScoresQuery& query, const Terms& terms) const override {
    const auto shape = query.set.shape();
    if (!shape || is_surely_beaten(*shape, terms)) return {};
    const LengthPlan plan = plan_lengths(*shape, terms.budget);
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return stream_scores_by_blocks(query, plan, budget);
             }}};
  }

  [[nodiscard]] Offer<LossesQuery> offer(const LossesQuery& query, const Terms& terms) const override {
    const auto shape = query.set.shape();
    if (!shape || is_surely_beaten(*shape, terms)) return {};
    const SievePlan plan = plan_outcomes(*shape, terms.budget);
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return losses_by_blocks(query, plan, budget);
             }}};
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
