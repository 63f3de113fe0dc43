// The line sieves take thin shapes in little memory: they keep no table, and their values stream past in
// order.
#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <variant>

#include "engines/all.hpp"
#include "engines/board/line/line_sieve.hpp"
#include "engines/board/line/loss_stream.hpp"
#include "engines/board/line/three_row_lengths.hpp"
#include "planner/box_answers.hpp"
#include "questions/census/box_census.hpp"
#include "questions/sets/list_sink.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

std::vector<Cell> best_play_of_three_rows(const PlacedBoard& board, ThreeRowLengths& losses,
                                          const Budget& budget) {
  losses.index_by_length();
  LookUps look_ups = LookUps::of_losses(std::bind_front(&ThreeRowLengths::loss, &losses),
                                        std::bind_front(&ThreeRowLengths::for_each_win, &losses));
  look_ups.for_each_best_bite = [&](const Rows& rows, const BiteVisit& visit) {
    budget.check();
    look_ups.for_each_win(rows, visit);
    for (const auto& [row, kept] : losses.slow_bites(rows)) {
      Rows left = rows;
      cut(left, row, kept);
      visit(row, kept, look_ups.value(left));
    }
  };
  return board.best_play(look_ups);
}

/// Picks the lengths of a board and of its bites out of the stream.
GameAnalysis lengths_by_lines(const BoardQuery& query, const LinePlan& plan, const Budget& budget) {
  const Ranking ranking(plan.shape);
  const PlacedBoard board(query.position, query.essential, query.essential);
  std::map<std::uint64_t, int> lengths{{ranking.rank(board.rows()), 0}};
  for_each_ranked_bite(ranking, board.rows(),
                       [&](Level /*row*/, int /*length*/, std::uint64_t rank) { lengths[rank] = 0; });
  const auto pick = [&](unsigned /*thread*/, std::uint64_t first_rank, std::span<const LineScore> scores) {
    for (auto entry = lengths.lower_bound(first_rank);
         entry != lengths.end() && entry->first < first_rank + scores.size(); ++entry)
      entry->second = length_of(scores[entry->first - first_rank]);
  };
  std::optional<ThreeRowLengths> losses;
  RowStream::Visit keep_loss;
  if (query.detail == Detail::kBestPlay)
    keep_loss = std::bind_front(&ThreeRowLengths::add, &losses.emplace(plan.shape));
  sieve_lines(plan, known_below(*query.known, query.essential), pick, budget, keep_loss);
  const LookUps picked =
      LookUps::of_lengths([&](const Rows& rows) { return lengths.at(ranking.rank(rows)); });
  GameAnalysis analysis = query.detail >= Detail::kAllMoves ? board.all_moves(picked) : board.lengths(picked);
  if (losses) analysis.line = best_play_of_three_rows(board, *losses, budget);
  analysis.method = plan.estimate.method;
  return analysis;
}

Offer<ListQuery> list_of_lengths(const ListQuery& query, const Position& shape, const Budget& budget) {
  const auto plan = plan_lines(shape, name_of_shape(shape), budget, 1);
  if (!plan) return {};
  const auto run = [&query, shape, plan, &budget] {
    const Ranking ranking(plan->shape);
    ListSink sink(query, budget, ranking.size());
    RankLister<Ranking, LineScore> lister(ranking, sink);
    sieve_lines_in_order(*plan, known_below(query.options.known, shape),
                         std::bind_front(&RankLister<Ranking, LineScore>::offer_scores, &lister));
    sink.tick(ranking.size());
    return std::monostate();
  };
  return {{.estimate = plan->estimate, .run = run}};
}

/// The stream is that of the box round the shape.
bool stream_losses_below(const Position& shape, const std::function<bool(const Rows&)>& visit,
                         const Budget& budget) {
  const Box box{.rows = shape.rows(), .cols = shape.cols()};
  if (is_rectangle(shape)) return stream_losses(box, visit, budget);
  return stream_losses(
      box,
      [&](const Rows& loss) {
        return !std::ranges::equal(loss, shape.row_lengths(), std::less_equal()) || visit(loss);
      },
      budget);
}

Offer<ListQuery> list_of_outcomes(const ListQuery& query, const Position& shape, const Budget& budget) {
  const auto estimate = estimate_loss_stream(box_of(query.set.sides), budget);
  if (!estimate) return {};
  const auto run = [&query, shape, &budget] {
    const Ranking ranking(to_rows(shape));
    ListSink(query, budget, ranking.size()).list_from_losses(ranking, [&](const ListSink::LossVisit& visit) {
      return stream_losses_below(shape, [&](const Rows& loss) { return visit(loss, 0); }, budget);
    });
    return std::monostate();
  };
  return {{.estimate = *estimate, .run = run}};
}

class LineSieveMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<BoardQuery> offer(const BoardQuery& query, const Terms& terms) const override {
    constexpr double kSecondsPerBiteAndCell = 5e-9;
    const bool with_line = query.detail == Detail::kBestPlay;
    // Best play takes the lengths of all P-positions, and under more rows the block sieve keeps those better.
    if (query.value != Value::kLength || (with_line && query.essential.rows() > 3)) return {};
    auto plan =
        plan_lines(query.essential, name_of_shape(query.essential), terms.budget, terms.budget.threads());
    if (!plan) return {};
    if (with_line) {
      const auto cells = static_cast<double>(query.essential.cells());
      plan->estimate.memory_bytes += ThreeRowLengths::bytes(plan->shape);
      plan->estimate.seconds += cells * cells * kSecondsPerBiteAndCell;
      plan->estimate.refusal = terms.budget.refusal("the " + plan->task, plan->estimate);
    }
    return {{.estimate = plan->estimate, .task = plan->task, .run = [&query, plan, &budget = terms.budget] {
               return lengths_by_lines(query, *plan, budget);
             }}};
  }

  [[nodiscard]] Offer<CensusQuery> offer(const CensusQuery& query, const Terms& terms) const override {
    const auto box = query.set.box();
    if (!box) return {};
    const Position shape = Position::rectangle(lying_flat(*box));
    const auto plan = plan_lines(shape, name_of_shape(shape), terms.budget, terms.budget.threads());
    if (!plan) return {};
    const auto run = [&query, box, shape, plan, &budget = terms.budget] {
      const Layout ranks(plan->shape, {});
      BoxCensus census(*box, query.known, ranks, plan->threads, budget);
      sieve_lines(*plan, known_below(query.known, shape),
                  std::bind_front(&BoxCensus::add<LineScore>, &census), budget);
      return census.finish();
    };
    return {{.estimate = with_census(plan->estimate, *box, plan->threads, terms.budget), .run = run}};
  }

  [[nodiscard]] Offer<ListQuery> offer(const ListQuery& query, const Terms& terms) const override {
    const auto shape = query.set.shape();
    if (!shape) return {};
    return query.options.outcome_only ? list_of_outcomes(query, *shape, terms.budget)
                                      : list_of_lengths(query, *shape, terms.budget);
  }

  [[nodiscard]] Offer<ScoresQuery> offer(const ScoresQuery& query, const Terms& terms) const override {
    const auto shape = query.set.shape();
    const auto plan = shape ? plan_lines(*shape, name_of_shape(*shape), terms.budget, terms.budget.threads())
                            : std::nullopt;
    if (!plan) return {};
    return {{.estimate = plan->estimate, .run = [&query, shape, plan, &budget = terms.budget] {
               sieve_lines(*plan, known_below(query.known, *shape), query.visit, budget);
               return std::monostate();
             }}};
  }

  [[nodiscard]] Offer<LossesQuery> offer(const LossesQuery& query, const Terms& terms) const override {
    const auto shape = query.set.shape();
    const auto estimate = shape ? estimate_loss_stream(box_of(query.set.sides), terms.budget) : std::nullopt;
    if (!estimate) return {};
    return {{.estimate = *estimate, .run = [&query, shape, &budget = terms.budget] {
               const auto visit = [&](const Rows& loss) {
                 query.visit(0, loss);
                 return true;
               };
               stream_losses_below(*shape, visit, budget);
               return std::monostate();
             }}};
  }
};

}  // namespace

std::unique_ptr<Method> line_sieve_method() { return std::make_unique<LineSieveMethod>(); }

}  // namespace chomp
