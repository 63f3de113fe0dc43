// The one place that picks a method for a position: a formula, else lengths, else outcomes alone.
#include <algorithm>

#include "analysis/closed_forms.hpp"
#include "analysis/solve_cache.hpp"
#include "analysis/table_answers.hpp"
#include "chomp/analysis.hpp"

namespace chomp {
namespace {

constexpr std::int64_t kMaxCellsWithMoves = 10'000;
/// A move, a bite of the line, and room to print them.
constexpr double kBytesPerMove = 400;

/// Why each part of an analysis would be missing.
struct Reasons {
  std::string outcomes;
  std::string lengths;
  std::string moves;  ///< Empty if moves are wanted.
};

void explain_gaps(Analysis& analysis, const Reasons& reasons) {
  auto& unknown = analysis.unknown;
  if (!analysis.outcome) unknown["outcome"] = reasons.outcomes;
  if (!analysis.winning_moves_complete) {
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
    Reasons reasons{
        .outcomes = "", .lengths = "only outcomes were asked for", .moves = why_no_moves(position, budget)};
    const bool with_moves = reasons.moves.empty();
    Analysis analysis = closed_form_analysis(position, options_.known, with_moves && !options_.outcome_only);
    if (options_.outcome_only) drop_lengths(analysis);

    if (lacks_lengths(analysis, with_moves)) {
      try {
        const auto& cover =
            cache_.solve(SolveKind::kLengths, essential_shape(position), options_.known, budget);
        analysis = answer_from_lengths(*cover.lengths, position, with_moves);
        analysis.method = "block sieve";
      } catch (const LimitError& error) {
        reasons.lengths = error.what();
      }
    }
    if (!analysis.winning_moves_complete) {
      try {
        solve_outcome(position, budget, analysis);
      } catch (const LimitError& error) {
        reasons.outcomes = error.what();
      }
    }

    if (with_moves && !analysis.moves && analysis.winning_moves && analysis.winning_moves_complete) {
      analysis.moves = moves_by_outcome(position, *analysis.winning_moves);
    }
    if (analysis.moves) std::ranges::sort(*analysis.moves, is_better);
    if (!with_moves) analysis.line.reset();
    if (analysis.method.empty()) analysis.method = "none";
    explain_gaps(analysis, reasons);
    return analysis;
  }

  void expect(const Position& position, const Context& context) {
    const Budget budget(context, cache_.bytes());
    if (context.stop.stop_requested()) throw Interrupted();
    for (const SolveKind kind : solves_to_try(position, budget)) {
      if (!cache_.expect(kind, essential_shape(position), budget)) return;
    }
  }

  [[nodiscard]] Estimate estimate(const Position& position, const Context& context) const {
    const Budget budget(context);
    Estimate estimate;
    estimate.method = closed_form_analysis(position, options_.known, false).method;
    for (const SolveKind kind : solves_to_try(position, budget)) {
      const SievePlan plan = plan_for_analysis(kind, essential_shape(position), budget);
      estimate = plan.estimate;
      estimate.method += ": " + plan.task;
      if (!estimate.refusal) break;
    }
    return estimate;
  }

 private:
  [[nodiscard]] std::string why_no_moves(const Position& position, const Budget& budget) const {
    using enum AnalysisOptions::Moves;
    if (options_.moves == kNever) return "the moves were not asked for";
    if (position.cells() <= kMaxCellsWithMoves) return "";
    if (options_.moves != kAlways) return "the board has more than 10,000 cells; --all-moves lists the moves";
    Estimate listing;
    listing.positions = static_cast<double>(position.cells());
    listing.memory_bytes = listing.positions * kBytesPerMove;
    return budget.refusal("the list of moves", listing).value_or("");
  }

  [[nodiscard]] bool lacks_lengths(const Analysis& analysis, bool with_moves) const {
    return !options_.outcome_only && (!analysis.length || (with_moves && !analysis.moves));
  }

  /// In order: the first that the budget allows is the one that analyze() runs.
  [[nodiscard]] std::vector<SolveKind> solves_to_try(const Position& position, const Budget& budget) const {
    const bool with_moves = why_no_moves(position, budget).empty();
    const Analysis closed = closed_form_analysis(position, options_.known, with_moves);
    std::vector<SolveKind> kinds;
    if (lacks_lengths(closed, with_moves)) kinds.push_back(SolveKind::kLengths);
    if (!closed.winning_moves_complete) kinds.push_back(SolveKind::kOutcomes);
    return kinds;
  }

  void solve_outcome(const Position& position, const Budget& budget, Analysis& analysis) {
    const auto& cover = cache_.solve(SolveKind::kOutcomes, essential_shape(position), options_.known, budget);
    const std::optional<std::int64_t> length = analysis.length;
    analysis = answer_from_outcomes(
        cover.shape, [&](std::span<const int> rows) { return cover.outcomes->is_p(rows); }, position);
    analysis.length = length;
    analysis.method = "block sieve, outcomes only";
  }

  AnalysisOptions options_;
  SolveCache cache_;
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
