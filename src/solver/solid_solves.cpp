#include "solver/solid_solves.hpp"

#include <algorithm>

#include "engines/bits/score.hpp"
#include "engines/stack/solid_outcomes.hpp"
#include "solver/solve_cache.hpp"

namespace chomp {
namespace {

/// The bites of some positions, each with the rank of what it leaves.
struct Bites {
  std::vector<Cell> cells;
  std::vector<std::uint64_t> ranks;

  /// The tree holds the solid along these axes.
  void add(const StackTree& tree, const Solid& solid, const std::vector<std::size_t>& axes) {
    const Heights heights = tree.heights_of(solid.along(axes));
    for (std::size_t level = 0; level < heights.size(); ++level) {
      Heights left = heights;
      for (int height = heights[level]; height-- > (level == 0 ? 1 : 0);) {
        tree.cut(left, level, height);
        cells.push_back(widened(tree.bite(level, height), axes, solid.axes()));
        ranks.push_back(tree.locate(left).offset);
      }
    }
  }
};

bool is_within(const Solid& inner, const Solid& outer) {
  return takes(inner.sides(), outer.sides()) &&
         std::ranges::none_of(outer.corners(), [&](const Cell& corner) { return inner.allows(corner); });
}

SolidPlan plan_in_best_axes(SolidValue value, const Solid& solid, const Budget& budget) {
  return plan_solid(value, solid.along(best_axes(solid)), solid_name(solid), budget);
}

std::vector<GameMove> moves_in(const SolidValues& table, SolidValue value, const Solid& solid,
                               const std::vector<std::size_t>& axes) {
  Bites bites;
  bites.add(table.tree(), solid, axes);
  std::vector<GameMove> moves;
  for (std::size_t index = 0; index < bites.cells.size(); ++index) {
    const int left = table.at_rank(bites.ranks[index]);
    moves.push_back(value == SolidValue::kLength
                        ? GameMove{.cell = bites.cells[index], .outcome = outcome_of(left), .length = left}
                        : GameMove{.cell = bites.cells[index],
                                   .outcome = left == 0 ? Outcome::kP : Outcome::kN,
                                   .grundy = left});
  }
  return moves;
}

}  // namespace

std::string solid_name(const Solid& solid) {
  std::string name;
  for (const std::int64_t side : solid.sides())
    name.append(name.empty() ? "" : "x").append(side == kOmega ? "ω" : std::to_string(side));
  return solid.corners().empty() ? name : "a part of " + name;
}

SolidPlan plan_solid_analysis(SolidValue value, const Solid& solid, const Budget& budget) {
  SolidPlan plan = plan_in_best_axes(value, solid, budget);
  refuse_long_wait(value == SolidValue::kLength ? SolveKind::kLengths : SolveKind::kOutcomes, plan.task,
                   plan.estimate, budget);
  return plan;
}

std::vector<std::size_t> SolidSolves::solve_values(SolidValue value, const Solid& solid,
                                                   const Budget& budget) {
  std::vector<std::size_t> axes = best_axes(solid);
  if (table_ && kind_ == value && is_within(solid.along(axes), table_->tree().solid())) return axes;
  const SolidPlan plan = plan_solid_analysis(value, solid, budget);
  if (!plan.estimate.refusal) table_.reset();
  table_ = std::make_unique<SolidValues>(plan, budget);
  kind_ = value;
  return axes;
}

std::vector<GameMove> SolidSolves::moves(SolidValue value, const Solid& solid, const Budget& budget) {
  if (value != SolidValue::kOutcome) {
    const std::vector<std::size_t> axes = solve_values(value, solid, budget);
    return moves_in(*table_, value, solid, axes);
  }
  const SolidOutcomes outcomes(plan_solid_analysis(value, solid, budget), budget);
  Bites bites;
  bites.add(outcomes.tree(), solid, best_axes(solid));
  const std::vector<bool> are_p = outcomes.are_p(bites.ranks);
  std::vector<GameMove> moves;
  moves.reserve(are_p.size());
  for (std::size_t index = 0; index < are_p.size(); ++index)
    moves.push_back({.cell = bites.cells[index], .outcome = are_p[index] ? Outcome::kP : Outcome::kN});
  return moves;
}

std::vector<Cell> SolidSolves::best_line(const Solid& solid, const Budget& budget) {
  const std::vector<std::size_t> axes = solve_values(SolidValue::kLength, solid, budget);
  std::vector<Cell> line;
  for (Solid left = solid; std::ranges::max(left.sides()) > 1; left = left.after(line.back()))
    line.push_back(std::ranges::min(moves_in(*table_, SolidValue::kLength, left, axes), is_better).cell);
  return line;
}

Estimate estimate_solid_openings(const Cell& sides, const Budget& budget) {
  return plan_in_best_axes(SolidValue::kOutcome, Solid(sides), budget).estimate;
}

SolidOpenings solve_solid_openings(const Cell& sides, const Budget& budget) {
  constexpr std::size_t kBitesAtOnce = 1 << 20;
  const Solid whole(sides);
  const SolidOutcomes outcomes(plan_in_best_axes(SolidValue::kOutcome, whole, budget), budget);
  SolidOpenings result{.positions = outcomes.tree().size() - 1,
                       .p_positions = outcomes.p_positions(),
                       .boards = {{.sides = Cell(sides.size(), 1)}}};
  for (Cell& corner :
       whole.legal_bites(static_cast<std::size_t>(outcomes.tree().cells())).value_or(std::vector<Cell>()))
    result.boards.push_back({.sides = std::move(corner)});

  const std::vector<std::size_t> axes = best_axes(whole);
  for (auto board = result.boards.begin(); board != result.boards.end();) {
    budget.check();
    Bites bites;
    std::vector<SolidOpenings::Board*> owners;
    for (; board != result.boards.end() && owners.size() < kBitesAtOnce; ++board) {
      bites.add(outcomes.tree(), Solid(board->sides), axes);
      owners.resize(bites.cells.size(), &*board);
    }
    const std::vector<bool> are_p = outcomes.are_p(bites.ranks);
    for (std::size_t index = 0; index < are_p.size(); ++index) {
      if (are_p[index]) owners[index]->openings.push_back(bites.cells[index]);
    }
  }
  for (SolidOpenings::Board& board : result.boards) std::ranges::sort(board.openings);
  return result;
}

}  // namespace chomp
