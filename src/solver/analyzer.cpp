// The one place that picks a method for a position: a formula, else lengths, else outcomes alone; and of
// those two, a table on disk before a solve, and the cheaper of the sieve, a thin engine and a proved family.
#include <algorithm>

#include "chomp/analysis.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "solver/closed_forms.hpp"
#include "solver/family_answers.hpp"
#include "solver/solve_cache.hpp"
#include "solver/stored_answers.hpp"
#include "solver/table_answers.hpp"
#include "solver/thin_answers.hpp"

namespace chomp {
namespace {

/// A move, a bite of the line, and room to print them.
constexpr double kBytesPerMove = 400;
/// Whoever names a table wants a quick answer, so a solve adds lengths to it only up to the 13x13 box.
constexpr double kMaxPositionsBesideTable = 1.1e7;
/// A table's lengths give way to a solve only if they would take longer than this.
constexpr double kPatientSeconds = 1;
/// Where nothing else can answer, and no time limit is given, a family is sought for this long.
constexpr double kHopefulFamilySeconds = 10;

/// Why each part of an analysis would be missing.
struct Reasons {
  std::string outcomes;
  std::string lengths;
  std::string moves;  ///< Empty if moves are wanted.
};

enum class Method : std::uint8_t { kStoredLengths, kSolveLengths, kStoredOutcomes, kSolveOutcomes };

/// What is left to do for a position once the formulas have spoken.
struct Route {
  /// In order. The first that the budget allows gives the answer.
  std::vector<Method> methods;
  Reasons reasons;
  [[nodiscard]] bool with_moves() const { return reasons.moves.empty(); }
};

std::optional<SolveKind> solve_of(Method method) {
  if (method == Method::kSolveLengths) return SolveKind::kLengths;
  if (method == Method::kSolveOutcomes) return SolveKind::kOutcomes;
  return std::nullopt;
}

void explain_gaps(Analysis& analysis, const Reasons& reasons, bool values_only) {
  auto& unknown = analysis.unknown;
  if (!analysis.outcome) unknown["outcome"] = reasons.outcomes;
  if (values_only) {
    unknown["winning_moves"] = reasons.moves;
  } else if (!analysis.winning_moves_complete) {
    const bool stolen = analysis.outcome && !analysis.winning_moves;
    unknown[analysis.winning_moves ? "winning_moves_complete" : "winning_moves"] =
        (stolen ? "strategy stealing names no move, and " : "") + reasons.outcomes;
  }
  if (!analysis.length) unknown["length"] = reasons.lengths;
  if (!analysis.moves) {
    unknown["moves"] = reasons.moves.empty() ? reasons.outcomes : reasons.moves;
  } else if (!std::ranges::all_of(*analysis.moves,
                                  [](const Move& move) { return move.length.has_value(); })) {
    unknown["moves.length"] = reasons.lengths;
  }
  if (!analysis.line) unknown["line"] = reasons.moves.empty() ? reasons.lengths : reasons.moves;
}

/// Planning the sieve for long rows takes longer than a thin engine's answer, so a bound is tried first.
bool beats_sieve(const Estimate& rival, const Position& position, const Budget& budget) {
  constexpr double kLeastSecondsPerPosition = 9e-11;
  const Position essential = essential_shape(position);
  const double least = count_positions_below(essential) * kLeastSecondsPerPosition / budget.threads();
  return (!rival.refusal && rival.seconds < least) ||
         is_preferred(rival, plan_for_analysis(SolveKind::kOutcomes, essential, budget).estimate);
}

void drop_lengths(Analysis& analysis) {
  analysis.length.reset();
  analysis.line.reset();
  analysis.moves.reset();
}

}  // namespace

class Analyzer::State {
 public:
  explicit State(AnalysisOptions options) : options_(std::move(options)) {}

  Analysis analyze(const Position& position, const Context& context) {
    const Budget budget(context, cache_.bytes());
    if (context.stop.stop_requested()) throw Interrupted();
    Analysis analysis;
    Route route = find_route(position, budget, analysis);
    for (const Method method : route.methods) {
      try {
        apply(method, position, route.with_moves(), budget, analysis);
        break;
      } catch (const LimitError& error) {
        const bool for_lengths = method == Method::kStoredLengths || method == Method::kSolveLengths;
        (for_lengths ? route.reasons.lengths : route.reasons.outcomes) = error.what();
      }
    }

    if (route.with_moves() && !analysis.moves && analysis.winning_moves && analysis.winning_moves_complete) {
      analysis.moves = moves_by_outcome(position, *analysis.winning_moves);
    }
    if (analysis.moves) std::ranges::sort(*analysis.moves, is_better_bite);
    if (!route.with_moves()) analysis.line.reset();
    if (options_.values_only) {
      analysis.winning_moves.reset();
      analysis.winning_moves_complete = false;
    }
    if (analysis.method.empty()) analysis.method = "none";
    explain_gaps(analysis, route.reasons, options_.values_only);
    return analysis;
  }

  void expect(const Position& position, const Context& context) {
    const Budget budget(context, cache_.bytes());
    if (context.stop.stop_requested()) throw Interrupted();
    Analysis closed;
    for (const Method method : find_route(position, budget, closed).methods) {
      if (family_estimate(method, position, budget)) return;
      if (takes_thin_engine(method, position, budget, expected_thin_seconds_)) return;
      const auto kind = solve_of(method);
      if (!kind || !cache_.expect(*kind, essential_shape(position), budget)) return;
    }
  }

  [[nodiscard]] Estimate estimate(const Position& position, const Context& context) const {
    const Budget budget(context);
    Analysis closed;
    const Route route = find_route(position, budget, closed);
    Estimate estimate{.method = closed.method};
    for (const Method method : route.methods) {
      const auto kind = solve_of(method);
      if (!kind)
        return StoredAnswers::estimate(position, method == Method::kStoredLengths && route.with_moves());
      if (auto family = family_estimate(method, position, budget)) return *family;
      if (double spent = thin_seconds_; auto thin = takes_thin_engine(method, position, budget, spent))
        return *thin;
      const SievePlan plan = plan_for_analysis(*kind, essential_shape(position), budget);
      estimate = plan.estimate;
      estimate.method += ": " + plan.task;
      if (!estimate.refusal) break;
    }
    return estimate;
  }

 private:
  [[nodiscard]] std::string why_no_moves(const Position& position, const Budget& budget) const {
    using enum AnalysisOptions::Moves;
    if (options_.moves == kNever || options_.values_only) return "the moves were not asked for";
    if (position.cells() <= kMostCellsListed) return "";
    if (options_.moves != kAlways) return "the board has more than 10,000 cells; --all-moves lists the moves";
    Estimate listing;
    listing.positions = static_cast<double>(position.cells());
    listing.memory_bytes = listing.positions * kBytesPerMove;
    return budget.refusal("the list of moves", listing).value_or("");
  }

  /// Sets `closed` to what the formulas give.
  Route find_route(const Position& position, const Budget& budget, Analysis& closed) const {
    Route route{
        .reasons = {.lengths = "only outcomes were asked for", .moves = why_no_moves(position, budget)}};
    closed = closed_form_analysis(position, options_.known, route.with_moves() && !options_.outcome_only);
    if (options_.outcome_only) drop_lengths(closed);
    const bool lacks_lengths =
        !options_.outcome_only && (!closed.length || (route.with_moves() && !closed.moves));
    const bool lacks_outcomes = options_.values_only ? !closed.outcome : !closed.winning_moves_complete;
    if (!lacks_lengths && !lacks_outcomes) return route;

    const Table* table = budget.context().table.get();
    const bool is_stored = table != nullptr && StoredAnswers::has_outcome(*table, position);
    if (lacks_lengths && is_stored) add_lengths_beside(*table, position, budget, route);
    if (lacks_lengths && !is_stored) route.methods.push_back(Method::kSolveLengths);
    if (lacks_outcomes) route.methods.push_back(is_stored ? Method::kStoredOutcomes : Method::kSolveOutcomes);
    return route;
  }

  void add_lengths_beside(const Table& table, const Position& position, const Budget& budget,
                          Route& route) const {
    if (StoredAnswers::has_lengths(table, position, options_.known)) {
      // Best play from a table takes look-ups two bites deep at every step, which long rows make dear.
      if (const double seconds = StoredAnswers::estimate(position, route.with_moves()).seconds;
          seconds > kPatientSeconds &&
          seconds > plan_lengths(essential_shape(position), budget).estimate.seconds) {
        route.methods.push_back(Method::kSolveLengths);
      }
      route.methods.push_back(Method::kStoredLengths);
    } else if (budget.time_limit() ||
               count_positions_below(essential_shape(position)) <= kMaxPositionsBesideTable) {
      route.methods.push_back(Method::kSolveLengths);
    } else {
      route.reasons.lengths =
          "the table has no lengths for this position and what is known; --time-limit allows a solve";
    }
  }

  /// How long a search for a family may take: half of what the other ways would, since it may be in vain.
  /// Nothing if the sieve is cheap, or has the answer already.
  [[nodiscard]] std::optional<double> family_seconds(Method method, const Position& position,
                                                     const Budget& budget) const {
    constexpr double kAlwaysWorthIt = 0.02;
    if (!is_dear(method, position)) return std::nullopt;
    const auto thin = estimate_thin_answer(position, budget);
    const Estimate other =
        thin && beats_sieve(*thin, position, budget)
            ? *thin
            : plan_for_analysis(SolveKind::kOutcomes, essential_shape(position), budget).estimate;
    return other.refusal ? budget.time_limit().value_or(kHopefulFamilySeconds)
                         : std::max(other.seconds / 2, kAlwaysWorthIt);
  }

  [[nodiscard]] std::optional<Estimate> family_estimate(Method method, const Position& position,
                                                        const Budget& budget) const {
    const auto seconds = family_seconds(method, position, budget);
    return seconds ? families_.estimate(position, *seconds, budget) : std::nullopt;
  }

  [[nodiscard]] bool is_dear(Method method, const Position& position) const {
    if (method != Method::kSolveOutcomes) return false;
    const Position essential = essential_shape(position);
    return count_positions_below(essential) > kCheapPositions &&
           !cache_.has_cover(SolveKind::kOutcomes, essential);
  }

  /// A thin engine keeps nothing for the next question, and the sieve does. So thin engines are taken until
  /// they have `spent` what the sieve would cost.
  std::optional<Estimate> takes_thin_engine(Method method, const Position& position, const Budget& budget,
                                            double& spent) const {
    if (!is_dear(method, position)) return std::nullopt;
    auto thin = estimate_thin_answer(position, budget);
    if (!thin) return std::nullopt;
    Estimate so_far = *thin;
    so_far.seconds += spent;
    if (!beats_sieve(so_far, position, budget)) return std::nullopt;
    if (!thin->refusal) spent = so_far.seconds;
    return thin;
  }

  StoredAnswers& stored(const Budget& budget) {
    const Context& context = budget.context();
    if (!stored_ || &stored_->table() != context.table.get()) stored_.emplace(context);
    return *stored_;
  }

  void apply(Method method, const Position& position, bool with_moves, const Budget& budget,
             Analysis& analysis) {
    const std::optional<std::int64_t> closed_length = analysis.length;
    const auto seconds = family_seconds(method, position, budget);
    if (auto answer = seconds ? families_.answer(position, *seconds, budget) : std::nullopt) {
      analysis = std::move(*answer);
    } else if (takes_thin_engine(method, position, budget, thin_seconds_)) {
      analysis = thin_answer(position, budget);
    } else if (const auto kind = solve_of(method)) {
      const auto& cover = cache_.solve(*kind, essential_shape(position), options_.known, budget);
      const auto is_p = [&](std::span<const int> rows) { return cover.outcomes->is_p(rows); };
      analysis = cover.lengths
                     ? answer_from_lengths(cover.shape, lengths_in(*cover.lengths), position, with_moves)
                     : answer_from_outcomes(cover.shape, wins_by(is_p), position);
      analysis.method = cover.lengths ? "block sieve" : "block sieve, outcomes only";
    } else if (method == Method::kStoredLengths) {
      analysis = stored(budget).lengths(position, with_moves, budget);
      analysis.method = "table";
    } else {
      analysis = stored(budget).outcomes(position, !options_.values_only);
      analysis.method = "table, outcomes only";
    }
    if (!analysis.length) analysis.length = closed_length;
    if (analysis.length || options_.outcome_only || !analysis.winning_moves) return;
    const auto leaves_known = [&](Bite bite) { return is_known(options_.known, position.after(bite)); };
    if (std::ranges::any_of(*analysis.winning_moves, leaves_known)) analysis.length = 1;
  }

  AnalysisOptions options_;
  SolveCache cache_;
  FamilyAnswers families_;
  std::optional<StoredAnswers> stored_;
  double thin_seconds_ = 0;
  double expected_thin_seconds_ = 0;
};

Analyzer::Analyzer(AnalysisOptions options) : state_(std::make_unique<State>(std::move(options))) {}
Analyzer::Analyzer(Analyzer&&) noexcept = default;
Analyzer& Analyzer::operator=(Analyzer&&) noexcept = default;
Analyzer::~Analyzer() = default;

Analysis Analyzer::analyze(const Position& position, const Context& context) {
  return state_->analyze(position, context);
}
void Analyzer::expect(const Position& position, const Context& context) { state_->expect(position, context); }
Estimate Analyzer::estimate(const Position& position, const Context& context) const {
  return state_->estimate(position, context);
}

}  // namespace chomp
