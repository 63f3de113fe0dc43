// The three-row recurrence: outcomes of boards and boxes with three rows, in linear memory.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "chomp/error.hpp"
#include "engines/all.hpp"
#include "engines/board/three_rows/three_row_checkpoint.hpp"
#include "engines/board/three_rows/three_rows.hpp"
#include "engines/family/finder.hpp"
#include "planner/costs.hpp"

namespace chomp {
namespace {

struct Triple {
  std::int64_t first = 0;
  std::int64_t second = 0;
  std::int64_t third = 0;
};

Triple triple_of(const Position& flat) {
  return {.first = row_length(flat, 1), .second = row_length(flat, 2), .third = row_length(flat, 3)};
}

std::string task_under(Triple rows) {
  return fmt::format("outcomes of {},{},{}", rows.first, rows.second, rows.third);
}

/// Solves up to the second row, or until no third row needs more solving.
ThreeRows solve_under(Triple rows, const Budget& budget) {
  ThreeRows solver(static_cast<int>(rows.third));
  for (std::int64_t last = three_row_horizon(rows.third); !solver.is_all_settled(); last *= 2) {
    if (solver.state().columns > 2 * kMaxThreeRowColumns) {
      throw LimitError(fmt::format("the {} are not found to repeat within {} columns", task_under(rows),
                                   solver.state().columns));
    }
    solver.solve_to(static_cast<int>(std::min(last, rows.second)), budget, task_under(rows));
    if (last >= rows.second) break;
  }
  return solver;
}

/// The length to which the second row can be cut for a win, if there is one.
std::optional<std::int64_t> winning_second_row(Triple rows, const ThreeRows& solver) {
  const ThreeRowState& state = solver.state();
  const auto diagonal = std::span(state.diagonal).first(static_cast<std::size_t>(rows.third));
  if (const auto found = std::ranges::find(diagonal, rows.first); found != diagonal.end())
    return found - diagonal.begin();
  const std::vector<int>& history = solver.last_third_history();
  if (const auto found = std::ranges::find(history, rows.first); found != history.end()) {
    if (const std::int64_t second = rows.third + (found - history.begin()); second < rows.second)
      return second;
  }
  if (const PeriodicRow* row = state.periodic.find(static_cast<int>(rows.third))) {
    for (const int offset : row->offsets) {
      const std::int64_t second = rows.first - offset;
      if (second >= row->from && second < rows.second && row->offset_at(second) == offset) return second;
    }
  }
  return std::nullopt;
}

std::vector<Bite> three_row_wins(Triple rows, const Budget& budget) {
  const ThreeRows solver = solve_under(rows, budget);
  const auto third = static_cast<int>(rows.third);
  std::vector<Bite> wins;
  const std::vector<int>& endings = solver.state().endings;
  if (const auto ending = std::ranges::find(endings, third); ending != endings.end()) {
    if (const std::int64_t first = ending - endings.begin(); first < rows.first)
      wins.push_back({.row = 1, .column = first + 1});
  } else if (const auto first = solver.first_row(rows.second, third); first && *first < rows.first) {
    wins.push_back({.row = 1, .column = *first + 1});
  }
  if (const auto second = winning_second_row(rows, solver)) wins.push_back({.row = 2, .column = *second + 1});
  for (int shorter = 0; shorter < third; ++shorter) {
    if (solver.first_row(rows.second, shorter) == rows.first)
      wins.push_back({.row = 3, .column = shorter + 1});
  }
  return wins;
}

Estimate estimate_under(Triple rows, const Budget& budget) {
  Estimate estimate = estimate_three_rows(0, rows.second, rows.third, budget);
  estimate.refusal = three_row_refusal(task_under(rows), rows.third, estimate, budget);
  return estimate;
}

/// The P-positions over one third row, as the recurrence finds them. No checker has seen this pattern.
FamilyResult observe_pattern(Triple rows, const Budget& budget) {
  const ThreeRows solver = solve_under(rows, budget);
  const auto third = static_cast<int>(rows.third);
  Pattern pattern{.first_b = third};
  for (const int first : solver.last_third_history()) {
    pattern.before.push_back(first);
    if (first == pattern.start() - 1) break;  // Two equal rows end the family.
  }
  if (const PeriodicRow* row = solver.state().periodic.find(third)) {
    for (std::size_t step = 0; step < row->offsets.size(); ++step)
      pattern.before.push_back(pattern.start() + row->offset_at(pattern.start()));
    pattern = folded(std::move(pattern), static_cast<int>(row->offsets.size()));
  }
  return {.family = {.fixed = {third}, .pattern = std::move(pattern)},
          .observed_to = solver.state().columns - 1};
}

LookUps three_row_first_bites(const ThreeRows& solved, std::size_t cols) {
  const ThreeRowState& state = solved.state();
  std::vector<int> second_row_bites(cols + 1);
  for (std::size_t second = 0; second < cols; ++second) {
    if (const auto first = static_cast<std::size_t>(state.diagonal[second]); first <= cols)
      second_row_bites[first] = static_cast<int>(second) + 1;
  }
  LookUps look_ups = LookUps::of_wins([second_row_bites, endings = state.endings](const Rows& rectangle) {
    if (rectangle.size() < 3) return openings_of_two_rows(rectangle);
    std::vector<Bite> openings;
    const auto width = static_cast<std::size_t>(rectangle.front());
    if (second_row_bites[width] > 0) openings.push_back({.row = 2, .column = second_row_bites[width]});
    if (endings[width] != ThreeRowState::kNoEnding)
      openings.push_back({.row = 3, .column = endings[width] + 1});
    return openings;
  });
  look_ups.count_p = [count = solved.count_p(static_cast<int>(cols))] { return count; };
  return look_ups;
}

/// They depend on the second rows up to `width` alone, whatever more a checkpoint holds.
Periods periods_of(const ThreeRows& solved, int width) {
  Periods periods;
  const ThreeRowState& state = solved.state();
  const auto columns = static_cast<std::size_t>(width) + 1;
  std::vector<bool> has_ended(columns);
  for (const int third : std::span(state.endings).first(columns)) {
    if (third != ThreeRowState::kNoEnding) has_ended[static_cast<std::size_t>(third)] = true;
  }
  for (int& third = periods.settled; third <= width; ++third) {
    if (has_ended[static_cast<std::size_t>(third)]) continue;
    const PeriodicRow* row = state.periodic.find(third);
    if (row == nullptr || row->from > width) break;
    periods.repeating.push_back({.row = *row, .start = solved.start_of_period(third)});
  }
  return periods;
}

Offer<SharedLookUps> values_of_three_rows(const Values& request, const Terms& terms) {
  const bool wants_periods = request.asks<asked::Periods>() != nullptr;
  const auto box =
      wants_periods || request.asks<asked::FirstBites>() != nullptr ? request.set.box() : std::nullopt;
  if (!box || box->rows != 3) return {};
  const Budget& budget = terms.budget;
  const Checkpoint& checkpoint = request.checkpoint;
  const std::string task = "openings of " + name_of(*box);
  const auto state =
      std::make_shared<ThreeRowState>(checkpoint ? read_three_row_checkpoint(*checkpoint) : ThreeRowState());
  Estimate estimate = estimate_three_rows(state->columns, box->cols, box->cols, budget);
  estimate.seconds += 3 * static_cast<double>(box->cols) * cost::three_rows::kOpening;
  // With a checkpoint, the time limit ends the work but does not refuse it.
  estimate.refusal =
      three_row_refusal(task, box->cols, estimate, checkpoint ? budget.for_resumable_part() : budget);
  const auto run = [cols = static_cast<int>(box->cols), wants_periods, &checkpoint, task, state, &budget] {
    ThreeRows solver(std::move(*state));
    const auto save = [&](const ThreeRowState& now) {
      write_three_row_checkpoint(checkpoint.value_or(""), now);
    };
    solver.solve_to(cols, budget, task, checkpoint ? ThreeRows::Save(save) : nullptr);
    return shared(wants_periods ? LookUps{.periods = periods_of(solver, cols)}
                                : three_row_first_bites(solver, static_cast<std::size_t>(cols)));
  };
  return {{.plan = {estimate, task}, .run = run}};
}

Offer<GameAnalysis> moves_of_three_rows(const Moves& request, const Terms& terms) {
  const Position* board = request.board;
  if (board == nullptr || request.is_at_once || request.value != Value::kOutcome ||
      std::min(board->rows(), board->cols()) != 3)
    return {};
  const Triple rows = triple_of(lying_flat(*board));
  const auto run = [board, rows, &budget = terms.budget] {
    std::vector<Bite> wins = three_row_wins(rows, budget);
    for (Bite& bite : wins) bite = is_tall(*board) ? transposed(bite) : bite;
    GameAnalysis analysis = GameAnalysis::of_wins(wins);
    analysis.method = "three-row recurrence";
    return analysis;
  };
  return {{.plan = {estimate_under(rows, terms.budget), task_under(rows)}, .run = run}};
}

Offer<FamilyResult> pattern_of_three_rows(const Prove& request, const Terms& terms) {
  if (!request.only_observes || request.arms != Arms::kTwoRows || request.fixed.size() != 1 ||
      request.last_b != kMaxFamilyB)
    return {};
  const Triple rows{.first = kMaxFamilyB, .second = kMaxFamilyB, .third = request.fixed.front()};
  return {{.plan = {estimate_under(rows, terms.budget)},
           .run = [rows, &budget = terms.budget] { return observe_pattern(rows, budget); }}};
}

}  // namespace

Engine three_row_recurrence() {
  return {.values = values_of_three_rows,
          .moves = moves_of_three_rows,
          .prove = pattern_of_three_rows,
          .keeps_checkpoints = true};
}

}  // namespace chomp
