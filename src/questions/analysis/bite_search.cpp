#include "questions/analysis/bite_search.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "questions/analysis/read_values.hpp"
#include "read/notation.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

class BiteSearch {
 public:
  BiteSearch(Solver& solver, const Position& position, const Wanted& wanted, std::vector<GameMove> wins)
      : solver_(solver), position_(position), wanted_(wanted), wins_(std::move(wins)) {}

  [[nodiscard]] const std::vector<GameMove>& wins() const { return wins_; }

  /// Throws LimitError once the time is up.
  void run(const Budget& budget) {
    const bool goes_on = wanted_.search == Search::kEveryWin && !wanted_.values_only;
    if (!goes_on && !wins_.empty()) return;
    budget.require("the search", {.memory_bytes = bytes_of_rows(position_.rows())});
    if (is_rectangle(position_)) {
      enqueue({.row = 2, .column = 2});
    } else {
      enqueue_after({.row = 1, .column = 1});
    }
    while (!queue_.empty() && (goes_on || wins_.empty())) {
      budget.check();
      const Bite bite = queue_.extract(queue_.begin()).value().second;
      // Of two bites of which one takes the other's cell, at most one wins: it is a reply to the other.
      if (any_win([&](const Cell& win) { return takes(win, cell_of(bite)); })) continue;
      if (any_win([&](const Cell& win) { return takes(cell_of(bite), win); }) ||
          is_ruled_out_by_solving(bite, budget))
        enqueue_after(bite);
    }
  }

  [[nodiscard]] OpenBites open_bites() const {
    OpenBites open;
    std::vector<Span> spans_above;
    for (std::int64_t row = 1; row <= position_.rows(); ++row) {
      const std::int64_t length = row_length(position_, row);
      std::vector<Span> spans = open_spans(row);
      const bool goes_on = spans == spans_above;
      for (std::size_t index = 0; index < spans.size(); ++index) {
        const std::int64_t last = std::min(spans[index].second, length);
        open.count += last - spans[index].first + 1;
        if (goes_on) {
          open.ranges[open.ranges.size() - spans.size() + index].last[0] = row;
        } else {
          open.ranges.push_back({.first = {row, spans[index].first}, .last = {row, last}});
        }
      }
      spans_above = std::move(spans);
    }
    return open;
  }

 private:
  /// A first column and a last.
  using Span = std::pair<std::int64_t, std::int64_t>;

  template <typename Suits>
  [[nodiscard]] bool any_win(const Suits& suits) const {
    return std::ranges::any_of(wins_, suits, &GameMove::cell);
  }

  void enqueue(Bite bite) {
    if (position_.allows(bite) && seen_.insert(bite).second)
      queue_.emplace(count_positions_below(essential_shape(position_.after(bite))), bite);
  }
  /// These leave more than it does.
  void enqueue_after(Bite bite) {
    enqueue({.row = bite.row, .column = bite.column + 1});
    enqueue({.row = bite.row + 1, .column = bite.column});
  }

  bool is_ruled_out_by_solving(Bite bite, const Budget& budget) {
    const Position left = position_.after(bite);
    Wanted verdict{.known = wanted_.known, .outcome_only = true, .values_only = true};
    const auto outcome = analyze(solver_, left, verdict, budget).outcome;
    if (outcome == Outcome::kN) lose_.insert(bite);
    if (outcome != Outcome::kP) return outcome.has_value();
    wins_.push_back({.cell = cell_of(bite), .outcome = Outcome::kP});
    verdict.outcome_only = false;
    if (!wanted_.outcome_only && !wanted_.values_only)
      wins_.back().length = analyze(solver_, left, verdict, budget).length;
    return false;
  }

  /// Each starts within the row, but may end past it, so that rows of different lengths compare equal.
  [[nodiscard]] std::vector<Span> open_spans(std::int64_t row) const {
    // A bite at the edge of a rectangle leaves a rectangle, which strategy stealing wins.
    if (row == 1 && is_rectangle(position_)) return {};
    std::int64_t first = row == 1 || is_rectangle(position_) ? 2 : 1;
    std::int64_t last = position_.cols();
    for (const GameMove& move : wins_) {
      const Bite win = bite_of(move.cell);
      if (row <= win.row) first = std::max(first, win.column + 1);
      if (row >= win.row) last = std::min(last, win.column - 1);
    }
    std::vector<Span> spans;
    for (auto bite = lose_.lower_bound({.row = row, .column = first});
         bite != lose_.end() && bite->row == row && bite->column <= last; ++bite) {
      if (first < bite->column) spans.emplace_back(first, bite->column - 1);
      first = bite->column + 1;
    }
    if (first <= std::min(last, row_length(position_, row))) spans.emplace_back(first, last);
    return spans;
  }

  Solver& solver_;
  const Position& position_;
  const Wanted& wanted_;
  std::vector<GameMove> wins_;
  std::set<Bite> lose_;
  std::set<Bite> seen_;
  std::set<std::pair<double, Bite>> queue_;
};

/// The quickest win is known only if all are.
Computed<std::int64_t> length_by(const std::vector<GameMove>& all_wins) {
  if (all_wins.empty() || std::ranges::any_of(all_wins, [](const GameMove& win) { return !win.length; }))
    return {};
  return *std::ranges::min(all_wins, is_better).length + 1;
}

}  // namespace

void search_bites(Solver& solver, const Position& position, const Wanted& wanted, GameAnalysis& analysis,
                  Message& why_open, const Budget& budget) {
  const bool is_brief = wanted.search == Search::kBrief;
  BiteSearch search(solver, position, wanted, analysis.wins_found());
  const std::size_t wins_before = search.wins().size();
  try {
    search.run(is_brief ? budget.for_at_most(kBriefSearchSeconds) : budget);
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): what is found so far stands
  }
  const OpenBites open = search.open_bites();
  if (open.count == 0 || search.wins().size() > wins_before) {
    const auto length = analysis.length;
    analysis = GameAnalysis::of_wins(search.wins());
    analysis.winning_moves_complete = open.count == 0;
    analysis.length = length || open.count > 0 ? length : length_by(search.wins());
    analysis.method = "search of the cheapest bites";
  }
  if (open.count == 0) return;
  analysis.open_bites = open;
  why_open += is_brief ? worded("; a {--time-limit} lets the search of the cheapest bites look further")
                       : "; the search of the cheapest bites went as far as the limits allow";
}

}  // namespace chomp
