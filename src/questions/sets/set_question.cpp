#include "questions/sets/set_question.hpp"

#include <cmath>
#include <limits>
#include <numbers>

#include "questions/sets/list_sink.hpp"
#include "questions/sets/sets.hpp"
#include "rules/counting.hpp"

namespace chomp {
namespace {

/// By the asymptotic formula of Hardy and Ramanujan for partitions, summed.
double about_positions_up_to(double cells) {
  return std::exp(std::numbers::pi * std::sqrt(2 * cells / 3)) /
         (2 * std::numbers::pi * std::sqrt(2 * cells));
}

/// A set that holds every match of the pattern in this one, and is no more work to solve.
PositionSet within_reach(const PositionSet& set, const RowPattern& pattern, const Budget& budget) {
  constexpr std::int64_t kMostRowsOfCells = 100;
  Solid shape = set.sides.empty() ? Solid({set.cells, set.cells}) : set.whole();
  const auto leave_out = [&](const Cell& cell) {
    if (shape.allows(cell)) shape = shape.after(cell);
  };
  for (const Bite cell : pattern.absent_cells()) {
    // A table lists only boxes.
    if (!budget.table() || cell.row == 1 || cell.column == 1) leave_out(cell_of(cell));
  }
  if (!set.sides.empty()) return PositionSet::below(shape);
  if (shape.sides()[0] > kMostRowsOfCells) return set;
  for (std::int64_t row = 2; row <= shape.sides()[0]; ++row) leave_out({row, (set.cells / row) + 1});
  return count_positions_below(shape.position()) < about_positions_up_to(set.cells)
             ? PositionSet::below(shape)
             : set;
}

}  // namespace

SetQuestion SetQuestion::prepared(const Budget& budget) const {
  if (options.outcome_only && filters_on_length(options))
    throw InputError("a filter on length needs lengths, which --outcome-only leaves out");
  SetQuestion question = *this;
  question.set = as_it_stands(set, budget);
  if (question.set.is_solid() && (options.up_to_transpose || shapes.pattern))
    throw InputError(std::string(shapes.pattern ? "--pattern" : "--up-to-transpose") +
                     " is for a box of two sides");
  if (shapes.pattern) {
    question.shapes.asked = question.set;
    question.set = within_reach(question.set, *shapes.pattern, budget);
  }
  if (!options.outcome && (grundy == 0 || winning_moves == 0)) question.options.outcome = Outcome::kP;
  return question;
}

bool SetQuestion::needs_grundy() const { return (grundy || shows_grundy) && admits_wins(options); }

bool SetQuestion::needs_winning_moves() const {
  return (winning_moves || shows_winning_moves) && admits_wins(options);
}

SetMeasures::SetMeasures(Solver& solver, const SetQuestion& question, const Budget& budget)
    : question_(question) {
  if (question.needs_grundy()) {
    const int largest = question.grundy.value_or(std::numeric_limits<int>::max());
    grundy_ = solver.solve_and_hold(MeasureQuery{.set = question.set, .largest = largest}, budget);
  }
  if (question.needs_winning_moves())
    winning_moves_ =
        solver.solve_and_hold(MeasureQuery{.set = question.set, .measure = Measure::kWinningMoves}, budget);
}

void refuse_at_once(Solver& solver, const std::string& task, const Budget& budget,
                    const std::function<void(const Budget&)>& ask) {
  if (!solver.is_solving()) return;
  const Estimate estimate = solver.rehearse([&] { ask(Budget(budget)); });
  if (const auto refusal = estimate.refusal ? estimate.refusal : budget.refusal(task, estimate))
    throw LimitError(*refusal);
}

}  // namespace chomp
