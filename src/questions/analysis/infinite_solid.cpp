// What can be said of an infinite solid depends on its infinite lines of cells. docs/reference/infinite.md
// has the arguments.
//
//   one line               It is N, and is won by a cut of that line.
//   two, at right angles   It has the outcome of the game on its other cells.
//   two, side by side      The proved family of those stacks settles it.
//   more                   It is N if a search finds a bite to a P-position with no such line, or with two.
//                          A closed set can show that it is P, or that any bite leaves a P-position.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "engines/family/stack_families.hpp"
#include "questions/analysis/infinite.hpp"

namespace chomp {
namespace {

constexpr std::size_t kManyLines = 3;

std::vector<std::size_t> infinite_axes(const Solid& solid) {
  std::vector<std::size_t> axes;
  for (std::size_t axis = 0; axis < solid.axes(); ++axis) {
    if (solid.sides()[axis] == kOmega) axes.push_back(axis);
  }
  return axes;
}

/// The cell so far along an axis from a base.
Cell cell_along(Cell base, std::size_t axis, std::int64_t coordinate) {
  base[axis] = coordinate;
  return base;
}

/// The cells that lie on no infinite line, where those all pass through the poison. Throws LimitError past
/// `most`.
std::vector<Cell> cells_off_the_axes(Solid solid, std::size_t most) {
  const Cell poison(solid.axes(), 1);
  const std::vector<std::size_t> axes = infinite_axes(solid);
  std::size_t on_axes = 0;
  for (const std::size_t axis : axes) {
    std::int64_t reach = 1;
    for (const Cell& corner : solid.corners()) reach = std::max(reach, corner[axis]);
    solid = solid.after(cell_along(poison, axis, reach + 1));
    on_axes +=
        static_cast<std::size_t>(std::min<std::int64_t>(reach, static_cast<std::int64_t>(most) + 1) - 1);
  }
  auto cells = solid.legal_bites(most + on_axes);
  if (!cells) throw LimitError(fmt::format("the cells off its infinite lines are more than {}", most));
  std::erase_if(*cells, [&](const Cell& cell) {
    return std::ranges::any_of(axes, [&](std::size_t axis) { return cell_along(cell, axis, 1) == poison; });
  });
  return std::move(*cells);
}

GameAnalysis won_by(const std::vector<Cell>& bites, std::string method) {
  std::vector<GameMove> wins;
  wins.reserve(bites.size());
  for (const Cell& bite : bites) wins.push_back({.cell = bite, .outcome = Outcome::kP});
  GameAnalysis analysis = GameAnalysis::of_wins(std::move(wins));
  analysis.method = std::move(method);
  return analysis;
}

/// All of them. Throws LimitError if they are not known.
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

// Past the other cells, each bite among them rules out at most one length of the line. So if no shorter cut
// wins, one of the next few lengths is P.
Planned<GameAnalysis> with_one_line(Solver& solver, const Solid& solid, const Budget& budget) {
  const std::size_t axis = infinite_axes(solid).front();
  const Cell poison(solid.axes(), 1);
  const std::vector<Cell> others = cells_off_the_axes(solid, kMaxFixedCells);
  std::int64_t reach = 1;
  for (const Cell& cell : others) reach = std::max(reach, cell[axis]);
  const Solid finite = solid.after(cell_along(poison, axis, reach + std::ssize(others) + 2));
  return {plan_analysis(solver, finite, Wanted::outcomes(), budget),
          [finite, axis, poison, &solver, &budget] {
            std::vector<Cell> wins = all_wins(solver, finite, budget);
            std::erase_if(wins, [&](const Cell& bite) { return cell_along(bite, axis, 1) != poison; });
            return won_by(wins, "infinite solid: one infinite line, and a finite solve");
          }};
}

// A bite in either line leaves the other alone, and so loses.
Planned<GameAnalysis> with_crossed_lines(Solver& solver, const Solid& solid, const Budget& budget) {
  const std::vector<Cell> cells = cells_off_the_axes(solid, kMaxPosetElements);
  const auto poset = std::make_shared<Poset>();
  for (const Cell& low : cells) {
    std::vector<bool>& taken = poset->takes.emplace_back();
    for (const Cell& high : cells) taken.push_back(takes(low, high));
  }
  const auto all = std::make_shared<const std::vector<bool>>(cells.size(), true);
  return solver.plan(Moves{.poset = poset.get(), .left = all.get()}, budget)
      .then([cells, poset, all](const GameAnalysis& others) {
        if (!others.winning_moves_complete) throw LimitError(others.unknown.at("length"));
        std::vector<Cell> wins;
        for (const GameMove& win : others.wins_found())
          wins.push_back(cells[static_cast<std::size_t>(win.cell.front())]);
        return won_by(wins, "infinite solid: two infinite lines, and the game on the other cells");
      });
}

Planned<GameAnalysis> with_few_lines(Solver& solver, const Solid& solid, std::size_t lines,
                                     const Budget& budget) {
  if (lines == 1) return with_one_line(solver, solid, budget);
  const auto stacks = TwoStacks::of(solid, kMaxFixedCells);
  if (!stacks) return with_crossed_lines(solver, solid, budget);
  return solver.plan(Prove{.stacks = stacks}, budget).then([](const FamilyResult& result) {
    if (!result.stack_proof)
      throw LimitError("the family of its two infinite stacks is not proved: " + result.why_not_proved);
    return won_by(result.stack_proof->infinite_wins(), "infinite solid: proved family");
  });
}

/// The bites along one infinite line. Of two, one takes the other's cell, so at most one wins. The analysis
/// of what a far one leaves settles all nearer ones too.
struct LineOfBites {
  [[nodiscard]] Cell bite(std::int64_t coordinate) const { return cell_along(base, axis, coordinate); }

  Cell base;
  std::size_t axis = 0;
  std::int64_t first = 1;
  std::int64_t ruled_out_to = first - 1;
  std::int64_t next = ruled_out_to;  ///< The bite to try.
  double seconds = 0;                ///< What that try should take.
  bool is_done = false;
};

class InfiniteSearch {
 public:
  InfiniteSearch(Solver& solver, const Solid& solid, const Budget& budget)
      : solver_(solver), solid_(solid), budget_(budget) {}

  /// Until one wins, or with `goes_on` until the time is up. It puts off the tries that should take longer
  /// than `longest_try`, and returns whether there are any.
  bool run(bool goes_on, double longest_try) {
    if (lines_.empty()) find_lines();
    while (goes_on || wins_.empty()) {
      const auto line = std::ranges::min_element(
          lines_, {}, [](const LineOfBites& one) { return std::pair(one.is_done, one.seconds); });
      if (line == lines_.end() || line->is_done || line->seconds >= budget_.seconds_left(0)) break;
      if (line->seconds > longest_try) return true;
      try_next(*line);
    }
    return false;
  }

  [[nodiscard]] const std::vector<Cell>& wins() const { return wins_; }

  [[nodiscard]] std::string how_far() const {
    std::vector<std::string> ranges;
    for (const LineOfBites& line : lines_) {
      if (line.ruled_out_to < line.first) continue;
      ranges.push_back(fmt::format("({})", fmt::join(line.bite(line.first), ",")));
      if (line.ruled_out_to > line.first)
        ranges.back() += fmt::format(" to ({})", fmt::join(line.bite(line.ruled_out_to), ","));
    }
    return ranges.empty() ? ""
                          : fmt::format("the search ruled out the cells {}, counted from 1; ",
                                        fmt::join(ranges, " and "));
  }
  [[nodiscard]] bool could_go_on() const { return !std::ranges::all_of(lines_, &LineOfBites::is_done); }

 private:
  [[nodiscard]] std::size_t lines_after(const Cell& bite) const {
    return count_infinite_lines(solid_.after(bite), kManyLines);
  }

  /// A bite leaves the lines between its own and the poison, so only those near the poison leave at most two.
  void find_lines() {
    const Cell poison(solid_.axes(), 1);
    for (const std::size_t axis : infinite_axes(solid_)) {
      add_line({.base = poison, .axis = axis, .first = 2});
      for (std::size_t side = 0; side < solid_.axes(); ++side) {
        for (const std::int64_t coordinate : {2, 3}) {
          if (side != axis) add_line({.base = cell_along(poison, side, coordinate), .axis = axis});
        }
      }
    }
  }

  void add_line(LineOfBites line) {
    budget_.check();
    // Where even the furthest bite leaves one line, all do, and lose.
    if (solid_.line_length(line.base, line.axis) != kOmega || lines_after(line.bite(kOmega)) == 1) return;
    aim(lines_.emplace_back(std::move(line)));
  }

  /// Picks a bite that costs several times as much as the last.
  void aim(LineOfBites& line) const {
    constexpr double kGrowth = 4;
    constexpr double kLeastSeconds = 1e-3;
    const double enough = std::max(kGrowth * line.seconds, kLeastSeconds);
    const std::int64_t furthest = (2 * line.next) + 2;
    while (line.next < furthest && lines_after(line.bite(line.next + 1)) < kManyLines) {
      const double seconds = seconds_for(solid_.after(line.bite(line.next + 1)));
      if (line.next > line.ruled_out_to && seconds > std::min(enough, budget_.seconds_left(0))) break;
      ++line.next;
      line.seconds = seconds;
    }
    line.is_done = line.next == line.ruled_out_to;
  }

  [[nodiscard]] double seconds_for(const Solid& left) const {
    const Estimate estimate = total_of(plan_analysis(solver_, left, Wanted::outcomes(), budget_));
    if (estimate.refusal) return std::numeric_limits<double>::infinity();
    // The estimate of a poset is only a bound, and far too high.
    return std::ranges::count(left.sides(), kOmega) == 2
               ? std::min(estimate.seconds, std::log2(estimate.positions + 1) * 1e-3)
               : estimate.seconds;
  }

  void try_next(LineOfBites& line) {
    // A proof may take far longer than was thought, and other lines must get their turns.
    constexpr double kPatience = 8;
    constexpr double kLeastPatience = 0.5;
    const double patience = std::max(kPatience * line.seconds, kLeastPatience);
    const Cell bite = line.bite(line.next);
    std::vector<Cell> replies;
    try {
      replies = all_wins(solver_, solid_.after(bite), budget_.for_at_most(patience));
    } catch (const LimitError&) {
      line.seconds = patience;
      line.next = (line.ruled_out_to + 1 + line.next) / 2;
      return;
    }
    const auto nearer = std::ranges::find_if(
        replies, [&](const Cell& reply) { return line.bite(reply[line.axis]) == reply; });
    if (replies.empty() || nearer != replies.end()) {
      const Cell& win = replies.empty() ? bite : *nearer;
      if (std::ranges::count(wins_, win) == 0) wins_.push_back(win);
      line.is_done = true;
      return;
    }
    line.ruled_out_to = line.next;
    aim(line);
  }

  Solver& solver_;
  const Solid& solid_;
  const Budget& budget_;
  std::vector<LineOfBites> lines_;
  std::vector<Cell> wins_;
};

std::string published_word_on(const Solid& solid) {
  if (!solid.corners().empty()) return "";
  Cell sides = solid.along(solid.long_axes(0)).sides();
  std::ranges::sort(sides);
  if (sides == Cell{kOmega, kOmega, kOmega} || sides == Cell{3, 3, kOmega})
    return "; Gale lists this one as open";
  if (sides != Cell{2, 2, kOmega, kOmega}) return "";
  return "; Huddleston and Shurman (\"Transfinite Chomp\") state that this one is P, which is cited here and "
         "not checked";
}

constexpr const char* kInfiniteSearch = "infinite solid: search of the cheapest bites";

constexpr const char* kClosedSet = "infinite solid: proved closed set";

bool is_brief(const Wanted& wanted) {
  return wanted.search == Search::kNone || wanted.search == Search::kBrief;
}

constexpr double kFirstClosedSetSeconds = 2;

Budget budget_of_search(const Wanted& wanted, const Budget& limits) {
  return is_brief(wanted) ? limits.for_at_most(kBriefSearchSeconds + kFirstClosedSetSeconds)
                          : limits.for_search();
}

/// The search for a closed set, which is given more time at each turn.
class ClosedSetSearch {
 public:
  ClosedSetSearch(Solver& solver, const Solid& solid, ClosureCheck check, const Budget& budget)
      : solver_(solver), stacks_(Stacks::of(solid)), check_(check), budget_(budget) {}

  /// What is found in so many seconds is then checked, within the budget.
  std::shared_ptr<const ClosedSet> run(double seconds) {
    if (!stacks_) return nullptr;
    const auto work = solver_.plan(
        Prove{.brief_seconds = seconds, .verdict = ClosedSet{*stacks_}, .closure_check = check_}, budget_);
    try {
      const auto refusal = total_of(work.plans).refusal;
      const FamilyResult result = refusal ? FamilyResult{.why_not_proved = *refusal} : work.run();
      if (result.closed_set) return result.closed_set;
      why_not_ = result.why_not_proved;
      stacks_.reset();
    } catch (const LimitError&) {
      return nullptr;
    }
    return nullptr;
  }

  [[nodiscard]] bool could_go_on() const { return stacks_.has_value(); }
  [[nodiscard]] const Message& why_not() const { return why_not_; }

 private:
  Solver& solver_;
  std::optional<Stacks> stacks_;
  ClosureCheck check_;
  const Budget& budget_;
  Message why_not_ = stacks_ ? "no closed set was found in time"
                             : "a closed set is sought only with one infinite side, up to 16 stacks, and "
                               "finite stacks of up to 1,000 cells";
};

// Most positions are won by a cheap bite, so that search starts. The two then take turns.
GameAnalysis with_many_lines(Solver& solver, const Solid& solid, const Wanted& wanted, Gaps& gaps,
                             const Budget& limits) {
  constexpr double kFirstTrySeconds = 0.05;
  constexpr double kGrowth = 4;
  const Budget budget = budget_of_search(wanted, limits);
  const Budget with_check = limits.for_search();
  InfiniteSearch search(solver, solid, budget);
  ClosedSetSearch closed(solver, solid, wanted.closure_check, with_check);
  std::shared_ptr<const ClosedSet> proved;
  const bool goes_on = wanted.search == Search::kEveryWin && !wanted.values_only;
  try {
    search.run(false, kFirstTrySeconds);
    for (double seconds = kFirstClosedSetSeconds; search.wins().empty() && budget.seconds_left(0) > 0;
         seconds *= kGrowth) {
      proved = closed.run(std::min(seconds, budget.seconds_left(0)));
      if (proved || (!search.run(false, seconds) && !closed.could_go_on())) break;
    }
    if (proved && !proved->opening) {
      GameAnalysis lost = won_by({}, kClosedSet);
      lost.closed_set = proved;
      return lost;
    }
    if (goes_on) search.run(true, std::numeric_limits<double>::infinity());
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): what is found so far stands
  }
  std::vector<Cell> wins = search.wins();
  if (proved) {
    if (const Cell bite = proved->position.bite(proved->opening.value_or(StackCut()));
        std::ranges::count(wins, bite) == 0)
      wins.push_back(bite);
  }
  gaps.outcomes =
      search.how_far() + (wins.empty() ? closed.why_not() : "other bites may win too") +
      published_word_on(solid) +
      (is_brief(wanted) && search.could_go_on() ? worded("; a {--time-limit} lets the search look further")
                                                : "");
  GameAnalysis analysis = wins.empty() ? GameAnalysis() : won_by(wins, proved ? kClosedSet : kInfiniteSearch);
  analysis.closed_set = proved;
  analysis.winning_moves_complete = false;
  return analysis;
}

}  // namespace

GameAnalysis analyze_infinite_solid(Solver& solver, const Solid& solid, const Wanted& wanted, Gaps& gaps,
                                    const Budget& budget) {
  const std::size_t lines = count_infinite_lines(solid, kManyLines);
  GameAnalysis analysis;
  try {
    if (lines == 1) analysis = {.outcome = Outcome::kN, .method = "infinite solid: one infinite line"};
    analysis = lines == kManyLines ? with_many_lines(solver, solid, wanted, gaps, budget)
                                   : with_few_lines(solver, solid, lines, budget).run();
  } catch (const LimitError& limit) {
    gaps.outcomes = limit.message();
  }
  note_infinite_gaps(analysis, gaps);
  if (!analysis.outcome)
    gaps = {.outcomes = gaps.outcomes, .lengths = gaps.outcomes, .grundy = gaps.outcomes};
  return analysis;
}

Plans plan_infinite_solid(Solver& solver, const Solid& solid, const Wanted& wanted, const Budget& budget) {
  const std::size_t lines = count_infinite_lines(solid, kManyLines);
  if (lines == kManyLines)
    return {
        {.estimate = {.method = kInfiniteSearch, .seconds = budget_of_search(wanted, budget).seconds_left(0)},
         .work = Work::kSearch}};
  try {
    return with_few_lines(solver, solid, lines, budget).plans;
  } catch (const LimitError& limit) {
    return {{.estimate = {.method = "none", .refusal = limit.message()}}};
  }
}

}  // namespace chomp
