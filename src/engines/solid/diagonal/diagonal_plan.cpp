// Chooses the cut, and says what the sieve will cost.
#include "engines/solid/diagonal/diagonal_plan.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "engines/solid/diagonal/cell_set.hpp"
#include "engines/solid/diagonal/loss_matrix.hpp"
#include "planner/costs.hpp"
#include "planner/plan.hpp"
#include "rules/solid_count.hpp"

namespace chomp {
namespace {

/// Those through the middle of two axes. Axes that a symmetry exchanges give the same.
std::vector<DiagonalCut> cuts_to_try(const Solid& solid) {
  constexpr std::size_t kMostAxes = 12;
  std::vector<DiagonalCut> cuts;
  std::set<std::pair<std::int64_t, std::int64_t>> seen;
  const Cell& sides = solid.sides();
  for (std::size_t x = 0; x < sides.size() && sides.size() <= kMostAxes; ++x) {
    for (std::size_t y = x + 1; y < sides.size(); ++y) {
      if (!seen.insert(std::minmax(sides[x], sides[y])).second && solid.corners().empty()) continue;
      // The longer half then has the columns, whose strips are better filled.
      const auto [longer, shorter] = sides[x] >= sides[y] ? std::pair(x, y) : std::pair(y, x);
      cuts.push_back({.x = shorter, .y = longer, .offset = (sides[shorter] - sides[longer]) / 2});
    }
  }
  return cuts;
}

struct StateCounts {
  double diagonal = 0;
  double rows = 0;
  double columns = 0;
};

std::optional<StateCounts> count_states(const CutParts& parts, DiagonalCut cut) {
  constexpr double kMostStates = 3e7;
  std::vector<Cell> flattened = parts.diagonal;
  for (Cell& cell : flattened) cell[cut.y] = 1;
  std::array<double, 3> counts{};
  for (std::size_t part = 0; part < counts.size(); ++part) {
    const auto count = count_closed_subsets(part < parts.halves.size() ? parts.halves[part] : flattened);
    if (!count || *count > kMostStates) return std::nullopt;
    counts[part] = *count;
  }
  return {{.diagonal = counts[2], .rows = counts[kRowHalf], .columns = counts[kColumnHalf]}};
}

void price_cut(DiagonalPlan& plan, double positions, const StateCounts& states, const Budget& budget) {
  // The share of P-positions is observed to be 3 to 5 divided by the cells, and each takes just over a byte.
  // A block is dropped once no other needs it.
  constexpr double kLossesTimesCells = 4.5;
  constexpr double kStoredBytesTimesCells = 0.7 * kLossesTimesCells;
  constexpr double kLargestBlockTimesMean = 20;
  const CutParts& parts = plan.parts;
  const auto in_diagonal = static_cast<double>(parts.diagonal.size());
  const auto cells = static_cast<double>(parts.cells());
  const auto turns = static_cast<double>(parts.turns.size());
  const double share = parts.is_mirrored ? 0.5 : 1;
  const double blocks = states.diagonal / turns;
  const double mean_block = positions / states.diagonal;
  const double mean_rows = std::sqrt(mean_block * states.rows / states.columns);
  const double mean_columns = mean_block / mean_rows;
  const double visited = blocks * mean_rows * (mean_columns + (kStripWidth / 2.0));
  const double half_states = share * (states.rows + states.columns);
  const double lines = share * blocks * (mean_rows + mean_columns);
  // With fewer cells, more of the positions are P.
  double shared_seconds =
      (visited * ((share * cost::diagonal_sieve::kPositionTimesCells / cells) +
                  (in_diagonal * cost::diagonal_sieve::kPositionAndSource))) +
      (lines * cells * cost::diagonal_sieve::kLineAndCell) +
      (blocks * ((half_states * cost::diagonal_sieve::kTest) + cost::diagonal_sieve::kBlock));
  const bool with_lengths = plan.value == Value::kLength;
  // The columns have about a quarter as many sizes as their half has cells, and each size pads its last band.
  const double band_padding = static_cast<double>(parts.halves[kColumnHalf].size()) / 4 * kBandWidth;
  // A band reads whole columns of its sources. Where blocks differ much in size, those are observed to be
  // longer than its own by about this.
  const double source_rows = 1 + std::pow(states.rows / mean_rows / 10, 2);
  if (with_lengths) {
    const double scores = share * blocks * mean_rows * (mean_columns + band_padding);
    shared_seconds += (share * blocks * mean_block * cost::diagonal_lengths::kPosition) +
                      (scores * in_diagonal * (1 + source_rows) * cost::diagonal_lengths::kScoreAndSource) +
                      (lines * cells * cost::diagonal_lengths::kLineAndCell);
  }
  plan.threads = threads_worth(shared_seconds, budget.threads());
  const double table_entries = half_states * (cells + turns);
  const double largest_block = std::min(kLargestBlockTimesMean * mean_block, states.rows * states.columns);
  const double largest_side =
      std::sqrt(largest_block) * std::max(mean_rows, mean_columns) / std::sqrt(mean_block);
  plan.estimate = {
      .method = "diagonal sieve",
      .positions = positions,
      .memory_bytes =
          (positions * share / turns * kStoredBytesTimesCells / cells) +
          (std::min(plan.threads, 2U) * largest_block / 8) +
          (plan.threads * ((largest_side * ((4 * cells) + (3 * sizeof(StripLine)))) + (8 * half_states))) +
          (4 * table_entries) + (12 * lines) + (blocks * (300 + (8 * in_diagonal))) +
          ((half_states + states.diagonal) * 2 * sizeof(CellSet)),
      .seconds = (shared_seconds / plan.threads) + (table_entries * cost::diagonal_sieve::kLineAndCell) +
                 (states.diagonal * cost::diagonal_sieve::kDiagonal)};
  if (with_lengths) {
    plan.estimate.memory_bytes += (positions / turns * kLossesTimesCells / cells * sizeof(LossMatrix::Loss)) +
                                  (plan.threads * share * (largest_block + (largest_side * band_padding))) +
                                  (16 * lines / share);
  }
  if (!parts.is_mirrored) return;
  // Blocks of two sizes of diagonal keep marks at once, and the commonest size has three times its share.
  constexpr double kMostHeirMarksBytes = 1e9;
  const double spare = std::max(0.0, static_cast<double>(budget.memory_bytes()) - plan.estimate.memory_bytes);
  const double bytes = std::min({(visited / 8 * 6 / in_diagonal) + 1e6, kMostHeirMarksBytes, spare / 2});
  plan.heir_marks_bytes = static_cast<std::uint64_t>(bytes);
  plan.estimate.memory_bytes += bytes;
}

}  // namespace

std::optional<DiagonalPlan> plan_diagonal_sieve(Value value, const Solid& solid, const std::string& name,
                                                const Budget& budget, std::optional<DiagonalCut> cut) {
  constexpr std::size_t kMostScoredCells = 254;  // A score of one byte holds a game of 253 bites.
  std::optional<DiagonalPlan> best;
  std::optional<double> positions;
  for (const DiagonalCut tried : cut ? std::vector{*cut} : cuts_to_try(solid)) {
    auto parts = CutParts::of(solid, tried);
    const auto states = parts ? count_states(*parts, tried) : std::nullopt;
    if (states && !positions) positions = likely_positions(solid);
    if (!parts || !states || !positions) continue;
    DiagonalPlan plan{.value = value,
                      .task = (value == Value::kLength ? "lengths of " : "outcomes of ") + name,
                      .cut = tried,
                      .parts = std::move(*parts)};
    if (value == Value::kLength &&
        (plan.parts.cells() > kMostScoredCells || states->rows > LossMatrix::kMostRows))
      continue;
    price_cut(plan, *positions, *states, budget);
    if (!best || plan.estimate.seconds < best->estimate.seconds) best = std::move(plan);
  }
  if (best) best->estimate.refusal = budget.refusal("the " + best->task, best->estimate);
  return best;
}

}  // namespace chomp
