#include "questions/sets/set_question.hpp"

#include <cmath>
#include <limits>
#include <numbers>

#include "questions/sets/axes.hpp"
#include "read/notation.hpp"
#include "rules/counting.hpp"

namespace chomp {
namespace {

/// By the asymptotic formula of Hardy and Ramanujan for partitions, summed.
double about_positions_up_to(double cells) {
  return std::exp(std::numbers::pi * std::sqrt(2 * cells / 3)) /
         (2 * std::numbers::pi * std::sqrt(2 * cells));
}

/// A set that holds every match of the pattern in this one, and is no more work to solve.
PositionSet within_reach(const PositionSet& set, const RowPattern& pattern) {
  constexpr std::int64_t kMostRowsOfCells = 100;
  Solid shape = set.sides.empty() ? Solid({set.cells, set.cells}) : set.whole();
  const auto leave_out = [&](const Cell& cell) {
    if (shape.allows(cell)) shape = shape.after(cell);
  };
  for (const Bite cell : pattern.absent_cells()) leave_out(cell_of(cell));
  if (!set.sides.empty()) return PositionSet::below(shape);
  if (shape.sides()[0] > kMostRowsOfCells) return set;
  for (std::int64_t row = 2; row <= shape.sides()[0]; ++row) leave_out({row, (set.cells / row) + 1});
  return count_positions_below(shape.position()) < about_positions_up_to(set.cells)
             ? PositionSet::below(shape)
             : set;
}

}  // namespace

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

SetQuestion SetQuestion::prepared(const Budget& budget) const {
  if (options.outcome_only && filters_on_length(options))
    throw InputError(worded("a filter on length needs lengths, which {--outcome-only} leaves out"));
  SetQuestion question = *this;
  if (!set.sides.empty())
    question.set = PositionSet::below(set.whole().along(axes_to_solve(set.sides, false, budget)));
  if (question.set.sides.size() == 2)
    budget.require("the box", {.memory_bytes = bytes_of_rows(std::min(question.set.sides[0], kMaxRows))});
  if (question.set.is_solid() && (options.up_to_transpose || shapes.pattern))
    throw InputError(Message::parameter(shapes.pattern ? "pattern" : "up-to-transpose") +
                     " is for a box of two sides");
  if (shapes.pattern) {
    question.shapes.asked = question.set;
    question.set = within_reach(question.set, *shapes.pattern);
  }
  if (!options.outcome && (grundy == 0 || winning_moves == 0)) question.options.outcome = Outcome::kP;
  return question;
}

bool SetQuestion::needs_grundy() const { return (grundy || shows_grundy) && admits_wins(options); }

bool SetQuestion::needs_winning_moves() const {
  return (winning_moves || shows_winning_moves) && admits_wins(options);
}

Planned<SetMeasures> plan_measures(Solver& solver, const SetQuestion& question, Budget& budget) {
  const auto plan = [&](bool is_needed, Value value, std::optional<int> largest) -> Planned<SharedLookUps> {
    if (!is_needed) return {.run = [] { return SharedLookUps(); }};
    Planned<SharedLookUps> values =
        solver.plan(Values{.set = question.set,
                           .value = value,
                           .asked = asked::ByRank{},
                           .largest = largest.value_or(std::numeric_limits<int>::max())},
                    budget);
    Plan& own = values.plans.front();
    own.is_held = true;
    if (!own.estimate.refusal) budget.hold("the values", own.estimate.memory_bytes);
    return values;
  };
  const auto grundy = plan(question.needs_grundy(), Value::kGrundy, question.grundy);
  const auto wins = plan(question.needs_winning_moves(), Value::kWinningMoves, std::nullopt);
  return {grundy.plans + wins.plans,
          [grundy, wins, only_grundy = question.grundy, only_wins = question.winning_moves] {
            return SetMeasures{only_grundy, only_wins, grundy.run(), wins.run()};
          }};
}

}  // namespace chomp
