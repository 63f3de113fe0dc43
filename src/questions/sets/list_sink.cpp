#include "questions/sets/list_sink.hpp"

namespace chomp {

bool admits(const ListOptions& options, int length) {
  const Outcome outcome = outcome_of(length);
  return options.outcome.value_or(outcome) == outcome && length >= options.min_length.value_or(length) &&
         length <= options.max_length.value_or(length) &&
         std::ranges::find(options.skip_lengths, length) == options.skip_lengths.end();
}

bool admits_wins(const ListOptions& options) {
  const bool one_even_length =
      options.min_length && options.min_length == options.max_length && *options.min_length % 2 == 0;
  return options.outcome != Outcome::kP && !one_even_length;
}

bool filters_on_length(const ListOptions& options) {
  return options.min_length || options.max_length || !options.skip_lengths.empty();
}

ListSink::ListSink(const ListQuery& query, const Budget& budget, std::uint64_t positions)
    : query_(query),
      shapes_(query.set, query.shapes, query.options.up_to_transpose),
      budget_(budget),
      positions_(static_cast<double>(positions)) {}

void ListSink::tick(std::uint64_t passed) {
  budget_.check();
  const double elapsed = budget_.elapsed_seconds() - start_;
  const double fraction = static_cast<double>(passed) / positions_;
  if (elapsed < next_report_ && fraction < 1) return;
  next_report_ = elapsed + 0.1;
  budget_.report({.task = "listing", .fraction = fraction, .elapsed_seconds = elapsed});
}

void ListSink::list_from_losses(const Ranking& ranking,
                                const std::function<bool(const LossVisit&)>& for_each_loss,
                                const std::function<int(const Rows&)>& length_of_win) {
  constexpr std::uint64_t kLookUpsBetweenTicks = 1 << 8;
  const bool outcome_only = options().outcome_only;
  const std::uint64_t tick_every = outcome_only ? kTickEvery : kLookUpsBetweenTicks;
  std::uint64_t steps = 0;
  const auto step = [&](const Rows& rows) {
    if (++steps % tick_every == 0) tick(ranking.rank(rows));
  };
  const auto pass = [&](const Rows& rows, Outcome outcome, int length) {
    if (outcome_only)
      return options().outcome.value_or(outcome) != outcome || offer(rows, outcome, std::nullopt);
    return !admits(options(), length) || offer(rows, outcome, length);
  };
  SetWalk walk(query_.set);  // At the last position that was passed, while N-positions are wanted.
  const bool with_wins = admits_wins(options());
  const auto pass_wins_before = [&](const Rows* loss) {
    const Rows& walked = walk.rows();
    while (with_wins && shapes_.advance(walk, [&] { step(walked); }) &&
           (loss == nullptr || walked != *loss)) {
      if (!pass(walked, Outcome::kN, outcome_only ? 0 : length_of_win(walked))) return false;
    }
    return true;
  };
  const bool wanted = for_each_loss([&](const Rows& loss, int length) {
    step(loss);
    if (!shapes_.admits_all() && !shapes_.admits(shown_rows(query_.set, loss))) return true;
    return pass_wins_before(&loss) && pass(loss, Outcome::kP, length);
  });
  if (wanted && pass_wins_before(nullptr)) tick(ranking.size());
}

}  // namespace chomp
