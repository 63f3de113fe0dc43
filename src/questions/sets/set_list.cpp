#include "questions/sets/set_list.hpp"

#include <optional>

#include "questions/sets/set_index.hpp"
#include "rules/counting.hpp"
#include "runtime/ticker.hpp"

namespace chomp {
namespace {

/// Filters the positions of a set as they come in order, and hands the rest to the caller. Each member that
/// returns a bool returns false once the caller has had enough.
class Lister {
 public:
  Lister(const SetQuestion& question, const SetMeasures& measures, const MeasuredVisit& visit,
         const Budget& budget)
      : question_(question),
        options_(question.options),
        measures_(measures),
        visit_(visit),
        shapes_(question.set, question.shapes, options_.up_to_transpose),
        index_(question.set, budget),
        ticker_(budget, "listing") {}

  /// The measures tell the outcomes, so nothing else is solved.
  void list_measured() {
    for (std::uint64_t rank = 0; shapes_.advance(walk_, [&] { ticker_.tick(); });) {
      rank = shapes_.admits_all() ? rank + 1 : index_.rank(walk_.rows());
      set_progress(rank);
      const auto found = measures_.at(rank);
      if (!found || options_.outcome.value_or(found->outcome()) != found->outcome()) continue;
      if (!visit_({.row_lengths = walk_.shown(), .outcome = found->outcome()}, *found)) return;
    }
    ticker_.finish();
  }

  /// If the stream has P-positions alone, what lies between them is N, and `length_of_win` has its length.
  void list(const Streamer& stream, std::function<int(const Rows&)> length_of_win) {
    length_of_win_ = std::move(length_of_win);
    bool has_runs = false;
    bool wanted = true;
    stream({.run =
                [&](const Run& run) {
                  has_runs = true;
                  return wanted = std::visit([&](auto scores) { return add_scores(run.first, scores); },
                                             run.scores);
                },
            .loss = [&](unsigned /*thread*/, const Rows& rows,
                        int length) { return wanted = add_loss(rows, length); }});
    if (wanted && (has_runs || pass_wins_before(nullptr))) ticker_.finish();
  }

 private:
  void set_progress(std::uint64_t rank) {
    ticker_.set_fraction(static_cast<double>(rank) / static_cast<double>(index_.size()));
  }

  /// The shape is admitted already. Without lengths, `length` has only the right parity.
  bool pass(std::span<const int> shown, int length) {
    const auto found = measures_.at(question_.needs_measures() ? index_.rank(shown) : 0);
    return !found || visit_({.row_lengths = shown,
                             .outcome = outcome_of(length),
                             .length = options_.outcome_only ? std::nullopt : std::optional(length)},
                            *found);
  }

  template <typename Score>
  bool add_scores(std::uint64_t rank, std::span<const Score> scores) {
    constexpr std::uint64_t kRanksPerTick = 64;
    const std::vector<char>& is_admitted = admitted_.of<Score>();
    for (const Score score : scores) {
      if (rank % kRanksPerTick == 0) ticker_.tick();
      if (is_admitted[score] != 0 && rank > 0) {
        const std::span<const int> shown = cursor_.at(rank).shown();
        if (shapes_.admits(shown) && !pass(shown, length_of(score))) return false;
      }
      ++rank;
    }
    set_progress(rank);
    return true;
  }

  bool add_loss(const Rows& rows, int length) {
    constexpr std::uint64_t kLossesPerReport = 1 << 10;
    ticker_.tick();
    if (++losses_ % kLossesPerReport == 0) set_progress(index_.rank(rows));
    const std::span<const int> shown = shown_rows(question_.set, rows);
    if (!shapes_.admits(shown)) return true;
    return pass_wins_before(&rows) && (!admits(options_, length) || pass(shown, length));
  }

  bool pass_wins_before(const Rows* loss) {
    while (with_wins_ && shapes_.advance(walk_, [&] { ticker_.tick(); }) &&
           (loss == nullptr || walk_.rows() != *loss)) {
      const int length = options_.outcome_only ? 1 : length_of_win_(walk_.rows());
      if (admits(options_, length) && !pass(walk_.shown(), length)) return false;
    }
    return true;
  }

  const SetQuestion& question_;
  const ListOptions& options_;
  const SetMeasures& measures_;
  const MeasuredVisit& visit_;
  ShapeFilter shapes_;
  SetIndex index_;
  Ticker ticker_;
  AdmittedScores admitted_{options_};
  bool with_wins_ = admits_wins(options_);
  SetCursor cursor_{question_.set, index_};
  SetWalk walk_{question_.set};  // At the last position that was passed, while N-positions are wanted.
  std::uint64_t losses_ = 0;
  std::function<int(const Rows&)> length_of_win_;
};

using Listing = std::function<void(Lister&)>;

/// Asks for the stream that the list needs. Failing that, the lengths of N-positions may be looked up.
class ListRequests {
 public:
  explicit ListRequests(const SetQuestion& question)
      : losses_{.set = question.set,
                .value = question.options.outcome_only ? Value::kOutcome : Value::kLength,
                .order = Stream::Order::kSorted,
                .known = std::make_shared<const Known>(question.options.known)},
        needed_(losses_) {
    if (question.options.outcome_only || !admits_wins(question.options)) return;
    needed_.of = Stream::Of::kAll;
    if (const Position* shape = losses_.set.shape())
      wins_ = {.set = lying_flat(*shape),
               .value = Value::kLength,
               .known = losses_.known,
               .look_ups = count_positions_below(*shape)};
  }

  Offer<Listing> operator()(const Engine& engine, const Terms& terms) const {
    if (auto offer = engine.offer(needed_, terms); offer || !wins_) {
      return then(std::move(offer), [](const Streamer& stream) -> Listing {
        return [stream](Lister& lister) { lister.list(stream, nullptr); };
      });
    }
    const auto losses = engine.offer(losses_, terms);
    if (!losses) return {};
    return then(engine.offer(*wins_, terms),
                [this, solve = losses->run](const SharedLookUps& flat) -> Listing {
                  return [flat, stream = solve(), is_turned = is_tall(*losses_.set.shape())](Lister& lister) {
                    lister.list(stream, [&](const Rows& rows) {
                      return flat->value(is_turned ? transposed_rows(rows) : rows);
                    });
                  };
                });
  }

 private:
  Stream losses_;
  Stream needed_;
  std::optional<Values> wins_;
};

Planned<Listing> plan_listing(Solver& solver, SetQuestion question, const Budget& budget) {
  if (question.needs_measures() && question.options.outcome_only)
    return {.run = [] { return Listing(&Lister::list_measured); }};
  Planned<Listing> listing = solver.plan(ListRequests(question), budget);
  auto& refusal = listing.plans.front().estimate.refusal;
  question.options.outcome_only = true;
  if (refusal && solver.plan_of(ListRequests(question), budget).work == Work::kLookUp)
    *refusal += worded("; the table lacks these lengths, but {--outcome-only} lists from it");
  return listing;
}

}  // namespace

Planned<void> plan_list(Solver& solver, const SetQuestion& question, const MeasuredVisit& visit,
                        const Budget& budget) {
  const SetQuestion prepared = question.prepared(budget);
  Budget rest = budget;
  const Planned<SetMeasures> measures = plan_measures(solver, prepared, rest);
  const Planned<Listing> listing = plan_listing(solver, prepared, rest);
  const Plans plans = measures.plans + listing.plans;
  return {plans, [=] {
            require_all(plans, "the list", budget);
            const SetMeasures solved = measures.run();
            const Listing list = listing.run();
            Lister lister(prepared, solved, visit, rest);
            list(lister);
          }};
}

Planned<void> plan_list(Solver& solver, const SetQuestion& question, const ListVisit& visit,
                        const Budget& budget) {
  return plan_list(
      solver, question,
      [visit](const ListedPosition& position, Measures /*none*/) { return visit(position); }, budget);
}

}  // namespace chomp
