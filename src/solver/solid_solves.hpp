// Solves of finite solids, asked in the solid's own axes.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engines/stack/solid_values.hpp"
#include "solver/game_analysis.hpp"

namespace chomp {

/// "3x3x20", "2xω" or "a part of 3x3x3".
std::string solid_name(const Solid& solid);

/// The solve that an analysis would start. Like every such one, it is refused if it would take long unasked.
SolidPlan plan_solid_analysis(SolidValue value, const Solid& solid, const Budget& budget);

/// Keeps its last table for later questions. Each of these throws LimitError if its solve is refused.
class SolidSolves {
 public:
  /// Every move, with its outcome and the value that is asked for.
  std::vector<GameMove> moves(SolidValue value, const Solid& solid, const Budget& budget);
  std::vector<Cell> best_line(const Solid& solid, const Budget& budget);

 private:
  /// The axes in which the table holds the solid.
  std::vector<std::size_t> solve_values(SolidValue value, const Solid& solid, const Budget& budget);

  std::unique_ptr<SolidValues> table_;
  SolidValue kind_ = SolidValue::kOutcome;
};

struct SolidOpenings {
  struct Board {
    Cell sides;
    std::vector<Cell> openings;  ///< In order.
  };
  std::uint64_t positions = 0;
  std::uint64_t p_positions = 0;
  std::vector<Board> boards;  ///< Every box within the one asked for, in order.
};

Estimate estimate_solid_openings(const Cell& sides, const Budget& budget);
SolidOpenings solve_solid_openings(const Cell& sides, const Budget& budget);

}  // namespace chomp
