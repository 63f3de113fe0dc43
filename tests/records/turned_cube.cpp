// Usage: turned_cube SIDE
//
// Solves a cube, and compares every position with its copy that has the first and third axes exchanged. The
// diagonal sieve knows nothing of that symmetry, and solves the two in different blocks.
//
// Each cell has a random odd weight, and a position weighs the product of its cells, modulo 2^64. If the
// P-positions have the symmetry, they weigh as much in all as their turned copies. It prints both sums, and
// the number of P-positions for each height of the poison's stack.
#include <fmt/format.h>

#include <mutex>
#include <nlohmann/json.hpp>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "engines/solid/diagonal/diagonal_sieve.hpp"

namespace chomp {
namespace {

struct Weight {
  Weight operator*(const Weight& other) const { return {upright * other.upright, turned * other.turned}; }
  Weight& operator+=(const Weight& other) { return *this = {upright + other.upright, turned + other.turned}; }

  std::uint64_t upright = 0;
  std::uint64_t turned = 0;
};

std::uint64_t weight_of(const Cell& cell) {
  std::seed_seq seed(cell.begin(), cell.end());
  return std::mt19937_64(seed)() | 1;
}

/// By state.
std::vector<Weight> weights_of(const PartStates& states, std::span<const Cell> cells) {
  std::vector<Weight> weights(states.size(), {1, 1});
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const Weight own{weight_of(cells[cell]), weight_of(turned(cells[cell], {2, 1, 0}))};
    for (StateId state = 0; state < states.size(); ++state) {
      if (states[state].has(cell)) weights[state] = weights[state] * own;
    }
  }
  return weights;
}

struct Totals {
  Weight weight;
  std::uint64_t count = 0;
};

/// Of the halves of a block's P-positions. Only those up to the matrix's diagonal are stored.
Totals totals_of(const Matrix& matrix, std::span<const Weight> as_row, std::span<const Weight> as_column) {
  std::vector<std::array<Weight, 2>> lines;
  for (const StateId state : matrix.states[kRowHalf]) lines.push_back({as_row[state], as_column[state]});
  Totals totals;
  for (std::size_t column = 0; column < matrix.columns(); ++column) {
    std::size_t row = 0;
    for (const std::uint8_t gap : matrix.strips[column / kStripWidth].gaps(column % kStripWidth)) {
      row += gap;
      if (gap == kSkipGap) continue;
      totals.weight += lines[row][kRowHalf] * lines[column][kColumnHalf];
      if (row != column) totals.weight += lines[column][kRowHalf] * lines[row][kColumnHalf];
      totals.count += row != column ? 2 : 1;
    }
  }
  return totals;
}

nlohmann::json solve_and_weigh(std::int64_t side) {
  const Budget budget({});
  const DiagonalPlan plan =
      plan_diagonal_sieve(Value::kOutcome, Solid(Cell(3, side)), "the cube", budget, DiagonalCut())
          .value_or(DiagonalPlan());
  if (!plan.parts.is_mirrored || plan.estimate.refusal) throw std::runtime_error("that cube is out of reach");
  const BlockAtlas atlas(plan.parts, budget);
  const auto as_row = weights_of(atlas.half(kRowHalf).states(), plan.parts.halves[kRowHalf]);
  const auto as_column = weights_of(atlas.half(kRowHalf).states(), plan.parts.halves[kColumnHalf]);
  const auto of_diagonal = weights_of(atlas.diagonals(), plan.parts.diagonal);
  const CellSet first_stack = cells_that(plan.parts.diagonal, [](const Cell& cell) { return cell[0] == 1; });

  std::mutex adding;
  Weight weight;
  std::vector<std::uint64_t> by_height(static_cast<std::size_t>(side) + 1);
  const auto add = [&](std::size_t block, const Matrix& matrix) {
    const Totals totals = totals_of(matrix, as_row, as_column);
    const CellSet& diagonal = atlas.blocks()[block].diagonal;
    const std::scoped_lock lock(adding);
    weight += totals.weight * of_diagonal[atlas.diagonals().state_of(diagonal)];
    const int height = diagonal.size() - diagonal.without(first_stack).size();
    by_height[static_cast<std::size_t>(height)] += totals.count;
  };
  sieve_by_diagonal(plan, atlas, add, budget);
  return {{"weight", fmt::format("{:016x}", weight.upright)},
          {"turned_weight", fmt::format("{:016x}", weight.turned)},
          {"by_first_row", std::vector(by_height.begin() + 1, by_height.end())}};
}

}  // namespace
}  // namespace chomp

int main(int count, char** words) try {
  const std::span arguments(words, static_cast<std::size_t>(count));
  if (count != 2) return 2;
  fmt::print("{}\n", chomp::solve_and_weigh(std::stoi(arguments[1])).dump());
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
