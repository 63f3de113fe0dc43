// The plane sieve: outcomes of boards and boxes with four to eight rows. It keeps no store, so it is told
// beforehand which positions matter.
#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "engines/all.hpp"
#include "engines/board/plane/plane_sieve.hpp"
#include "planner/box_answers.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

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

/// Asks for what a first bite can leave: some full rows, above some shorter ones that are all alike.
void ask_for_two_steps(std::size_t rows, int first, int second, std::vector<int>& lower_rows) {
  const auto ask = [&](std::size_t full, std::size_t height, int shorter) {
    for (std::size_t row = 2; row < rows; ++row) {
      const int length = row < full ? first : shorter;
      lower_rows.push_back(row < height ? length : 0);
    }
  };
  if (second == 0) return;
  for (std::size_t height = 3; height <= rows; ++height) {
    if (second < first) ask(1, height, second);
    for (std::size_t full = 2; second == first && full < height; ++full) {
      for (int shorter = 1; shorter < first; ++shorter) ask(full, height, shorter);
    }
  }
}

GameAnalysis wins_by_planes(const BoardQuery& query, const PlanePlan& plan, const Budget& budget) {
  const PlaneAnswers answers = sieve_planes(plan, std::bind_front(ask_for_children, plan.shape), budget);
  GameAnalysis analysis =
      PlacedBoard(query.position, query.essential, query.essential)
          .winning_moves([&](std::span<const int> rows) {
            return std::ranges::binary_search(answers.losses, rows, std::ranges::lexicographical_compare);
          });
  analysis.method = plan.estimate.method;
  return analysis;
}

Openings openings_by_planes(const PlanePlan& plan, const Budget& budget) {
  const PlaneAnswers answers =
      sieve_planes(plan, std::bind_front(ask_for_two_steps, plan.shape.size()), budget);
  const auto openings = std::make_shared<std::map<Cell, std::vector<Cell>>>();
  for (const Rows& loss : answers.losses) {
    const std::int64_t full = std::ranges::count(loss, loss.front());
    (*openings)[{std::ssize(loss) - std::ranges::count(loss, 0), loss.front()}].push_back(
        {full + 1, loss[static_cast<std::size_t>(full)] + 1});
  }
  const auto of = [openings](const Cell& sides) -> std::vector<Cell> {
    if (sides[0] < 3) return openings_of_two_rows(sides);
    return sides[1] == 1 ? std::vector<Cell>{{2, 1}} : openings->at(sides);
  };
  return {.positions = Ranking(plan.shape).size() - 1, .p_positions = answers.p_positions, .of = of};
}

class PlaneSieveMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<BoardQuery> offer(const BoardQuery& query, const Terms& terms) const override {
    if (query.value != Value::kOutcome || !suits_planes(query.essential)) return {};
    const PlanePlan plan = plan_planes(query.essential, terms.budget, name_of_shape(query.essential));
    return {{.estimate = plan.estimate, .task = plan.task, .run = [&query, plan, &budget = terms.budget] {
               return wins_by_planes(query, plan, budget);
             }}};
  }

  [[nodiscard]] Offer<OpeningsQuery> offer(const OpeningsQuery& query, const Terms& terms) const override {
    const auto box = query.set.box();
    if (!box || !suits_planes(Position::rectangle(*box))) return {};
    const PlanePlan plan = plan_planes(Position::rectangle(*box), terms.budget, name_of(*box));
    return {{.estimate = plan.estimate,
             .run = [plan, &budget = terms.budget] { return openings_by_planes(plan, budget); }}};
  }
};

}  // namespace

std::unique_ptr<Method> plane_sieve_method() { return std::make_unique<PlaneSieveMethod>(); }

}  // namespace chomp
