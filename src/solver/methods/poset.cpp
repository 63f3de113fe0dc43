// Any finite poset, by its rules and a memo. The work cannot be foreseen, so it is never refused, and stops
// at a limit.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "chomp/error.hpp"
#include "engines/reference/poset_solver.hpp"
#include "runtime/quantities.hpp"
#include "runtime/ticker.hpp"
#include "solver/methods/all.hpp"

namespace chomp {
namespace {

using reference::PosetSolver;

static_assert(kMaxPosetElements <= reference::kMaxPosetElements);

std::vector<GameMove> poset_moves(PosetSolver& solver, const PosetSolver::State& state, bool with_lengths,
                                  Ticker& ticker) {
  std::vector<GameMove> moves;
  for (std::size_t element = 0; element < state.size(); ++element) {
    if (!state[element]) continue;
    ticker.set_fraction(static_cast<double>(element) / static_cast<double>(state.size()));
    const PosetSolver::State left = solver.after(state, element);
    moves.push_back(move_by_grundy({static_cast<std::int64_t>(element)}, solver.grundy(left)));
    if (with_lengths) moves.back().length = solver.length(left);
  }
  return moves;
}

GameAnalysis poset_lengths(PosetSolver& solver, PosetSolver::State state, Ticker& ticker) {
  GameAnalysis analysis = GameAnalysis::of_moves(poset_moves(solver, state, true, ticker));
  std::vector<Cell>& line = analysis.line.emplace();
  while (std::ranges::count(state, true) > 0) {
    line.push_back(std::ranges::min(poset_moves(solver, state, true, ticker), is_better).cell);
    state = solver.after(state, static_cast<std::size_t>(line.back().front()));
  }
  return analysis;
}

GameAnalysis solve_poset(const PosetQuery& query, const Budget& limits) {
  // Lengths are an extra, so without a time limit they may add only so much to the memo.
  constexpr double kBytesForLengths = 32e6;
  // In a larger poset one step can take milliseconds.
  constexpr std::size_t kFewElements = 64;
  const Budget budget = limits.for_search();
  const auto memory = static_cast<double>(budget.memory_bytes());
  Ticker ticker(budget, "the poset");
  double used = 0;
  double enough = memory;
  const auto watch = [&](double bytes) {
    ticker.tick();
    if (query.left.size() > kFewElements) budget.check();
    used = bytes;
    if (bytes > memory)
      throw LimitError(
          fmt::format("the positions of the poset outgrew {} of memory (--memory)", describe_bytes(memory)));
    if (bytes > enough)
      throw LimitError("lengths need every position, not just its connected parts; --time-limit allows that");
  };
  const auto solver = PosetSolver::make(
      query.left.size(), [&](std::size_t low, std::size_t high) { return query.poset.takes[low][high]; },
      watch);
  GameAnalysis analysis = GameAnalysis::of_moves(poset_moves(*solver, query.left, false, ticker));
  if (!limits.time_limit()) enough = used + kBytesForLengths;
  try {
    if (query.value == Value::kLength) analysis = poset_lengths(*solver, query.left, ticker);
  } catch (const LimitError& limit) {
    analysis.unknown["length"] = limit.what();
  }
  ticker.finish();
  analysis.method = "plain solver";
  return analysis;
}

class PosetMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<PosetQuery> offer(const PosetQuery& query, const Terms& terms) const override {
    constexpr double kBytesEach = 64;
    constexpr double kSecondsEach = 1e-5;
    const double most = std::exp2(static_cast<double>(std::ranges::count(query.left, true)));
    return {{.estimate = {.method = "plain solver, which stops at a limit; these are upper bounds",
                          .positions = most,
                          .memory_bytes = most * kBytesEach,
                          .seconds = most * kSecondsEach},
             .run = [&query, &budget = terms.budget] { return solve_poset(query, budget); }}};
  }
};

}  // namespace

std::unique_ptr<Method> poset_method() { return std::make_unique<PosetMethod>(); }

}  // namespace chomp
