// Formulas that give whole answers. Those for a board's outcome and length often give only a part, and are in
// closed_forms.cpp.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engines/all.hpp"
#include "planner/box_answers.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// For one or two rows or columns (Brouwer's formula), and for an L, whose arms are heaps of Nim.
Computed<std::int64_t> grundy_by_formula(const Solid& solid) {
  const std::vector<std::size_t> axes = solid.long_axes(2);
  if (axes.size() > 2) return std::nullopt;
  Solid board = solid.along(axes);
  if (board.sides()[0] > board.sides()[1]) board = board.along({1, 0});
  const std::int64_t first = board.sides()[1];
  const std::int64_t second = board.line_length({2, 1}, 1);
  if (second <= 1) return (first - 1) ^ (board.sides()[0] - 1);
  if (board.sides()[0] > 2) return std::nullopt;
  const std::int64_t gap = first - second;
  return (gap % 2 == 0 ? gap + (((3 * second) + 1) / 2) : std::min(gap + (second / 2), ((3 * gap) - 1) / 2)) -
         1;
}

GameAnalysis grundy_values_by_formula(const SolidQuery& query, const Budget& budget) {
  GameAnalysis analysis{.grundy = grundy_by_formula(query.solid)};
  if (auto bites = query.solid.legal_bites(query.most_moves)) {
    std::vector<GameMove> moves;
    for (Cell& bite : *bites) {
      budget.check();
      const std::int64_t left = *grundy_by_formula(query.solid.after(bite));
      moves.push_back(move_by_grundy(std::move(bite), left));
    }
    analysis = GameAnalysis::of_moves(std::move(moves));
  }
  return analysis;
}

class FormulaMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<SolidQuery> offer(const SolidQuery& query, const Terms& terms) const override {
    if (query.value != Value::kGrundy || !grundy_by_formula(query.solid)) return {};
    return {{.estimate = {.method = "closed form"},
             .work = Work::kLookUp,
             .run = [&query, &budget = terms.budget] { return grundy_values_by_formula(query, budget); }}};
  }

  [[nodiscard]] Offer<OpeningsQuery> offer(const OpeningsQuery& query, const Terms& terms) const override {
    constexpr std::int64_t kMaxBoards = 1'000'000'000;  // Keeps the count of positions within 64 bits.
    const auto box = query.set.box();
    if (!box || box->rows > 2) return {};
    Estimate estimate{.method = "closed form: two rows",
                      .positions = count_positions_below(Position::rectangle(*box)),
                      .seconds = static_cast<double>(box->rows * box->cols) * kSecondsPerOpening};
    estimate.refusal = terms.budget.refusal("the openings of " + name_of(*box), estimate);
    if (box->rows * box->cols > kMaxBoards)
      estimate.refusal = fmt::format("the limit is {} boards", kMaxBoards);
    const auto run = [has_two = box->rows == 2, cols = static_cast<std::uint64_t>(box->cols)] {
      return Openings{.positions = has_two ? cols * (cols + 3) / 2 : cols,
                      .p_positions = has_two ? cols : 1,
                      .of = openings_of_two_rows};
    };
    return {{.estimate = estimate, .work = Work::kLookUp, .run = run}};
  }
};

}  // namespace

std::unique_ptr<Method> formula_method() { return std::make_unique<FormulaMethod>(); }

}  // namespace chomp
