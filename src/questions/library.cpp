// The public interface of include/chomp/. Each call makes its budget from the caller's Context, asks a
// solver, and converts the answer.
#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "chomp/analysis.hpp"
#include "chomp/box.hpp"
#include "chomp/cells.hpp"
#include "questions/analysis/analyze.hpp"
#include "questions/known.hpp"
#include "questions/sets/set_list.hpp"
#include "questions/sets/sets.hpp"

namespace chomp {
namespace {

Analysis as_analysis(GameAnalysis game) {
  Analysis analysis{.outcome = game.outcome,
                    .winning_moves_complete = game.winning_moves_complete,
                    .length = game.length,
                    .method = std::move(game.method),
                    .unknown = std::move(game.unknown)};
  if (game.winning_moves) analysis.winning_moves = game.winning_bites();
  if (game.line) std::ranges::transform(*game.line, std::back_inserter(analysis.line.emplace()), bite_of);
  if (!game.moves) return analysis;
  std::vector<Move>& moves = analysis.moves.emplace();
  for (const GameMove& move : *game.moves)
    moves.push_back({.bite = bite_of(move.cell), .outcome = move.outcome, .length = move.length});
  return analysis;
}

BoxLengths::Group as_group(const Census::Group& group) {
  BoxLengths::Group converted{.length = group.length, .positions = group.positions};
  for (const Solid& example : group.examples) converted.examples.push_back(example.position());
  return converted;
}

template <typename Lengths>
Lengths as_lengths(const Census& census) {
  Lengths lengths{.longest = as_group(census.longest)};
  std::ranges::transform(census.histogram, std::back_inserter(lengths.histogram), as_group);
  std::ranges::transform(census.short_losses, std::back_inserter(lengths.short_losses), as_group);
  return lengths;
}

/// Puts a question to a solver of its own.
template <typename Ask>
auto ask_once(const Context& context, Ask ask) {
  Solver solver;
  return ask(solver, Budget(context));
}

template <typename Ask>
Estimate rehearse_once(const Context& context, Ask ask) {
  return ask_once(context, [&](Solver& solver, const Budget& budget) {
    return solver.rehearse([&] { ask(solver, budget); });
  });
}

auto census_question(const PositionSet& set, const Known& known) {
  return [&](Solver& solver, const Budget& budget) { return take_census(solver, set, known, budget); };
}

auto list_question(const PositionSet& set, const ListOptions& options, const ListVisit& visit) {
  return [&](Solver& solver, const Budget& budget) {
    list_set(solver, {.set = set, .options = options}, visit, budget);
  };
}

auto count_question(int cells) {
  return [cells](Solver& solver, const Budget& budget) { return solver.solve(CountQuery{cells}, budget); };
}

/// BoxOpenings lists every board, which the solver's answer does not.
double bytes_of_boards(Box box) {
  return 100 * static_cast<double>(box.rows) * static_cast<double>(box.cols);
}

}  // namespace

class Analyzer::State {
 public:
  Wanted wanted;
  Solver solver;
};

Analyzer::Analyzer(AnalysisOptions options) : state_(std::make_unique<State>()) {
  state_->wanted = {.known = std::make_shared<const Known>(std::move(options.known)),
                    .outcome_only = options.outcome_only,
                    .moves = options.moves,
                    .values_only = options.values_only};
}
Analyzer::Analyzer(Analyzer&&) noexcept = default;
Analyzer& Analyzer::operator=(Analyzer&&) noexcept = default;
Analyzer::~Analyzer() = default;

Analysis Analyzer::analyze(const Position& position, const Context& context) {
  state_->wanted.search = context.time_limit_seconds ? Search::kEveryWin : Search::kBrief;
  return as_analysis(
      chomp::analyze(state_->solver, position, state_->wanted, state_->solver.budget_for(context)));
}

void Analyzer::expect(const Position& position, const Context& context) {
  Solver& solver = state_->solver;
  solver.expect([&] { chomp::analyze(solver, position, state_->wanted, solver.budget_for(context)); });
}

Estimate Analyzer::estimate(const Position& position, const Context& context) const {
  return rehearse_once(context, [&](Solver& solver, const Budget& budget) {
    chomp::analyze(solver, position, state_->wanted, budget);
  });
}

void Known::add(std::span<const Position> positions, const Context& context) {
  ask_once(context,
           [&](Solver& solver, const Budget& budget) { KnownEditor::add(*this, positions, solver, budget); });
}

void Known::add_certificate(std::string_view text, const Context& context) {
  KnownEditor::add_certificate(*this, text, Budget(context));
}

BoxOpenings solve_openings(Box box, const Context& context) {
  return ask_once(context, [&](Solver& solver, const Budget& budget) {
    if (std::min(box.rows, box.cols) <= 3)
      budget.hold("the list of boards", std::max(bytes_of_boards(box), 0.0));
    const Openings openings = find_openings(solver, sides_of(box), budget);
    BoxOpenings result{.positions = openings.positions, .p_positions = openings.p_positions};
    Cell sides{1, 1};
    do {
      budget.check();
      std::ranges::transform(openings.of(sides),
                             std::back_inserter(result.boards.emplace_back(box_of(sides)).openings), bite_of);
    } while (advance_within(sides, sides_of(box)));
    return result;
  });
}

Estimate estimate_openings(Box box, const Context& context) {
  Estimate estimate = rehearse_once(
      context, [&](Solver& solver, const Budget& budget) { find_openings(solver, sides_of(box), budget); });
  if (std::min(box.rows, box.cols) > 3) return estimate;
  estimate.memory_bytes += bytes_of_boards(box);
  if (!estimate.refusal) estimate.refusal = Budget(context).refusal("the list of boards", estimate);
  return estimate;
}

BoxLengths solve_lengths(Box box, const Known& known, const Context& context) {
  const Census census = ask_once(context, census_question({.sides = sides_of(box)}, known));
  auto lengths = as_lengths<BoxLengths>(census);
  for (Cell sides{1, 1}; const int length : census.boards) {
    lengths.boards.push_back({.box = box_of(sides), .length = length});
    advance_within(sides, sides_of(box));
  }
  lengths.best_boards = best_boards(box, census);
  return lengths;
}

Estimate estimate_lengths(Box box, const Context& context) {
  return rehearse_once(context, census_question({.sides = sides_of(box)}, {}));
}

void list_positions(Box box, const ListOptions& options, const ListVisit& visit, const Context& context) {
  ask_once(context, list_question({.sides = sides_of(box)}, options, visit));
}

Estimate estimate_list(Box box, const ListOptions& options, const Context& context) {
  return rehearse_once(context, list_question({.sides = sides_of(box)}, options, nullptr));
}

std::vector<std::uint64_t> count_by_cells(int cells, const Context& context) {
  return ask_once(context, count_question(cells));
}

Estimate estimate_count_by_cells(int cells, const Context& context) {
  return rehearse_once(context, count_question(cells));
}

CellLengths solve_lengths_by_cells(int cells, const Known& known, const Context& context) {
  const Census census = ask_once(context, census_question({.cells = cells}, known));
  auto lengths = as_lengths<CellLengths>(census);
  for (const Census::Group& group : census.longest_by_cells)
    lengths.longest_by_cells.push_back(
        {.length = group.length, .example = group.examples.front().position()});
  return lengths;
}

Estimate estimate_lengths_by_cells(int cells, const Context& context) {
  return rehearse_once(context, census_question({.cells = cells}, {}));
}

void list_by_cells(int cells, const ListOptions& options, const ListVisit& visit, const Context& context) {
  ask_once(context, list_question({.cells = cells}, options, visit));
}

Estimate estimate_list_by_cells(int cells, const ListOptions& options, const Context& context) {
  return rehearse_once(context, list_question({.cells = cells}, options, nullptr));
}

}  // namespace chomp
