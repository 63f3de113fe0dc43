// The block sieve takes the outcomes and the lengths below any board.
#include <cmath>
#include <memory>
#include <span>
#include <vector>

#include "engines/all.hpp"
#include "engines/board/block/covers.hpp"
#include "engines/board/block/slot_numbering.hpp"
#include "engines/board/block/slot_reader.hpp"
#include "planner/costs.hpp"
#include "rules/box_outcomes.hpp"
#include "rules/counting.hpp"
#include "rules/known_losses.hpp"
#include "runtime/share_out.hpp"

namespace chomp {
namespace {

/// Planning the sieve for long rows takes longer than a thin engine's whole answer, so a bound is tried
/// first.
bool is_surely_beaten(const Position& shape, const Terms& terms) {
  const double positions = count_positions_below(shape);
  return positions > kCheapPositions &&
         positions * cost::block_outcomes::kPosition / terms.budget.threads() > terms.seconds_to_beat;
}

/// It solves a square as one row fewer.
Offer<SharedLookUps> first_bites_by_blocks(Box box, const Terms& terms) {
  const Position shape = Position::rectangle(sieved_box(box));
  if (is_surely_beaten(shape, terms)) return {};
  const Budget& budget = terms.budget;
  SievePlan plan = plan_outcomes(shape, budget, name_of(box));
  if (auto& refusal = plan.estimate.refusal;
      refusal && !plan.shape.empty() &&
      plan.estimate.memory_bytes > static_cast<double>(budget.memory_bytes()))
    *refusal += worded("; '{chomp table build}' solves on disk, for {--table}");
  return {{.plan = {plan.estimate, plan.task}, .run = [box, plan, &budget] {
             const auto table = std::make_shared<const OutcomeTable>(plan, budget);
             return shared(LookUps::of_sieved(
                 box, [table](std::span<const int> rows) { return table->is_p(rows); },
                 [table](int width) { return table->count_p(width); }));
           }}};
}

Offer<SharedLookUps> values_by_blocks(const Values& request, const Terms& terms) {
  const Position* shape = request.set.shape();
  if (shape == nullptr || request.value > Value::kLength || request.asks<asked::ByRank>() != nullptr ||
      request.asks<asked::Periods>() != nullptr)
    return {};
  if (const auto box = request.set.box(); box && request.asks<asked::FirstBites>() != nullptr)
    return first_bites_by_blocks(*box, terms);
  if (is_surely_beaten(*shape, terms)) return {};
  const double look_ups = request.look_ups.value_or(HUGE_VAL);
  ValuesPlan values = plan_values(request.value, *shape, look_ups, terms.budget);
  if (request.asks<asked::Bites>() != nullptr) {
    values.plan.work = values.plan.estimate.positions <= kCheapPositions ? Work::kCheap : Work::kKept;
    return offer_of_cover(std::move(values.plan), request, terms);
  }
  if (request.asks<asked::Hooks>() != nullptr)
    values.plan.estimate.seconds +=
        look_ups * static_cast<double>(shape->rows()) * cost::block_outcomes::kLookUpAndRow;
  return {{.plan = values.plan, .run = [&request, solve = values.solve, &budget = terms.budget] {
             return shared(solve(*request.known, budget).look_ups);
           }}};
}

/// list(tile) gives a LossList.
template <typename List>
void pass_losses(const Layout& layout, const List& list, unsigned threads, const Sink& sink,
                 const Budget& budget) {
  std::vector<std::unique_ptr<SlotReader>> readers(threads);
  const auto pass_tile = [&](unsigned thread, std::uint64_t tile) {
    if (!readers[thread]) readers[thread] = std::make_unique<SlotReader>(layout);
    const std::uint64_t start = layout.slot(layout.tiles().piece(tile).head);
    const LossList losses = list(tile);
    bool wanted = true;
    std::size_t index = 0;
    losses.slots.for_each([&](std::uint32_t slot) {
      return wanted = sink.loss(thread, readers[thread]->rows_at(start + slot), losses.length(index++));
    });
    return wanted;
  };
  if (threads > 1) {
    share_out(budget, threads, "reading the P-positions", layout.tiles().size(), pass_tile);
    return;
  }
  for (std::uint64_t tile = 0; tile < layout.tiles().size() && pass_tile(0, tile); ++tile) budget.check();
}

/// Each leaf of a block is a run of ranks, without its padding.
bool pass_leaves(const Layout& layout, unsigned thread, const BlockScores& block, const Sink& sink) {
  const Piece piece = layout.blocks().piece(block.block);
  std::uint64_t rank = layout.ranking().rank(piece.head);
  bool wanted = true;
  block.with_scores([&](auto scores) {
    const auto pass_leaf = [&](Level level, int width) {
      const auto leaf = scores.first(layout.extent(level, width));
      wanted = wanted && sink.run({.thread = thread, .first = rank, .scores = leaf});
      rank += leaf.size();
      scores = scores.subspan(layout.slots(level, width));
    };
    layout.for_each_piece(layout.leaves(), piece.head.size(), piece.width, pass_leaf);
  });
  return wanted;
}

void stream_block_lengths(const Stream& request, const LengthPlan& plan, const Sink& sink,
                          const Budget& budget) {
  const std::vector<Rows> known = known_below(*request.known, *request.set.shape());
  const auto layout = std::make_shared<const Layout>(plan.layout());
  if (request.order == Stream::Order::kAnyNumbers) {
    const LengthTable table(plan, known, budget, pass_slots(layout, sink));
  } else if (request.order == Stream::Order::kRanks) {
    const LengthTable table(plan, known, budget, [&](unsigned thread, const BlockScores& block) {
      pass_leaves(*layout, thread, block, sink);
    });
  } else if (const LengthTable table(plan, known, budget); request.of == Stream::Of::kLosses) {
    pass_losses(*layout, std::bind_front(&LengthTable::list, &table), 1, sink, budget);
  } else {
    table.for_each_block([&](const BlockScores& block) { return pass_leaves(*layout, 0, block, sink); });
  }
}

Offer<Streamer> stream_by_blocks(const Stream& request, const Terms& terms) {
  const Position* shape = request.set.shape();
  if (shape == nullptr || is_surely_beaten(*shape, terms)) return {};
  const Budget& budget = terms.budget;
  if (request.value == Value::kLength) {
    const LengthPlan plan = plan_lengths(*shape, budget, 0, request.name);
    return streaming({.estimate = plan.estimate, .task = plan.task, .threads = plan.threads},
                     [&request, plan, &budget](const Sink& sink) {
                       stream_block_lengths(request, plan, sink, budget);
                       return CellTotals();
                     });
  }
  const SievePlan plan = plan_outcomes(*shape, budget, request.name);
  const unsigned threads = request.order == Stream::Order::kSorted ? 1 : budget.threads();
  return streaming({.estimate = plan.estimate, .task = plan.task, .threads = threads},
                   [plan, threads, &budget](const Sink& sink) {
                     const OutcomeTable table(plan, budget);
                     const auto list = [&](std::uint64_t tile) {
                       return LossList{.slots = table.list(tile)};
                     };
                     pass_losses(table.layout(), list, threads, sink, budget);
                     return CellTotals();
                   });
}

}  // namespace

Engine block_sieve() { return {.values = values_by_blocks, .stream = stream_by_blocks}; }

}  // namespace chomp
