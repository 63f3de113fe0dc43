#include "solver/poset_analysis.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "engines/reference/poset_solver.hpp"
#include "runtime/quantities.hpp"
#include "runtime/ticker.hpp"

namespace chomp {
namespace {

using reference::PosetSolver;

/// Lengths are an extra, so without a time limit they may add only so much to the memo.
constexpr double kBytesForLengths = 32e6;

/// Calls fill(move, what it leaves) for each move.
template <typename Fill>
std::vector<GameMove> moves_of(const PosetSolver& solver, const PosetSolver::State& state, Fill fill) {
  std::vector<GameMove> moves;
  for (std::size_t element = 0; element < state.size(); ++element) {
    if (state[element])
      fill(moves.emplace_back(GameMove{.cell = {static_cast<std::int64_t>(element)}}),
           solver.after(state, element));
  }
  return moves;
}

void add_lengths(PosetSolver& solver, PosetSolver::State state, GameAnalysis& analysis) {
  const auto fill = [&](GameMove& move, const PosetSolver::State& left) {
    move.length = solver.length(left);
    move.grundy = solver.grundy(left);
    move.outcome = move.grundy == 0 ? Outcome::kP : Outcome::kN;
  };
  analysis.settle(moves_of(solver, state, fill));
  std::vector<Cell> line;
  while (std::ranges::count(state, true) > 0) {
    line.push_back(std::ranges::min(moves_of(solver, state, fill), is_better).cell);
    state = solver.after(state, static_cast<std::size_t>(line.back().front()));
  }
  analysis.line = std::move(line);
}

}  // namespace

GameAnalysis analyze_poset(const Poset& poset, const std::vector<bool>& left, bool outcome_only,
                           Context context) {
  const bool has_time_limit = context.time_limit_seconds.has_value();
  context.time_limit_seconds = context.time_limit_seconds.value_or(kDefaultSeconds);
  const Budget budget(std::move(context));
  const auto memory = static_cast<double>(budget.memory_bytes());
  Ticker ticker(budget, "the poset");
  double used = 0;
  double enough = memory;
  const auto watch = [&](double bytes) {
    ticker.tick();
    used = bytes;
    if (bytes > memory)
      throw LimitError(
          fmt::format("the positions of the poset outgrew {} of memory (--memory)", describe_bytes(memory)));
    if (bytes > enough)
      throw LimitError("lengths need every position, not just its connected parts; --time-limit allows that");
  };
  const auto solver = PosetSolver::make(
      poset.names.size(), [&](std::size_t low, std::size_t high) { return poset.takes[low][high]; }, watch);

  GameAnalysis analysis{.method = "plain solver"};
  std::string reason = "only outcomes were asked for";
  try {
    analysis.settle(moves_of(*solver, left, [&](GameMove& move, const PosetSolver::State& state) {
      ticker.set_fraction(static_cast<double>(move.cell.front()) / static_cast<double>(left.size()));
      move.grundy = solver->grundy(state);
      move.outcome = move.grundy == 0 ? Outcome::kP : Outcome::kN;
    }));
    if (!has_time_limit) enough = used + kBytesForLengths;
    if (!outcome_only) add_lengths(*solver, left, analysis);
  } catch (const LimitError& limit) {
    reason = limit.what();
  }
  ticker.finish();
  analysis.explain_gaps(reason, true);
  return analysis;
}

}  // namespace chomp
