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
#include "rules/bites.hpp"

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

LookUps bites_by_planes(const PlanePlan& plan, const Budget& budget) {
  const PlaneAnswers answers = sieve_planes(plan, std::bind_front(ask_for_children, plan.shape), budget);
  const auto is_p = [&](std::span<const int> rows) {
    return std::ranges::binary_search(answers.losses, rows, std::ranges::lexicographical_compare);
  };
  std::vector<Bite> wins;
  for_each_winning_bite(plan.shape, is_p, [&](Level row, int length) {
    wins.push_back({.row = static_cast<std::int64_t>(row) + 1, .column = length + 1});
  });
  LookUps look_ups = LookUps::of_wins([wins](const Rows& /*top*/) { return wins; });
  look_ups.method = plan.estimate.method;
  return look_ups;
}

LookUps first_bites_by_planes(const PlanePlan& plan, const Budget& budget) {
  const PlaneAnswers answers =
      sieve_planes(plan, std::bind_front(ask_for_two_steps, plan.shape.size()), budget);
  const auto openings = std::make_shared<std::map<Box, std::vector<Bite>>>();
  for (const Rows& loss : answers.losses) {
    const std::int64_t full = std::ranges::count(loss, loss.front());
    (*openings)[{.rows = std::ssize(loss) - std::ranges::count(loss, 0), .cols = loss.front()}].push_back(
        {.row = full + 1, .column = loss[static_cast<std::size_t>(full)] + 1});
  }
  LookUps look_ups = LookUps::of_wins([openings](const Rows& rectangle) {
    if (rectangle.size() < 3) return openings_of_two_rows(rectangle);
    if (rectangle.front() == 1) return std::vector<Bite>{{.row = 2, .column = 1}};
    return openings->at({.rows = std::ssize(rectangle), .cols = rectangle.front()});
  });
  look_ups.count_p = [count = answers.p_positions] { return count; };
  return look_ups;
}

Offer<SharedLookUps> values_by_planes(const Values& request, const Terms& terms) {
  const Position* shape = request.set.shape();
  const bool is_for_box = request.asks<asked::FirstBites>() != nullptr;
  if (shape == nullptr || request.value != Value::kOutcome ||
      (!is_for_box && request.asks<asked::Bites>() == nullptr) || !suits_planes(*shape))
    return {};
  const PlanePlan plan = plan_planes(*shape, terms.budget, name_of_shape(*shape));
  return {{.plan = {plan.estimate, plan.task}, .run = [is_for_box, plan, &budget = terms.budget] {
             return shared(is_for_box ? first_bites_by_planes(plan, budget) : bites_by_planes(plan, budget));
           }}};
}

}  // namespace

Engine plane_sieve() { return {.values = values_by_planes}; }

}  // namespace chomp
