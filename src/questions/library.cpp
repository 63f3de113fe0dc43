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
#include "questions/census/census.hpp"
#include "questions/known.hpp"
#include "questions/openings/openings.hpp"
#include "questions/sets/set_list.hpp"

namespace chomp {
namespace {

Analysis as_analysis(GameAnalysis game) {
  Analysis analysis{.outcome = game.outcome,
                    .winning_moves_complete = game.winning_moves_complete,
                    .length = game.length,
                    .method = std::move(game.method),
                    .unknown = {game.unknown.begin(), game.unknown.end()}};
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

/// A question with a solver of its own, which lasts as long as this does.
class OneQuestion {
 public:
  explicit OneQuestion(const Context& context) : budget_(context) {}

  Planned<Openings> openings(Box box) { return plan_openings(solver_, sides_of(box), budget_); }
  Planned<Census> census(const PositionSet& set, const Known& known) {
    return plan_census(solver_, set, std::make_shared<const Known>(known), budget_);
  }
  Planned<void> list(const PositionSet& set, const ListOptions& options, const ListVisit& visit) {
    return plan_list(solver_, {.set = set, .options = options}, visit, budget_);
  }
  Planned<Streamer> totals(int cells) {
    return solver_.plan(Stream{.set = PositionSet{.cells = cells}, .of = Stream::Of::kTotals}, budget_);
  }
  [[nodiscard]] const Budget& budget() const { return budget_; }

 private:
  Solver solver_;
  Budget budget_;
};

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
  announce_analysis(solver, position, state_->wanted, solver.budget_for(context));
}

Estimate Analyzer::estimate(const Position& position, const Context& context) const {
  Solver solver;
  return total_of(plan_analysis(solver, position, state_->wanted, Budget(context)));
}

void Known::add(std::span<const Position> positions, const Context& context) {
  Solver solver;
  KnownEditor::add(*this, positions, solver, Budget(context));
}

void Known::add_certificate(std::string_view text, const Context& context) {
  KnownEditor::add_certificate(*this, text, Budget(context));
}

BoxOpenings solve_openings(Box box, const Context& context) {
  OneQuestion question(context);
  const Budget& budget = question.budget();
  if (std::min(box.rows, box.cols) <= 3)
    budget.hold("the list of boards", std::max(bytes_of_boards(box), 0.0));
  const Openings openings = question.openings(box).run();
  BoxOpenings result{.positions = openings.positions, .p_positions = openings.p_positions};
  Cell sides{1, 1};
  do {
    budget.check();
    std::ranges::transform(openings.of(sides),
                           std::back_inserter(result.boards.emplace_back(box_of(sides)).openings), bite_of);
  } while (advance_within(sides, sides_of(box)));
  return result;
}

Estimate estimate_openings(Box box, const Context& context) {
  Estimate estimate = total_of(OneQuestion(context).openings(box).plans);
  if (std::min(box.rows, box.cols) > 3) return estimate;
  estimate.memory_bytes += bytes_of_boards(box);
  if (!estimate.refusal) estimate.refusal = Budget(context).refusal("the list of boards", estimate);
  return estimate;
}

BoxLengths solve_lengths(Box box, const Known& known, const Context& context) {
  const Census census = OneQuestion(context).census({.sides = sides_of(box)}, known).run();
  auto lengths = as_lengths<BoxLengths>(census);
  for (Cell sides{1, 1}; const int length : census.boards) {
    lengths.boards.push_back({.box = box_of(sides), .length = length});
    advance_within(sides, sides_of(box));
  }
  lengths.best_boards = best_boards(box, census);
  return lengths;
}

Estimate estimate_lengths(Box box, const Context& context) {
  return total_of(OneQuestion(context).census({.sides = sides_of(box)}, {}).plans);
}

void list_positions(Box box, const ListOptions& options, const ListVisit& visit, const Context& context) {
  OneQuestion(context).list({.sides = sides_of(box)}, options, visit).run();
}

Estimate estimate_list(Box box, const ListOptions& options, const Context& context) {
  return total_of(OneQuestion(context).list({.sides = sides_of(box)}, options, nullptr).plans);
}

std::vector<std::uint64_t> count_by_cells(int cells, const Context& context) {
  return OneQuestion(context).totals(cells).run()({}).losses;
}

Estimate estimate_count_by_cells(int cells, const Context& context) {
  return total_of(OneQuestion(context).totals(cells).plans);
}

CellLengths solve_lengths_by_cells(int cells, const Known& known, const Context& context) {
  const Census census = OneQuestion(context).census({.cells = cells}, known).run();
  auto lengths = as_lengths<CellLengths>(census);
  for (const Census::Group& group : census.longest_by_cells)
    lengths.longest_by_cells.push_back(
        {.length = group.length, .example = group.examples.front().position()});
  return lengths;
}

Estimate estimate_lengths_by_cells(int cells, const Context& context) {
  return total_of(OneQuestion(context).census({.cells = cells}, {}).plans);
}

void list_by_cells(int cells, const ListOptions& options, const ListVisit& visit, const Context& context) {
  OneQuestion(context).list({.cells = cells}, options, visit).run();
}

Estimate estimate_list_by_cells(int cells, const ListOptions& options, const Context& context) {
  return total_of(OneQuestion(context).list({.cells = cells}, options, nullptr).plans);
}

}  // namespace chomp
