#include "questions/openings/openings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "engines/solid/stack/stack_tree.hpp"
#include "questions/sets/axes.hpp"

namespace chomp {
namespace {

Cell sides_along(const Cell& sides, const std::vector<std::size_t>& axes) {
  Cell kept;
  for (const std::size_t axis : axes) kept.push_back(sides[axis]);
  return kept;
}

/// The binomial coefficient of rows + cols and rows, less the empty board. No step passes the result.
std::uint64_t positions_in(Box flat) {
  std::uint64_t count = 1;
  for (std::uint64_t row = 1; std::cmp_less_equal(row, flat.rows); ++row) {
    const std::uint64_t common = std::gcd(count, row);
    count = count / common * ((static_cast<std::uint64_t>(flat.cols) + row) / (row / common));
  }
  return count - 1;
}

using OpeningsByBox = std::map<Cell, std::vector<Cell>>;

auto looking_up(OpeningsByBox openings) {
  return [own = std::make_shared<const OpeningsByBox>(std::move(openings))](const Cell& box) {
    return own->at(box);
  };
}

Openings openings_of_board(Box flat, const SharedLookUps& look_ups, const Budget& budget) {
  // Up to here they are all looked up now, so that the values can be let go.
  constexpr std::int64_t kMostBoardsListed = 100'000;
  Openings openings{.positions = positions_in(flat), .p_positions = look_ups->count_p()};
  openings.of = [look_ups](const Cell& sides) {
    std::vector<Cell> bites;
    look_ups->for_each_win(Rows(static_cast<std::size_t>(sides[0]), static_cast<int>(sides[1])),
                           [&bites](Level row, int length, int /*left*/) {
                             bites.push_back({static_cast<std::int64_t>(row) + 1, length + 1});
                           });
    return bites;
  };
  if (flat.rows * flat.cols > kMostBoardsListed) return openings;
  OpeningsByBox listed;
  Cell sides{1, 1};
  do {
    budget.check();
    listed.emplace_hint(listed.end(), sides, openings.of(sides));
  } while (advance_within(sides, sides_of(flat)));
  openings.of = looking_up(std::move(listed));
  return openings;
}

Planned<Openings> plan_solid_openings(Solver& solver, const Cell& whole, const Checkpoint& checkpoint,
                                      const Budget& budget) {
  std::vector<Solid> boxes;
  Cell sides(whole.size(), 1);
  do {
    boxes.emplace_back(sides);
  } while (advance_within(sides, whole) && boxes.size() <= kMaxStackedCells);  // More are refused.
  return solver
      .plan(Values{.set = Solid(whole), .asked = asked::Solids{boxes}, .checkpoint = checkpoint}, budget)
      .then([boxes](const SharedLookUps& look_ups) {
        const SolidWins& wins = look_ups->solid_wins;
        OpeningsByBox listed;
        for (const Solid& box : boxes) listed.emplace(box.sides(), wins.of_asked[listed.size()]);
        return Openings{wins.positions, wins.p_positions, looking_up(std::move(listed))};
      });
}

void require_three_rows(const Cell& flat, const Cell& sides) {
  if (flat.size() == 2 && flat[0] == 3) return;
  throw InputError(
      worded("{--periods} and {--checkpoint} are for a box of two sides whose shorter side is 3, and this "
             "one is {}; '{chomp table build}' resumes any board",
             fmt::join(sides, "x")));
}

}  // namespace

Planned<Openings> plan_openings(Solver& solver, const Cell& sides, const Budget& budget,
                                const Checkpoint& checkpoint) {
  const std::vector<std::size_t> axes = axes_to_solve(sides, true, budget);
  const Cell solved = sides_along(sides, axes);
  const auto in_own_axes = [axes](Openings openings) {
    openings.of = [axes, of = std::move(openings.of)](const Cell& box) {
      std::vector<Cell> bites = of(sides_along(box, axes));
      for (Cell& bite : bites) bite = widened(bite, axes, box.size());
      std::ranges::sort(bites);
      return bites;
    };
    return openings;
  };
  if (solved.size() > 2) return plan_solid_openings(solver, solved, checkpoint, budget).then(in_own_axes);
  if (checkpoint) require_three_rows(solved, sides);
  const Box flat = box_of(solved);
  const double cells = static_cast<double>(flat.rows) * static_cast<double>(flat.cols);
  const Values request{.set = Position::rectangle(flat),
                       .asked = asked::FirstBites{},
                       .look_ups = cells * cells / 8,
                       .checkpoint = checkpoint};
  return solver.plan(request, budget).then([flat, in_own_axes, budget](const SharedLookUps& look_ups) {
    return in_own_axes(openings_of_board(flat, look_ups, budget));
  });
}

Planned<Periods> plan_periods(Solver& solver, const Cell& sides, const Budget& budget,
                              const Checkpoint& checkpoint) {
  const Cell flat = sides_along(sides, axes_to_solve(sides, true, budget));
  require_three_rows(flat, sides);
  const Values request{
      .set = Position::rectangle(box_of(flat)), .asked = asked::Periods{}, .checkpoint = checkpoint};
  return solver.plan(request, budget).then([](const SharedLookUps& look_ups) { return look_ups->periods; });
}

Message add_missing_starts(Solver& solver, Periods& periods, const Budget& budget) {
  std::vector<ThirdRowPeriod>& own = periods.repeating;
  int cols = 0;
  for (const auto& [row, start] : own) {
    if (!start && row.offsets.size() > 1) cols = std::max(cols, row.from);
  }
  if (cols == 0) return "";
  try {
    const std::vector<ThirdRowPeriod> afresh =
        plan_periods(solver, {3, cols}, budget.for_search()).run().repeating;
    for (std::size_t index = 0; index < std::min(own.size(), afresh.size()); ++index)
      own[index].start = afresh[index].start;
    return "the pattern starts too long before its repeat is found";
  } catch (const LimitError& limit) {
    return "a checkpoint does not hold it, and without one " + limit.message();
  }
}

}  // namespace chomp
