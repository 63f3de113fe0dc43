#include "questions/analysis/infinite_lines.hpp"

#include <utility>

namespace chomp {

std::vector<std::size_t> infinite_axes(const Solid& solid) {
  std::vector<std::size_t> axes;
  for (std::size_t axis = 0; axis < solid.axes(); ++axis) {
    if (solid.sides()[axis] == kOmega) axes.push_back(axis);
  }
  return axes;
}

GameAnalysis won_by(const std::vector<Cell>& bites, std::string method) {
  std::vector<GameMove> wins;
  wins.reserve(bites.size());
  for (const Cell& bite : bites) wins.push_back({.cell = bite, .outcome = Outcome::kP});
  GameAnalysis analysis = GameAnalysis::of_wins(std::move(wins));
  analysis.method = std::move(method);
  return analysis;
}

std::vector<Cell> all_wins(Solver& solver, const Solid& solid, const Budget& budget) {
  const GameAnalysis analysis = analyze(solver, solid, Wanted::outcomes(), budget);
  if (!analysis.winning_moves || !analysis.winning_moves_complete) {
    throw LimitError(
        analysis.unknown.at(analysis.winning_moves ? "winning_moves_complete" : "winning_moves"));
  }
  std::vector<Cell> bites;
  for (const GameMove& win : *analysis.winning_moves) bites.push_back(win.cell);
  return bites;
}

}  // namespace chomp
