#include <algorithm>

#include "analysis/known_lengths.hpp"
#include "chomp/box.hpp"
#include "chomp/error.hpp"
#include "sieve/length_table.hpp"
#include "sieve/outcome_table.hpp"

namespace chomp {
namespace {

constexpr std::uint64_t kTickEvery = 1 << 14;
using Visit = std::function<bool(const ListedPosition&)>;

/// Hands positions to the caller, and keeps an eye on the budget meanwhile.
class Outlet {
 public:
  Outlet(Box box, const ListOptions& options, const Visit& visit, const Budget& budget,
         std::uint64_t positions)
      : box_(box),
        options_(options),
        visit_(visit),
        budget_(budget),
        positions_(static_cast<double>(positions)) {}

  /// Returns false once the caller has had enough.
  [[nodiscard]] bool offer(const Rows& rows, Outcome outcome, std::optional<int> length) const {
    const std::span<const int> filled(rows.begin(), std::ranges::find(rows, 0));
    if (options_.up_to_transpose && !stands_for_transpose(filled, box_)) return true;
    return visit_({.row_lengths = filled, .outcome = outcome, .length = length});
  }

  /// Called every few milliseconds, with the number of positions passed.
  void tick(std::uint64_t passed) {
    budget_.check();
    const double elapsed = budget_.elapsed_seconds() - start_;
    const double fraction = static_cast<double>(passed) / positions_;
    if (elapsed < next_report_ && fraction < 1) return;
    next_report_ = elapsed + 0.1;
    budget_.report({.task = "listing", .fraction = fraction, .elapsed_seconds = elapsed});
  }

 private:
  Box box_;
  const ListOptions& options_;
  const Visit& visit_;
  const Budget& budget_;
  double positions_;
  double start_ = budget_.elapsed_seconds();
  double next_report_ = 0.1;
};

bool admits(const ListOptions& options, int length) {
  const Outcome outcome = outcome_of(length);
  return options.outcome.value_or(outcome) == outcome && length >= options.min_length.value_or(length) &&
         length <= options.max_length.value_or(length) &&
         std::ranges::find(options.skip_lengths, length) == options.skip_lengths.end();
}

template <typename Score>
void list_lengths(std::span<const Score> scores, const Ranking& ranking, const ListOptions& options,
                  Outlet& outlet) {
  constexpr std::uint64_t kStepsWorthWalking = 16;
  std::vector<char> admitted(std::size_t{kLostAtOnce<Score>} + 1);
  for (std::size_t score = 0; score < admitted.size(); ++score) {
    admitted[score] = admits(options, length_of(static_cast<Score>(score))) ? 1 : 0;
  }
  Rows rows(ranking.levels());
  std::uint64_t rows_rank = 0;
  for (std::uint64_t rank = 1; rank < scores.size(); ++rank) {
    if (rank % kTickEvery == 0) outlet.tick(rank);
    if (admitted[scores[rank]] == 0) continue;
    if (rank - rows_rank > kStepsWorthWalking) ranking.unrank(rows_rank = rank, rows);
    for (; rows_rank < rank; ++rows_rank) ranking.advance(rows);
    const int length = length_of(scores[rank]);
    if (!outlet.offer(rows, outcome_of(length), length)) return;
  }
  outlet.tick(scores.size());
}

void list_outcomes(const OutcomeTable& table, const ListOptions& options, Outlet& outlet) {
  const Layout& layout = table.layout();
  const Ranking& ranking = layout.ranking();
  Rows walked(ranking.levels());  // The last position that was passed, while N-positions are wanted.
  std::uint64_t steps = 0;
  const auto offer_wins_before = [&](const Rows* loss) {
    while (options.outcome != Outcome::kP && ranking.advance(walked) &&
           (loss == nullptr || walked != *loss)) {
      if (++steps % kTickEvery == 0) outlet.tick(steps);
      if (!outlet.offer(walked, Outcome::kN, std::nullopt)) return false;
    }
    return true;
  };
  bool wanted = true;
  for (std::uint64_t tile = 0; wanted && tile < layout.tiles().size(); ++tile) {
    Rows loss = layout.tiles().piece(tile).head;
    const Level level = loss.size();
    if (options.outcome == Outcome::kP) outlet.tick(ranking.rank(loss));
    loss.resize(ranking.levels());
    table.list(tile).for_each([&](std::uint32_t slot) {
      layout.unslot(slot, loss, level);
      wanted = offer_wins_before(&loss) &&
               (options.outcome == Outcome::kN || outlet.offer(loss, Outcome::kP, std::nullopt));
      return wanted;
    });
  }
  if (wanted && offer_wins_before(nullptr)) outlet.tick(ranking.size());
}

void check_filters(const ListOptions& options) {
  if (options.outcome_only && (options.min_length || options.max_length || !options.skip_lengths.empty())) {
    throw InputError("a filter on length needs lengths, which --outcome-only leaves out");
  }
}

}  // namespace

// The order of the list is the order of the sieve, so the box is solved as it stands.

Estimate estimate_list(Box box, const ListOptions& options, const Context& context) {
  check_filters(options);
  const Position shape = Position::rectangle(box);
  const Budget budget(context);
  return (options.outcome_only ? plan_outcomes(shape, budget) : plan_lengths(shape, budget)).estimate;
}

void list_positions(Box box, const ListOptions& options, const Visit& visit, const Context& context) {
  check_filters(options);
  const Position shape = Position::rectangle(box);
  const Budget budget(context);
  if (options.outcome_only) {
    const OutcomeTable table(plan_outcomes(shape, budget), budget);
    Outlet outlet(box, options, visit, budget, table.layout().ranking().size());
    list_outcomes(table, options, outlet);
  } else {
    const auto table = solve_known_lengths(shape, options.known, budget);
    Outlet outlet(box, options, visit, budget, table->ranking().size());
    table->with_scores([&](auto scores) { list_lengths(scores, table->ranking(), options, outlet); });
  }
}

}  // namespace chomp
