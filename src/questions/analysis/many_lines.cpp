#include "questions/analysis/many_lines.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "questions/analysis/infinite_lines.hpp"

namespace chomp {
namespace {

/// The bites along one infinite line. Of two, one takes the other's cell, so at most one wins. The analysis
/// of what a far one leaves settles all nearer ones too.
struct LineOfBites {
  [[nodiscard]] Cell bite(std::int64_t coordinate) const {
    return cell_along(bases.front(), axis, coordinate);
  }

  std::vector<Cell> bases;  ///< Of the line and of its mirror images, whose bites fare alike.
  std::size_t axis = 0;
  std::int64_t first = 1;
  std::int64_t ruled_out_to = first - 1;
  std::int64_t next = ruled_out_to;  ///< The bite to try.
  double seconds = 0;                ///< What that try should take.
  std::int64_t stride = kOmega;      ///< The most to go on at once. It shrinks when a try runs out of time.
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
      for (const Cell& base : line.bases) {
        const auto name = [&](std::int64_t coordinate) {
          return fmt::format("({})", fmt::join(cell_along(base, line.axis, coordinate), ","));
        };
        ranges.push_back(name(line.first));
        if (line.ruled_out_to > line.first)
          ranges.back() += line.ruled_out_to == kOmega ? " onwards" : " to " + name(line.ruled_out_to);
      }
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
    const std::vector<std::size_t> axes = infinite_axes(solid_);
    for (const std::size_t axis : axes) {
      if (axes.size() == 1 && solid_.corners().empty()) {
        // Each of these leaves a finite box, which is N by strategy stealing.
        lines_.push_back(
            {.bases = {poison}, .axis = axis, .first = 2, .ruled_out_to = kOmega, .is_done = true});
      } else {
        add_line({.bases = {poison}, .axis = axis, .first = 2});
      }
      for (const std::vector<std::size_t>& alike : exchangeable_axes(axis)) {
        for (const std::int64_t coordinate : {2, 3}) {
          LineOfBites line{.axis = axis};
          for (const std::size_t side : alike) line.bases.push_back(cell_along(poison, side, coordinate));
          add_line(std::move(line));
        }
      }
    }
  }

  /// All axes but one, in groups. To exchange two of a group leaves the solid as it is.
  [[nodiscard]] std::vector<std::vector<std::size_t>> exchangeable_axes(std::size_t left_out) const {
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t side = 0; side < solid_.axes(); ++side) {
      if (side == left_out) continue;
      const auto alike = std::ranges::find_if(groups, [&](const std::vector<std::size_t>& group) {
        budget_.check();
        return solid_.is_symmetric_in(side, group.front());
      });
      (alike == groups.end() ? groups.emplace_back() : *alike).push_back(side);
    }
    return groups;
  }

  void add_line(LineOfBites line) {
    budget_.check();
    // Where even the furthest bite leaves one line, all do, and lose.
    if (solid_.line_length(line.bases.front(), line.axis) != kOmega || lines_after(line.bite(kOmega)) == 1)
      return;
    aim(lines_.emplace_back(std::move(line)), 0);
  }

  /// Picks a bite that costs several times as much as the last. None can cost less than that one did.
  void aim(LineOfBites& line, double last_seconds) const {
    constexpr double kGrowth = 4;
    constexpr double kLeastSeconds = 1e-3;
    const double enough = std::max(kGrowth * line.seconds, kLeastSeconds);
    const std::int64_t furthest = line.next + std::min(line.next + 2, line.stride);
    while (line.next < furthest && lines_after(line.bite(line.next + 1)) < kManyLines) {
      const double seconds = seconds_for(solid_.after(line.bite(line.next + 1)));
      if (line.next > line.ruled_out_to && seconds > std::min(enough, budget_.seconds_left(0))) break;
      ++line.next;
      line.seconds = std::max(seconds, last_seconds);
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
    const double start = budget_.elapsed_seconds();
    std::vector<Cell> replies;
    try {
      replies = all_wins(solver_, solid_.after(bite), budget_.for_at_most(patience));
    } catch (const LimitError&) {
      line.seconds = patience;
      line.next = (line.ruled_out_to + 1 + line.next) / 2;
      line.stride = line.next - line.ruled_out_to;
      return;
    }
    const auto nearer = std::ranges::find_if(
        replies, [&](const Cell& reply) { return line.bite(reply[line.axis]) == reply; });
    if (replies.empty() || nearer != replies.end()) {
      for (const Cell& base : line.bases) {
        const Cell win = cell_along(base, line.axis, (replies.empty() ? bite : *nearer)[line.axis]);
        if (std::ranges::count(wins_, win) == 0) wins_.push_back(win);
      }
      line.is_done = true;
      return;
    }
    line.ruled_out_to = line.next;
    aim(line, budget_.elapsed_seconds() - start);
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
      : solver_(solver), budget_(budget), request_{.closure_check = check} {
    const auto stacks = Stacks::of(solid);
    if (stacks) request_.verdict = ClosedSet{*stacks};
    why_never_ = stacks ? total_of(solver.plan(request_, budget).plans).refusal
                        : "a closed set is sought only with one infinite side, up to 16 stacks, and finite "
                          "stacks of up to 1,000 cells";
  }

  /// What is found in so many seconds is then checked, within the budget.
  std::shared_ptr<const FamilyResult> run(double seconds) {
    if (why_never_) return nullptr;
    request_.brief_seconds = seconds;
    try {
      const FamilyResult result = solver_.plan(request_, budget_).run();
      if (result.closed_set) return std::make_shared<const FamilyResult>(result);
      why_never_ = result.why_not_proved;
    } catch (const LimitError&) {
      return nullptr;
    }
    return nullptr;
  }

  [[nodiscard]] bool could_go_on() const { return !why_never_; }
  [[nodiscard]] Message why_not() const { return why_never_.value_or("no closed set was found in time"); }

 private:
  Solver& solver_;
  const Budget& budget_;
  Prove request_;
  std::optional<Message> why_never_;
};

}  // namespace

// Most positions are won by a cheap bite, so that search starts. The two then take turns. A closed set turns
// up early or never, so its share of the time falls.
GameAnalysis analyze_many_lines(Solver& solver, const Solid& solid, const Wanted& wanted, Gaps& gaps,
                                const Budget& limits) {
  constexpr double kFirstTrySeconds = 0.05;
  constexpr double kGrowth = 4;
  const Budget budget = budget_of_search(wanted, limits);
  const Budget with_check = limits.for_search();
  InfiniteSearch search(solver, solid, budget);
  ClosedSetSearch closed(solver, solid, wanted.closure_check, with_check);
  std::shared_ptr<const FamilyResult> proved;
  const bool goes_on = wanted.search == Search::kEveryWin && !wanted.values_only;
  try {
    search.run(false, kFirstTrySeconds);
    for (double seconds = kFirstClosedSetSeconds; search.wins().empty() && budget.seconds_left(0) > 0;
         seconds *= kGrowth) {
      proved = closed.run(std::min(seconds, budget.seconds_left(0)));
      const double longest_try = seconds * seconds / kFirstClosedSetSeconds;
      if (proved || (!search.run(false, longest_try) && !closed.could_go_on())) break;
    }
    if (proved && !proved->closed_set->opening) {
      GameAnalysis lost = won_by({}, kClosedSet);
      lost.proof = proved;
      return lost;
    }
    if (goes_on) search.run(true, std::numeric_limits<double>::infinity());
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): what is found so far stands
  }
  std::vector<Cell> wins = search.wins();
  if (proved) {
    const ClosedSet& set = *proved->closed_set;
    const Cell bite = set.position.bite(set.opening.value_or(StackCut()));
    if (std::ranges::count(wins, bite) == 0) wins.push_back(bite);
  }
  gaps.outcomes =
      search.how_far() + (wins.empty() ? closed.why_not() : "other bites may win too") +
      published_word_on(solid) +
      (is_brief(wanted) && search.could_go_on() ? worded("; a {--time-limit} lets the search look further")
                                                : "");
  GameAnalysis analysis = wins.empty() ? GameAnalysis() : won_by(wins, proved ? kClosedSet : kInfiniteSearch);
  analysis.proof = proved;
  analysis.winning_moves_complete = false;
  return analysis;
}

Plan plan_many_lines(const Wanted& wanted, const Budget& limits) {
  return {
      .estimate = {.method = kInfiniteSearch, .seconds = budget_of_search(wanted, limits).seconds_left(0)},
      .work = Work::kSearch};
}

}  // namespace chomp
