#include "teach/tasks.hpp"

#include "rules/known_losses.hpp"

namespace chomp {

std::vector<std::uint64_t> draw_tasks(SolvedBox& solved, SampleRequest sample, bool with_families,
                                      const Budget& budget) {
  const auto stands_for_both = up_to_transpose(solved.box());
  sample.filter = [&](const Rows& rows) {
    return stands_for_both(rows) && !solved.is_p(rows) &&
           (with_families || bites_to_classic_families(to_position(rows)).empty());
  };
  return sample_ranks(solved, sample, budget);
}

Task task_at(SolvedBox& solved, std::uint64_t rank) {
  Rows rows(solved.ranking().levels());
  solved.ranking().unrank(rank, rows);
  Task task{.position = to_position(rows), .length = solved.value(rows)};
  std::vector<int> values(solved.cells());
  solved.bite_values(rows, values);
  const std::int64_t cols = solved.box().cols;
  for (std::int64_t cell = 0; const int left : values) {
    if (left % 2 == 0) task.winning_moves.push_back({.row = (cell / cols) + 1, .column = (cell % cols) + 1});
    ++cell;
  }
  return task;
}

}  // namespace chomp
