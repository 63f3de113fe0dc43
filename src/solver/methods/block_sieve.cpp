// The block sieve takes any board or box of two sides.
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <variant>

#include "engines/block/known_lengths.hpp"
#include "engines/disk/table.hpp"
#include "rules/box_outcomes.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "runtime/team.hpp"
#include "solver/box_answers.hpp"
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

template <typename Score>
Census census_of_scores(Box box, std::span<const Score> scores, const Budget& budget) {
  constexpr std::uint64_t kChunk = std::uint64_t{1} << 22;
  const auto threads =
      static_cast<unsigned>(std::min<std::uint64_t>(budget.threads(), (scores.size() / kChunk) + 1));
  BoxCensus<Score> census(box, threads, budget);
  std::atomic<unsigned> started = 0;
  std::atomic<std::uint64_t> taken = 1;  // The empty board is no position.
  Team::run(budget, threads, "counting lengths", scores.size() - 1, [&](Team& team) {
    const unsigned thread = started++;
    for (std::uint64_t start = taken.fetch_add(kChunk); start < scores.size();
         start = taken.fetch_add(kChunk)) {
      team.check();
      const auto chunk = scores.subspan(start, std::min(kChunk, scores.size() - start));
      census.add(thread, start, chunk);
      team.add_progress(chunk.size());
    }
  });
  return census.finish();
}

bool for_each_solved_loss(const OutcomeTable& table, const ListSink::LossVisit& visit) {
  const Layout& layout = table.layout();
  bool wanted = true;
  for (std::uint64_t tile = 0; wanted && tile < layout.tiles().size(); ++tile) {
    Rows loss = layout.tiles().piece(tile).head;
    const Level level = loss.size();
    loss.resize(layout.ranking().levels());
    table.list(tile).for_each([&](std::uint32_t slot) {
      layout.unslot(slot, loss, level);
      return wanted = visit(loss, 0);
    });
  }
  return wanted;
}

std::monostate list_by_blocks(const ListQuery& query, const SievePlan& plan, const Budget& budget) {
  if (query.options.outcome_only) {
    const OutcomeTable table(plan, budget);
    const Ranking& ranking = table.layout().ranking();
    ListSink(query, budget, ranking.size())
        .list_from_losses(ranking, std::bind_front(for_each_solved_loss, std::cref(table)));
    return {};
  }
  const auto table = solve_known_lengths(to_position(plan.shape), query.options.known, budget);
  ListSink sink(query, budget, table->ranking().size());
  table->with_scores([&]<typename Score>(std::span<const Score> scores) {
    if (RankLister<Ranking, Score>(table->ranking(), sink).offer_scores(1, scores.subspan(1)))
      sink.tick(scores.size());
  });
  return {};
}

class BlockSieveMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<BoardQuery> offer(const BoardQuery& query, const Terms& terms) const override {
    if (is_surely_beaten(query.essential, terms)) return {};
    SievePlan plan = plan_sieve(query.value, query.essential, terms.budget);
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
    constexpr double kSecondsToCountOne = 1e-9;
    const auto box = query.set.box();
    if (!box) return {};
    const Position shape = Position::rectangle(lying_flat(*box));
    const Budget& budget = terms.budget;
    const SievePlan plan = plan_lengths(shape, budget);
    Estimate estimate = plan.estimate;
    estimate.seconds += estimate.positions * kSecondsToCountOne / plan.threads;
    estimate.memory_bytes += static_cast<double>(shape.cells()) * kCensusBytesPerBoard;
    if (!estimate.refusal) estimate.refusal = budget.refusal("the " + plan.task, estimate);
    const auto run = [&query, box, shape, &budget] {
      return solve_known_lengths(shape, query.known, budget)->with_scores([&](auto scores) {
        return census_of_scores(*box, scores, budget);
      });
    };
    return {{.estimate = estimate, .run = run}};
  }

  [[nodiscard]] Offer<ListQuery> offer(const ListQuery& query, const Terms& terms) const override {
    const auto box = query.set.box();
    if (!box || query.grundy) return {};
    const Position shape = Position::rectangle(*box);
    if (is_surely_beaten(shape, terms)) return {};
    SievePlan plan =
        plan_sieve(query.options.outcome_only ? Value::kOutcome : Value::kLength, shape, terms.budget);
    if (plan.estimate.refusal && table_holds(*box, terms.budget))
      *plan.estimate.refusal += "; the table lacks these lengths, but --outcome-only lists from it";
    return {{.estimate = plan.estimate,
             .run = [&query, plan, &budget = terms.budget] { return list_by_blocks(query, plan, budget); }}};
  }

  [[nodiscard]] Offer<LookUpQuery> offer(const LookUpQuery& query, const Terms& terms) const override {
    const Position shape = Position::rectangle(query.box);
    const Budget& budget = terms.budget;
    SievePlan plan = plan_sieve(query.value, shape, budget);
    if (auto& refusal = plan.estimate.refusal;
        refusal && query.value == Value::kLength &&
        (table_holds(query.box, budget) || !plan_outcomes(shape, budget).estimate.refusal))
      *refusal += "; --outcome-only needs less";
    const auto run = [&query, shape, plan, &budget] {
      if (query.value == Value::kOutcome)
        return look_ups_in(std::make_shared<const OutcomeTable>(plan, budget));
      return look_ups_in(std::shared_ptr<const LengthTable>(solve_known_lengths(shape, query.known, budget)));
    };
    return {{.estimate = plan.estimate, .run = run}};
  }
};

}  // namespace

std::unique_ptr<Method> block_sieve_method() { return std::make_unique<BlockSieveMethod>(); }

}  // namespace chomp
