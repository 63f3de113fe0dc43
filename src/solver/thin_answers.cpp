#include "solver/thin_answers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engines/block/plan.hpp"
#include "engines/thin/plane_sieve.hpp"
#include "engines/thin/three_rows.hpp"
#include "rules/geometry.hpp"
#include "solver/closed_forms.hpp"
#include "solver/solve_cache.hpp"
#include "solver/table_answers.hpp"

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

std::string task_of(Triple rows) {
  return fmt::format("outcomes of {},{},{}", rows.first, rows.second, rows.third);
}

/// Solves up to the second row, or until no third row needs more solving.
ThreeRows solve_under(Triple rows, const Budget& budget) {
  ThreeRows solver(static_cast<int>(rows.third));
  for (std::int64_t last = three_row_horizon(rows.third); !solver.is_all_settled(); last *= 2) {
    if (solver.state().columns > 2 * kMaxThreeRowColumns) {
      throw LimitError(fmt::format("the {} are not found to repeat within {} columns", task_of(rows),
                                   solver.state().columns));
    }
    solver.solve_to(static_cast<int>(std::min(last, rows.second)), budget, task_of(rows));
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

Analysis three_row_answer(const Position& position, const Budget& budget) {
  std::vector<Bite> wins = three_row_wins(triple_of(lying_flat(position)), budget);
  if (is_tall(position)) {
    for (Bite& bite : wins) bite = transposed(bite);
  }
  Analysis analysis = with_winning_moves(std::move(wins));
  analysis.method = "three-row recurrence";
  return analysis;
}

/// Asks for what each bite of the shape leaves.
void ask_for_children(const Rows& shape, int first, int second, std::vector<int>& lower_rows) {
  const auto ask = [&](Level top, int length) {
    for (Level row = 2; row < shape.size(); ++row)
      lower_rows.push_back(row < top ? shape[row] : std::min(shape[row], length));
  };
  if (first == shape[0] && second == shape[1]) {
    for (Level row = 2; row < shape.size(); ++row) {
      for (int length = 0; length < shape[row]; ++length) ask(row, length);
    }
  } else if (first == shape[0] || second == std::min(first, shape[1])) {
    ask(2, second);
  }
}

PlanePlan plan_for(const Position& essential, const Budget& budget) {
  return plan_planes(essential, budget, name_of_shape(essential));
}

Analysis plane_answer(const Position& position, const Budget& budget) {
  const Position essential = essential_shape(position);
  const PlanePlan plan = plan_for(essential, budget);
  const PlaneAnswers answers = sieve_planes(plan, std::bind_front(ask_for_children, plan.shape), budget);
  const auto is_p = [&](std::span<const int> rows) {
    return std::ranges::binary_search(answers.losses, rows, std::ranges::lexicographical_compare);
  };
  Analysis analysis = answer_from_outcomes(essential, wins_by(is_p), position);
  analysis.method = "plane sieve";
  return analysis;
}

bool has_three_rows(const Position& position) { return std::min(position.rows(), position.cols()) == 3; }

}  // namespace

std::optional<Estimate> estimate_thin_answer(const Position& position, const Budget& budget) {
  Estimate estimate;
  std::string task;
  if (has_three_rows(position)) {
    const Triple rows = triple_of(lying_flat(position));
    task = task_of(rows);
    estimate = estimate_three_rows(0, rows.second, rows.third, budget);
    estimate.refusal = three_row_refusal(task, rows.third, estimate, budget);
  } else if (const Position essential = essential_shape(position); suits_planes(essential)) {
    PlanePlan plan = plan_for(essential, budget);
    task = std::move(plan.task);
    estimate = std::move(plan.estimate);
  } else {
    return std::nullopt;
  }
  refuse_long_wait(SolveKind::kOutcomes, task, estimate, budget);
  estimate.method += ": " + task;
  return estimate;
}

Analysis thin_answer(const Position& position, const Budget& budget) {
  if (const auto estimate = estimate_thin_answer(position, budget); estimate && estimate->refusal)
    throw LimitError(*estimate->refusal);
  return has_three_rows(position) ? three_row_answer(position, budget) : plane_answer(position, budget);
}

}  // namespace chomp
