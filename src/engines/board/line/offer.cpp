// The line sieves take thin shapes in little memory: they keep no table, and their values stream past in
// order.
#include <functional>
#include <map>
#include <memory>
#include <span>

#include "engines/all.hpp"
#include "engines/board/line/line_sieve.hpp"
#include "engines/board/line/loss_stream.hpp"
#include "engines/board/line/three_row_lengths.hpp"
#include "planner/costs.hpp"
#include "rules/bites.hpp"
#include "rules/known_losses.hpp"
#include "rules/score.hpp"

namespace chomp {
namespace {

LookUps::Bites best_bites_of_three_rows(const std::shared_ptr<ThreeRowLengths>& losses,
                                        const Budget& budget) {
  losses->index_by_length();
  const LookUps look_ups = LookUps::of_losses(std::bind_front(&ThreeRowLengths::loss, losses),
                                              std::bind_front(&ThreeRowLengths::for_each_win, losses));
  return [look_ups, losses, &budget](const Rows& rows, const BiteVisit& visit) {
    budget.check();
    look_ups.for_each_win(rows, visit);
    for (const auto& [row, kept] : losses->slow_bites(rows)) {
      Rows left = rows;
      cut(left, row, kept);
      visit(row, kept, look_ups.value(left));
    }
  };
}

/// Picks the lengths of a board and of its bites out of the stream.
LookUps pick_lengths(const Values& request, bool with_line, const LinePlan& plan, const Budget& budget) {
  struct Picked {
    Ranking ranking;
    std::map<std::uint64_t, int> lengths;
  };
  const auto picked = std::make_shared<Picked>(Picked{.ranking = Ranking(plan.shape)});
  auto& lengths = picked->lengths;
  const Rows top = to_rows(*request.set.shape());
  lengths[picked->ranking.rank(top)] = 0;
  for_each_ranked_bite(picked->ranking, top, picked->ranking.rank(top),
                       [&](Level /*row*/, int /*length*/, std::uint64_t rank) { lengths[rank] = 0; });
  const auto pick = [&](unsigned /*thread*/, std::uint64_t first_rank, std::span<const LineScore> scores) {
    for (auto entry = lengths.lower_bound(first_rank);
         entry != lengths.end() && entry->first < first_rank + scores.size(); ++entry)
      entry->second = length_of(scores[entry->first - first_rank]);
  };
  const auto losses = with_line ? std::make_shared<ThreeRowLengths>(plan.shape) : nullptr;
  sieve_lines(plan, known_below(*request.known, *request.set.shape()), pick, budget,
              losses ? RowStream::Visit(std::bind_front(&ThreeRowLengths::add, losses)) : nullptr);
  LookUps look_ups = LookUps::of_lengths(
      [picked](const Rows& rows) { return picked->lengths.at(picked->ranking.rank(rows)); });
  if (losses) look_ups.for_each_best_bite = best_bites_of_three_rows(losses, budget);
  look_ups.method = plan.estimate.method;
  return look_ups;
}

Offer<SharedLookUps> values_by_lines(const Values& request, const Terms& terms) {
  const Position* shape = request.set.shape();
  const auto* bites = request.asks<asked::Bites>();
  if (shape == nullptr || bites == nullptr || request.value != Value::kLength) return {};
  // Best play takes the lengths of all P-positions, and under more rows the block sieve keeps those better.
  const bool with_line = bites->detail == Detail::kBestPlay;
  if (with_line && shape->rows() > 3) return {};
  const Budget& budget = terms.budget;
  auto plan = plan_lines(*shape, name_of_shape(*shape), budget, budget.threads());
  if (!plan) return {};
  if (with_line) {
    const auto cells = static_cast<double>(shape->cells());
    plan->estimate.memory_bytes += ThreeRowLengths::bytes(plan->shape);
    plan->estimate.seconds += cells * cells * cost::line_lengths::kBiteAndCellOfBestPlay;
    plan->estimate.refusal = budget.refusal("the " + plan->task, plan->estimate);
  }
  return {{.plan = {plan->estimate, plan->task}, .run = [&request, with_line, plan = *plan, &budget] {
             return shared(pick_lengths(request, with_line, plan, budget));
           }}};
}

/// The stream is that of the box round the shape.
Offer<Streamer> losses_by_lines(const Position& shape, const Budget& budget) {
  const Box box{.rows = shape.rows(), .cols = shape.cols()};
  const auto estimate = estimate_loss_stream(box, budget);
  if (!estimate) return {};
  return streaming({*estimate}, [&shape, box, &budget](const Sink& sink) {
    const bool is_whole = is_rectangle(shape);
    const auto pass = [&](const Rows& loss) {
      return (!is_whole && !lies_below(loss, shape)) || sink.loss(0, loss, 0);
    };
    stream_losses(box, pass, budget);
    return CellTotals();
  });
}

Offer<Streamer> stream_by_lines(const Stream& request, const Terms& terms) {
  const Position* shape = request.set.shape();
  if (shape == nullptr) return {};
  const Budget& budget = terms.budget;
  if (request.value == Value::kOutcome) return losses_by_lines(*shape, budget);
  const bool is_sorted = request.order == Stream::Order::kSorted;
  const auto plan = plan_lines(*shape, name_of_shape(*shape), budget, is_sorted ? 1 : budget.threads());
  if (!plan) return {};
  const auto stream = [&request, is_sorted, plan = *plan, &budget](const Sink& sink) {
    const std::vector<Rows> known = known_below(*request.known, *request.set.shape());
    const auto pass = [&](unsigned thread, std::uint64_t first, std::span<const LineScore> scores) {
      return sink.run({.thread = thread, .first = first, .scores = scores});
    };
    is_sorted ? sieve_lines_in_order(plan, known, std::bind_front(pass, 0U))
              : sieve_lines(plan, known, pass, budget);
    return CellTotals();
  };
  return streaming({.estimate = plan->estimate, .task = plan->task, .threads = plan->threads}, stream);
}

}  // namespace

Engine line_sieve() { return {.values = values_by_lines, .stream = stream_by_lines}; }

}  // namespace chomp
