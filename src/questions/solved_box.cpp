#include "questions/solved_box.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/geometry.hpp"

namespace chomp {

Box checked_box(Box box) {
  constexpr double kMostBoxCells = 32'767;
  if (static_cast<double>(box.rows) * static_cast<double>(box.cols) > kMostBoxCells)
    throw LimitError(fmt::format("{}x{} is too large: a box whose every value is kept may have 32,767 cells",
                                 box.rows, box.cols));
  return box;
}

Planned<SolvedBox> SolvedBox::plan(Solver& solver, const BoxRequest& request, const Budget& budget) {
  Values values{.set = Position::rectangle(chomp::lying_flat(checked_box(request.box))),
                .value = request.outcome_only ? Value::kOutcome : Value::kLength,
                .known = request.known,
                .look_ups = request.lengths_wanted};
  const Planned<SharedLookUps> solve = solver.plan(values, budget);
  Plans plans = solve.plans;
  values.value = Value::kOutcome;
  if (auto& refusal = plans.front().estimate.refusal;
      refusal && !solver.plan_of(values, budget).estimate.refusal)
    *refusal += worded("; {--outcome-only} needs less");
  return {plans, [plans, solve, request, budget] {
            require_all(plans, "the solve", budget);
            return SolvedBox(request, solve.run());
          }};
}

SolvedBox::SolvedBox(const BoxRequest& request, SharedLookUps flat)
    : box_(request.box),
      has_lengths_(!request.outcome_only),
      flat_(std::move(flat)),
      ranking_(to_rows(Position::rectangle(box_))) {}

const Rows& SolvedBox::lying_flat(const Rows& rows) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): no caller keeps it.
  if (box_.rows <= box_.cols) return rows;
  turned_.resize(static_cast<std::size_t>(box_.cols));
  std::size_t height = rows.size();
  for (int column = 0; int& length : turned_) {
    while (height > 0 && rows[height - 1] <= column) --height;
    length = static_cast<int>(height);
    ++column;
  }
  return turned_;
}

bool SolvedBox::is_p(const Rows& rows) { return flat_->is_p(lying_flat(rows)); }

int SolvedBox::value(const Rows& rows) { return flat_->value(lying_flat(rows)); }

void SolvedBox::bite_values(const Rows& rows, std::span<int> values) {
  std::ranges::fill(values, -1);
  const auto cols = static_cast<std::size_t>(box_.cols);
  const bool is_turned = box_.rows > box_.cols;
  const auto set = [&](Level row, int length, int value) {
    const auto column = static_cast<std::size_t>(length);
    values[is_turned ? (column * cols) + row : (row * cols) + column] = value;
  };
  flat_->for_each_bite(lying_flat(rows), std::cref(set));
}

void SolvedBox::bite(Rows& rows, std::size_t cell) const {
  const auto cols = static_cast<std::size_t>(box_.cols);
  cut(rows, cell / cols, static_cast<int>(cell % cols));
}

}  // namespace chomp
