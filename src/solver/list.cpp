#include <algorithm>

#include "chomp/box.hpp"
#include "chomp/error.hpp"
#include "engines/block/known_lengths.hpp"
#include "engines/block/length_table.hpp"
#include "engines/block/outcome_table.hpp"
#include "engines/disk/scan.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "solver/outlet.hpp"

namespace chomp {
namespace {

bool admits_wins(const ListOptions& options) {
  const bool one_even_length =
      options.min_length && options.min_length == options.max_length && *options.min_length % 2 == 0;
  return options.outcome != Outcome::kP && !one_even_length;
}

/// Lists a box from its P-positions, which for_each_loss(visit) gives in order: what lies between them is N.
/// `length_of_win` is asked only if lengths are wanted.
template <typename ForEachLoss>
void list_from_losses(const Ranking& ranking, const ForEachLoss& for_each_loss,
                      const std::function<int(const Rows&)>& length_of_win, const ListOptions& options,
                      Outlet& outlet) {
  constexpr std::uint64_t kLookUpsBetweenTicks = 1 << 8;
  const std::uint64_t tick_every = options.outcome_only ? kTickEvery : kLookUpsBetweenTicks;
  std::uint64_t steps = 0;
  const auto offer = [&](const Rows& rows, Outcome outcome, int length) {
    if (++steps % tick_every == 0) outlet.tick(ranking.rank(rows));
    if (options.outcome_only)
      return options.outcome.value_or(outcome) != outcome || outlet.offer(rows, outcome, std::nullopt);
    return !admits(options, length) || outlet.offer(rows, outcome, length);
  };
  Rows walked(ranking.levels());  // The last position that was passed, while N-positions are wanted.
  const bool with_wins = admits_wins(options);
  const auto offer_wins_before = [&](const Rows* loss) {
    while (with_wins && ranking.advance(walked) && (loss == nullptr || walked != *loss)) {
      if (!offer(walked, Outcome::kN, options.outcome_only ? 0 : length_of_win(walked))) return false;
    }
    return true;
  };
  const bool wanted = for_each_loss([&](const Rows& loss, int length) {
    return offer_wins_before(&loss) && offer(loss, Outcome::kP, length);
  });
  if (wanted && offer_wins_before(nullptr)) outlet.tick(ranking.size());
}

bool for_each_solved_loss(const OutcomeTable& table, const LossVisit& visit) {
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

void list_stored(Box box, const ListOptions& options, const ListVisit& visit, const Budget& budget) {
  TableReader reader(budget.context());
  const Ranking ranking(to_rows(Position::rectangle(box)));
  Outlet outlet(box, options, visit, budget, ranking.size());
  const bool turned = !reader.table().holds(box);
  list_from_losses(
      ranking,
      [&](const LossVisit& visit_loss) { return for_each_stored_loss(reader, box, budget, visit_loss); },
      [&](const Rows& rows) {
        return reader.length(turned ? to_rows(to_position(rows).transposed()) : rows);
      },
      options, outlet);
}

bool table_has_box(Box box, const Context& context) {
  return context.table && context.table->holds(lying_flat(box));
}

Estimate estimate_stored(const Position& shape, const ListOptions& options) {
  const double positions = count_positions_below(shape);
  if (!admits_wins(options)) return estimate_look_ups(positions * p_share(shape));
  return estimate_look_ups(options.outcome_only ? positions
                                                : positions * static_cast<double>(shape.cells()) / 2);
}

/// Whether the list is read from the context's table.
bool is_stored(Box box, const ListOptions& options, const Budget& budget) {
  constexpr double kSecondsNotWorthSaving = 1;
  if (!table_has_box(box, budget.context())) return false;
  if (options.outcome_only) return true;
  if (!budget.context().table->subject().has_lengths_under(options.known)) return false;
  // An N-position's length takes a look-up for each bite, and a solve finds many of them far sooner.
  const Position shape = Position::rectangle(box);
  return !admits_wins(options) || estimate_stored(shape, options).seconds < kSecondsNotWorthSaving ||
         plan_lengths(shape, budget).estimate.refusal;
}

/// A solve's estimate, whose refusal points to the table if that could have served.
Estimate estimate_solve(Box box, const ListOptions& options, const Budget& budget) {
  const Position shape = Position::rectangle(box);
  Estimate estimate =
      (options.outcome_only ? plan_outcomes(shape, budget) : plan_lengths(shape, budget)).estimate;
  if (estimate.refusal && table_has_box(box, budget.context()))
    *estimate.refusal += "; the table lacks these lengths, but --outcome-only lists from it";
  return estimate;
}

}  // namespace

// The order of the list is the order of the sieve, so the box is solved as it stands.

Estimate estimate_list(Box box, const ListOptions& options, const Context& context) {
  check_filters(options);
  const Position shape = Position::rectangle(box);
  const Budget budget(context);
  return is_stored(box, options, budget) ? estimate_stored(shape, options)
                                         : estimate_solve(box, options, budget);
}

void list_positions(Box box, const ListOptions& options, const ListVisit& visit, const Context& context) {
  check_filters(options);
  const Position shape = Position::rectangle(box);
  const Budget budget(context);
  if (is_stored(box, options, budget)) {
    list_stored(box, options, visit, budget);
    return;
  }
  // The solve would refuse by itself, but without pointing to the table.
  if (table_has_box(box, context)) {
    if (const auto refusal = estimate_solve(box, options, budget).refusal) throw LimitError(*refusal);
  }
  if (options.outcome_only) {
    const OutcomeTable table(plan_outcomes(shape, budget), budget);
    Outlet outlet(box, options, visit, budget, table.layout().ranking().size());
    list_from_losses(
        table.layout().ranking(),
        [&](const LossVisit& visit_loss) { return for_each_solved_loss(table, visit_loss); }, nullptr,
        options, outlet);
  } else {
    const auto table = solve_known_lengths(shape, options.known, budget);
    Outlet outlet(box, options, visit, budget, table->ranking().size());
    table->with_scores([&]<typename Score>(std::span<const Score> scores) {
      RankLister<Ranking, Score> lister(table->ranking(), options, outlet);
      if (lister.offer_scores(1, scores.subspan(1))) outlet.tick(scores.size());
    });
  }
}

}  // namespace chomp
