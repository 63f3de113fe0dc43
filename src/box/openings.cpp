#include <fmt/core.h>

#include <algorithm>

#include "board/counting.hpp"
#include "board/winning_bites.hpp"
#include "chomp/box.hpp"
#include "chomp/error.hpp"
#include "sieve/box_outcomes.hpp"
#include "sieve/outcome_table.hpp"
#include "table/scan.hpp"

namespace chomp {
namespace {

/// A board, its list of openings, and room to print them.
constexpr double kBytesPerBoard = 600;

/// `openings_of(flat)` gives those of a board that fits in the box lying flat.
template <typename OpeningsOf>
std::vector<BoxOpenings::Board> all_boards(Box box, const Budget& budget, OpeningsOf openings_of) {
  const bool turned = lying_flat(box) != box;
  std::vector<BoxOpenings::Board> boards;
  for (Box board{.rows = 1}; board.rows <= box.rows; ++board.rows) {
    for (board.cols = 1; board.cols <= box.cols; ++board.cols) {
      budget.check();
      std::vector<Bite> openings = openings_of(turned ? transposed(board) : board);
      if (turned) {
        for (Bite& bite : openings) bite = transposed(bite);
        std::ranges::sort(openings);
      }
      boards.push_back({.box = board, .openings = std::move(openings)});
    }
  }
  return boards;
}

/// One row is won by leaving the poison, and two rows at the far corner.
BoxOpenings thin_openings(Box box, const Budget& budget) {
  const Box flat = lying_flat(box);
  const auto cols = static_cast<std::uint64_t>(flat.cols);
  return {.positions = flat.rows == 1 ? cols : cols * (cols + 3) / 2,
          .p_positions = flat.rows == 1 ? 1 : cols,
          .boards = all_boards(box, budget, [](Box board) -> std::vector<Bite> {
            if (board.rows == 2) return {{.row = 2, .column = board.cols}};
            if (board.cols > 1) return {{.row = 1, .column = 2}};
            return {};
          })};
}

Estimate estimate_thin(const Position& flat, const Budget& budget) {
  constexpr std::int64_t kMaxBoards = 1'000'000'000;  // Keeps the count of positions within 64 bits.
  const auto boards = static_cast<double>(flat.cells());
  Estimate estimate{.method = "closed form: two rows",
                    .positions = count_positions_below(flat),
                    .memory_bytes = boards * kBytesPerBoard,
                    .seconds = boards * 1e-6,
                    .refusal = std::nullopt};
  estimate.refusal = budget.refusal(fmt::format("the openings of {}x{}", flat.rows(), flat.cols()), estimate);
  if (!estimate.refusal && flat.cells() > kMaxBoards)
    estimate.refusal = fmt::format("the limit is {} boards", kMaxBoards);
  return estimate;
}

SievePlan plan_openings(Box box, const Budget& budget) {
  SievePlan plan =
      plan_outcomes(Position::rectangle(sieved_box(box)), budget, fmt::format("{}x{}", box.rows, box.cols));
  if (auto& refusal = plan.estimate.refusal;
      refusal && !plan.shape.empty() &&
      plan.estimate.memory_bytes > static_cast<double>(budget.memory_bytes()))
    *refusal += "; 'chomp table build' solves on disk, for --table";
  return plan;
}

/// `is_p` answers for the box lying flat.
BoxOpenings openings_from(Box box, std::uint64_t p_positions, const FlatBoxOutcomes::IsP& is_p,
                          const Budget& budget) {
  return {.positions = Ranking(to_rows(Position::rectangle(lying_flat(box)))).size() - 1,
          .p_positions = p_positions,
          .boards = all_boards(box, budget, [&](Box board) {
            std::vector<Bite> openings;
            for_each_winning_bite(to_rows(Position::rectangle(board)), is_p, [&](Level row, int length) {
              openings.push_back({.row = static_cast<std::int64_t>(row) + 1, .column = length + 1});
            });
            return openings;
          })};
}

/// From answers for the sieved_box().
BoxOpenings openings_by_symmetry(Box box, const FlatBoxOutcomes::IsP& is_p,
                                 const std::function<std::uint64_t(int)>& count_p, const Budget& budget) {
  const FlatBoxOutcomes outcomes(lying_flat(box), is_p);
  return openings_from(
      box, outcomes.p_positions(count_p), [&](std::span<const int> rows) { return outcomes.is_p(rows); },
      budget);
}

bool is_stored(Box box, const Context& context) {
  return context.table && context.table->holds(sieved_box(box));
}

BoxOpenings stored_openings(Box box, const Budget& budget) {
  TableReader reader(budget.context());
  const auto is_p = [&](std::span<const int> rows) { return reader.is_p(rows); };
  // Where the table has both halves of a square, each board is read from its own.
  if (const Box flat = lying_flat(box); reader.table().holds(flat))
    return openings_from(box, count_stored_losses(reader, flat, budget), is_p, budget);
  const auto count_p = [&](int width) {
    return count_stored_losses(reader, {.rows = box.rows - 1, .cols = width}, budget);
  };
  return openings_by_symmetry(box, is_p, count_p, budget);
}

}  // namespace

Estimate estimate_openings(Box box, const Context& context) {
  const Budget budget(context);
  const Position flat = Position::rectangle(lying_flat(box));
  if (flat.rows() <= 2) return estimate_thin(flat, budget);
  const auto cells = static_cast<double>(flat.cells());
  return is_stored(box, context) ? estimate_look_ups(cells * cells / 8) : plan_openings(box, budget).estimate;
}

BoxOpenings solve_openings(Box box, const Context& context) {
  const Budget budget(context);
  if (const Position flat = Position::rectangle(lying_flat(box)); flat.rows() <= 2) {
    if (const auto refusal = estimate_thin(flat, budget).refusal) throw LimitError(*refusal);
    return thin_openings(box, budget);
  }
  if (is_stored(box, context)) return stored_openings(box, budget);
  const OutcomeTable table(plan_openings(box, budget), budget);
  return openings_by_symmetry(
      box, [&](std::span<const int> rows) { return table.is_p(rows); },
      [&](int width) { return table.count_p(width); }, budget);
}

}  // namespace chomp
