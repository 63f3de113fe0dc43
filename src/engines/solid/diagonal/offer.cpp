// The diagonal sieve is quicker than the stack sieve on large solids, unless they are very long or very
// sparse.
#include <optional>
#include <vector>

#include "engines/all.hpp"
#include "engines/solid/diagonal/diagonal_lengths.hpp"
#include "engines/solid/diagonal/diagonal_sieve.hpp"
#include "engines/solid/stack/kept_solid.hpp"
#include "engines/solid/stack/turned_request.hpp"

namespace chomp {
namespace {

Words layout_of(DiagonalCut cut) {
  return {SolidCheckpoint::kDiagonalSieve, cut.x, cut.y, static_cast<std::uint64_t>(cut.offset)};
}

/// That of the checkpoint, if it has one.
std::optional<DiagonalCut> cut_to_resume(const TurnedRequest& request) {
  const Words& words = request.layout;
  if (words.empty() || !request.checkpoint) return std::nullopt;
  const std::size_t axes = request.solid.axes();
  if (words.size() != 4 || words[1] >= axes || words[2] >= axes || words[1] == words[2] ||
      words[3] + kMaxStackedCells > 2 * kMaxStackedCells)
    SolidCheckpoint::reject_layout(*request.checkpoint);
  return {{.x = static_cast<std::size_t>(words[1]),
           .y = static_cast<std::size_t>(words[2]),
           .offset = static_cast<std::int64_t>(words[3])}};
}

Offer<SharedLookUps> outcomes_by_diagonal(const Values& request, const Terms& terms) {
  const auto turned = TurnedRequest::of(request, SolidCheckpoint::kDiagonalSieve, terms.budget);
  if (!turned) return {};
  const auto planned = plan_diagonal_sieve(Value::kOutcome, turned->solid, turned->name, turned->budget,
                                           cut_to_resume(*turned));
  if (!planned) return {};
  const auto run = [plan = *planned, turned = *turned, all_axes = request.set.solid()->axes()] {
    std::vector<Solid> listed;
    listed.reserve(turned.listed.size());
    for (const Solid& position : turned.listed) listed.push_back(position.along(turned.axes));
    SolidWins wins =
        sieve_by_diagonal(plan, listed, turned.open_checkpoint(layout_of(plan.cut)).get(), turned.budget);
    for (std::vector<Cell>& bites : wins.of_asked) {
      for (Cell& bite : bites) bite = widened(bite, turned.axes, all_axes);
    }
    return shared({.method = plan.estimate.method, .solid_wins = std::move(wins)});
  };
  return {{.plan = {planned->estimate, planned->task}, .run = run}};
}

Offer<SharedLookUps> lengths_by_diagonal(const Solid& solid, const Terms& terms) {
  const std::vector<std::size_t> axes = best_axes(solid);
  const Solid turned = solid.along(axes);
  const auto planned = plan_diagonal_sieve(Value::kLength, turned, solid_name(solid), terms.budget);
  if (!planned) return {};
  const auto run = [plan = *planned, turned, axes, terms] {
    const auto lengths = std::make_shared<DiagonalLengths>(plan, terms.budget);
    lengths->score(plan, nullptr, terms.budget);
    return terms.cache
        .add<KeptSolid>(Value::kLength, turned, plan.estimate.method, lengths->bytes(),
                        std::bind_front(&DiagonalLengths::bites_of, lengths))
        .along(axes);
  };
  return {{.plan = {planned->estimate, planned->task, Work::kKept}, .run = run}};
}

constexpr double kSecondsNotWorthPlanning = 0.03;

Offer<SharedLookUps> values_by_diagonal(const Values& request, const Terms& terms) {
  const Solid* solid = request.set.solid();
  if (solid == nullptr || terms.seconds_to_beat < kSecondsNotWorthPlanning) return {};
  return request.value == Value::kLength && request.asks<asked::Bites>() != nullptr
             ? lengths_by_diagonal(*solid, terms)
             : outcomes_by_diagonal(request, terms);
}

Numbering numbering_of(const std::shared_ptr<const DiagonalLengths>& lengths, const Solid& whole) {
  const std::size_t axis = whole.axes() - 1;
  return {
      .number_of = [=](const Rows& heights) { return lengths->number_of(solid_of_heights(whole, heights)); },
      .rows_at =
          [=](std::uint64_t number) {
            const Solid left(whole.sides(), lengths->eaten_at(number));
            Rows heights;
            for (const Cell& base : whole.line_starts(axis, SIZE_MAX))
              heights.push_back(
                  static_cast<int>(std::min(whole.line_length(base, axis), left.line_length(base, axis))));
            return heights;
          }};
}

Offer<Streamer> stream_by_diagonal(const Stream& request, const Terms& terms) {
  const Solid* solid = request.set.solid();
  if (solid == nullptr || request.order != Stream::Order::kAnyNumbers ||
      terms.seconds_to_beat < kSecondsNotWorthPlanning)
    return {};
  const auto planned = plan_diagonal_sieve(Value::kLength, *solid, solid_name(*solid), terms.budget);
  if (!planned) return {};
  return streaming({.estimate = planned->estimate, .task = planned->task, .threads = planned->threads},
                   [plan = *planned, whole = *solid, &budget = terms.budget](const Sink& sink) {
                     const auto lengths = std::make_shared<DiagonalLengths>(plan, budget);
                     sink.renumber(numbering_of(lengths, whole));
                     lengths->score(plan, &sink, budget);
                     return CellTotals();
                   });
}

}  // namespace

Engine diagonal_sieve() {
  return {.values = values_by_diagonal, .stream = stream_by_diagonal, .keeps_checkpoints = true};
}

}  // namespace chomp
