#include "solver/thin_openings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "chomp/error.hpp"
#include "engines/thin/three_row_checkpoint.hpp"
#include "rules/counting.hpp"
#include "solver/boards.hpp"

namespace chomp {
namespace {

constexpr double kSecondsPerBoard = 3e-7;

std::string task_of(Box box) { return fmt::format("openings of {}x{}", box.rows, box.cols); }

/// One row is won by leaving the poison, and two rows at the far corner.
std::vector<Bite> openings_of_two_rows(Box board) {
  if (board.rows == 2) return {{.row = 2, .column = board.cols}};
  if (board.cols > 1) return {{.row = 1, .column = 2}};
  return {};
}

Estimate estimate_three_rows_from(int solved, Box box, const Budget& budget) {
  const std::int64_t cols = lying_flat(box).cols;
  Estimate estimate = estimate_three_rows(solved, cols, cols, budget);
  const auto boards = static_cast<double>(3 * cols);
  estimate.memory_bytes += boards * kBytesPerBoard;
  estimate.seconds += boards * kSecondsPerBoard;
  estimate.refusal = three_row_refusal(task_of(box), cols, estimate, budget);
  return estimate;
}

/// With a checkpoint, the time limit ends the work but does not refuse it.
Budget budget_with(const Checkpoint& checkpoint, const Budget& budget) {
  return checkpoint ? budget.for_resumable_part(0) : budget;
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

}  // namespace

Estimate estimate_two_row_openings(Box box, const Budget& budget) {
  constexpr std::int64_t kMaxBoards = 1'000'000'000;  // Keeps the count of positions within 64 bits.
  const Position flat = Position::rectangle(lying_flat(box));
  const auto boards = static_cast<double>(flat.cells());
  Estimate estimate{.method = "closed form: two rows",
                    .positions = count_positions_below(flat),
                    .memory_bytes = boards * kBytesPerBoard,
                    .seconds = boards * kSecondsPerBoard};
  estimate.refusal = budget.refusal("the " + task_of(box), estimate);
  if (!estimate.refusal && flat.cells() > kMaxBoards)
    estimate.refusal = fmt::format("the limit is {} boards", kMaxBoards);
  return estimate;
}

BoxOpenings two_row_openings(Box box, const Budget& budget) {
  if (const auto refusal = estimate_two_row_openings(box, budget).refusal) throw LimitError(*refusal);
  const Box flat = lying_flat(box);
  const auto cols = static_cast<std::uint64_t>(flat.cols);
  return {.positions = flat.rows == 1 ? cols : cols * (cols + 3) / 2,
          .p_positions = flat.rows == 1 ? 1 : cols,
          .boards = all_boards(box, budget, openings_of_two_rows)};
}

Estimate estimate_three_row_box(Box box, const Budget& budget, const Checkpoint& checkpoint) {
  return estimate_three_rows_from(checkpoint ? read_three_row_checkpoint(*checkpoint).columns : 0, box,
                                  budget_with(checkpoint, budget));
}

ThreeRows solve_three_row_box(Box box, const Budget& budget, const Checkpoint& checkpoint) {
  ThreeRows solver(checkpoint ? read_three_row_checkpoint(*checkpoint) : ThreeRowState{});
  const int solved = solver.state().columns;
  if (const auto refusal = estimate_three_rows_from(solved, box, budget_with(checkpoint, budget)).refusal)
    throw LimitError(*refusal);
  const auto cols = static_cast<int>(lying_flat(box).cols);
  std::optional<ThreeRows::Saver> saver;
  if (checkpoint && solved <= cols) {
    saver = checkpoint_saver(*checkpoint);
    saver->save(solver.state());  // A file that cannot be written is reported before the work.
  }
  solver.solve_to(cols, budget, task_of(box), saver ? &*saver : nullptr);
  return solver;
}

BoxOpenings three_row_openings(Box box, const ThreeRows& solved, const Budget& budget) {
  const ThreeRowState& state = solved.state();
  const auto cols = static_cast<std::size_t>(lying_flat(box).cols);
  std::vector<int> second_row_bites(cols + 1);
  for (std::size_t second = 0; second < cols; ++second) {
    if (const auto first = static_cast<std::size_t>(state.diagonal[second]); first <= cols)
      second_row_bites[first] = static_cast<int>(second) + 1;
  }
  const auto openings_of = [&](Box board) {
    if (board.rows < 3) return openings_of_two_rows(board);
    std::vector<Bite> openings;
    const auto width = static_cast<std::size_t>(board.cols);
    if (second_row_bites[width] > 0) openings.push_back({.row = 2, .column = second_row_bites[width]});
    if (state.endings[width] != ThreeRowState::kNoEnding)
      openings.push_back({.row = 3, .column = state.endings[width] + 1});
    return openings;
  };
  return {.positions = count_three_row_positions(cols),
          .p_positions = solved.count_p(static_cast<int>(cols)),
          .boards = all_boards(box, budget, openings_of)};
}

BoxOpenings plane_openings(Box box, const PlanePlan& plan, const Budget& budget) {
  const PlaneAnswers answers =
      sieve_planes(plan, std::bind_front(ask_for_two_steps, plan.shape.size()), budget);
  std::map<Box, std::vector<Bite>> openings;
  for (const Rows& loss : answers.losses) {
    const std::int64_t full = std::ranges::count(loss, loss.front());
    const Box board{.rows = std::ssize(loss) - std::ranges::count(loss, 0), .cols = loss.front()};
    openings[board].push_back({.row = full + 1, .column = loss[static_cast<std::size_t>(full)] + 1});
  }
  const auto openings_of = [&](Box board) -> std::vector<Bite> {
    if (board.rows < 3) return openings_of_two_rows(board);
    if (board.cols == 1) return {{.row = 2, .column = 1}};
    return std::move(openings[board]);
  };
  return {.positions = Ranking(plan.shape).size() - 1,
          .p_positions = answers.p_positions,
          .boards = all_boards(box, budget, openings_of)};
}

}  // namespace chomp
