#include "solver/solved_box.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engines/block/known_lengths.hpp"
#include "rules/geometry.hpp"
#include "solver/table_answers.hpp"

namespace chomp {
namespace {

/// So that every length and row fits in 16 bits.
constexpr std::int64_t kMostBoxCells = 32'767;

Position checked_rectangle(Box box) {
  Position whole = Position::rectangle(box);
  if (whole.cells() > kMostBoxCells) {
    throw LimitError(fmt::format("{}x{} has {} cells, and a box whose every value is kept may have 32,767",
                                 box.rows, box.cols, whole.cells()));
  }
  return whole;
}

SievePlan plan_box(const BoxRequest& request, const Budget& budget) {
  const Position shape = checked_rectangle(lying_flat(request.box));
  SievePlan plan = request.outcome_only ? plan_outcomes(shape, budget) : plan_lengths(shape, budget);
  if (auto& refusal = plan.estimate.refusal; refusal && !request.outcome_only) {
    const Table* table = budget.context().table.get();
    if ((table != nullptr && table->holds(lying_flat(request.box))) ||
        !plan_outcomes(shape, budget).estimate.refusal)
      *refusal += "; --outcome-only needs less";
  }
  return plan;
}

/// A table stores no length of an N-position, which so takes a look-up for most bites.
Estimate estimate_stored_lengths(Box box, double count) {
  return estimate_look_ups(count * static_cast<double>(box.rows) * static_cast<double>(box.cols) / 2);
}

bool reads_table(const BoxRequest& request, const Budget& budget) {
  const Table* table = budget.context().table.get();
  if (table == nullptr || !table->holds(lying_flat(request.box))) return false;
  if (request.outcome_only) return true;
  if (!table->subject().has_lengths_under(request.known)) return false;
  const Estimate solve = plan_box(request, budget).estimate;
  return solve.refusal ||
         estimate_stored_lengths(request.box, request.lengths_wanted).seconds < solve.seconds + 1;
}

Ranking approved_ranking(const BoxRequest& request, const Budget& budget) {
  if (const auto refusal = SolvedBox::estimate(request, budget).refusal) throw LimitError(*refusal);
  return Ranking(to_rows(checked_rectangle(request.box)));
}

}  // namespace

Estimate SolvedBox::estimate(const BoxRequest& request, const Budget& budget) {
  if (!reads_table(request, budget)) return plan_box(request, budget).estimate;
  return request.outcome_only ? estimate_look_ups(request.lengths_wanted)
                              : estimate_stored_lengths(request.box, request.lengths_wanted);
}

SolvedBox::SolvedBox(const BoxRequest& request, const Budget& budget)
    : box_(request.box), has_lengths_(!request.outcome_only), ranking_(approved_ranking(request, budget)) {
  if (reads_table(request, budget)) {
    stored_.emplace(budget.context());
  } else if (has_lengths_) {
    lengths_ = solve_known_lengths(Position::rectangle(chomp::lying_flat(box_)), request.known, budget);
  } else {
    outcomes_ = std::make_unique<OutcomeTable>(plan_box(request, budget), budget);
  }
}

double SolvedBox::seconds_per_value() const {
  return stored_ && has_lengths_ ? estimate_stored_lengths(box_, 1).seconds : estimate_look_ups(1).seconds;
}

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

bool SolvedBox::is_flat_p(const Rows& flat) {
  if (stored_) return stored_->is_p(flat);
  return lengths_ ? lengths_->length(flat) % 2 == 0 : outcomes_->is_p(flat);
}

int SolvedBox::flat_value(const Rows& flat) {
  if (!has_lengths_) return is_flat_p(flat) ? 0 : 1;
  return stored_ ? stored_->length(flat) : lengths_->length(flat);
}

bool SolvedBox::is_p(const Rows& rows) { return is_flat_p(lying_flat(rows)); }
int SolvedBox::value(const Rows& rows) { return flat_value(lying_flat(rows)); }

void SolvedBox::bite_values(const Rows& rows, std::span<int> values) {
  std::ranges::fill(values, -1);
  const auto cols = static_cast<std::size_t>(box_.cols);
  const bool is_turned = box_.rows > box_.cols;
  const auto set = [&](Level row, int length, int value) {
    const auto column = static_cast<std::size_t>(length);
    values[is_turned ? (column * cols) + row : (row * cols) + column] = value;
  };
  const LengthSource source =
      lengths_ ? lengths_in(*lengths_) : lengths_by([this](const Rows& flat) { return flat_value(flat); });
  source.for_each_bite(lying_flat(rows), std::cref(set));
}

void SolvedBox::bite(Rows& rows, std::size_t cell) const {
  const auto cols = static_cast<std::size_t>(box_.cols);
  cut(rows, cell / cols, static_cast<int>(cell % cols));
}

}  // namespace chomp
