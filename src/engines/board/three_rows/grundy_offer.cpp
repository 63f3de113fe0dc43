// The three-row Grundy sieve reaches much further than the value sieve, for a few boards at a time.
#include <algorithm>
#include <vector>

#include "engines/all.hpp"
#include "engines/board/three_rows/three_row_grundy.hpp"

namespace chomp {
namespace {

ThreeLengths three_lengths_of(const Rows& rows) {
  ThreeLengths lengths{};
  std::ranges::copy(rows, lengths.begin());
  return lengths;
}

Offer<SharedLookUps> grundy_values_of_three_rows(const Values& request, const Terms& terms) {
  const Position* shape = request.set.shape();
  const auto* boards = request.asks<asked::Boards>();
  if (request.value != Value::kGrundy || boards == nullptr || shape == nullptr || shape->rows() != 3)
    return {};
  const ThreeRowGrundyPlan plan = plan_three_row_grundy(*shape, request.largest, terms.budget);
  const auto run = [boards, plan, &budget = terms.budget] {
    std::vector<ThreeLengths> listed;
    boards->for_each([&](const Rows& rows) { listed.push_back(three_lengths_of(rows)); });
    std::ranges::sort(listed);
    return shared(
        {.value = [listed, values = three_row_grundy_values(plan, listed, budget)](const Rows& rows) {
          return values[static_cast<std::size_t>(std::ranges::lower_bound(listed, three_lengths_of(rows)) -
                                                 listed.begin())];
        }});
  };
  return {{.plan = {plan.estimate, plan.task}, .run = run}};
}

}  // namespace

Engine three_row_grundy_sieve() { return {.values = grundy_values_of_three_rows}; }

}  // namespace chomp
