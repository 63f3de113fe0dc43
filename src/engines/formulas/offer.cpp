// What formulas give with no solve.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engines/all.hpp"
#include "engines/formulas/formulas.hpp"
#include "planner/costs.hpp"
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

GameAnalysis grundy_values_by_formula(const Moves& request, const Budget& budget) {
  GameAnalysis analysis{.grundy = grundy_by_formula(*request.solid)};
  if (auto bites = request.solid->legal_bites(request.most_moves)) {
    std::vector<GameMove> moves;
    for (Cell& bite : *bites) {
      budget.check();
      const std::int64_t left = *grundy_by_formula(request.solid->after(bite));
      moves.push_back(move_by_grundy(std::move(bite), left));
    }
    analysis = GameAnalysis::of_moves(std::move(moves));
  }
  return analysis;
}

GameAnalysis analysis_by_stealing(const Solid& solid) {
  if (!solid.corners().empty()) return {};
  return {.outcome = Outcome::kN, .method = kStrategyStealingMethod};
}

Offer<GameAnalysis> moves_by_formula(const Moves& request, const Terms& terms) {
  if (request.is_at_once) {
    GameAnalysis found = request.board != nullptr
                             ? closed_form_analysis(*request.board, *request.known, request.most_moves > 0)
                             : analysis_by_stealing(*request.solid);
    if (!found.outcome) return {};
    Plan plan{.estimate = {.method = found.method}, .work = Work::kLookUp};
    return {
        {.plan = std::move(plan), .run = [found = std::move(found)]() mutable { return std::move(found); }}};
  }
  if (request.solid == nullptr || request.value != Value::kGrundy || !grundy_by_formula(*request.solid))
    return {};
  return {{.plan = {.estimate = {.method = "closed form"}, .work = Work::kLookUp},
           .run = [&request, &budget = terms.budget] { return grundy_values_by_formula(request, budget); }}};
}

Offer<SharedLookUps> first_bites_by_formula(const Values& request, const Terms& terms) {
  constexpr std::int64_t kMaxBoards = 1'000'000'000;  // Keeps the count of positions within 64 bits.
  const auto box = request.asks<asked::FirstBites>() != nullptr ? request.set.box() : std::nullopt;
  if (!box || box->rows > 2) return {};
  Estimate estimate{.method = "closed form: two rows",
                    .positions = count_positions_below(Position::rectangle(*box)),
                    .seconds = static_cast<double>(box->rows * box->cols) * cost::three_rows::kOpening};
  estimate.refusal = terms.budget.refusal("the openings of " + name_of(*box), estimate);
  if (box->rows * box->cols > kMaxBoards)
    estimate.refusal = fmt::format("the limit is {} boards", kMaxBoards);
  const auto run = [losses = static_cast<std::uint64_t>(box->rows == 2 ? box->cols : 1)] {
    LookUps look_ups = LookUps::of_wins(openings_of_two_rows);
    look_ups.count_p = [losses] { return losses; };
    return shared(std::move(look_ups));
  };
  return {{.plan = {.estimate = estimate, .work = Work::kLookUp}, .run = run}};
}

}  // namespace

Engine formulas() { return {.values = first_bites_by_formula, .moves = moves_by_formula}; }

}  // namespace chomp
