#include "questions/analysis/infinite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "engines/family/proof.hpp"
#include "rules/counting.hpp"

namespace chomp {
namespace {

/// Every other infinite board can be bitten to one of these, or to a finite P-position.
bool is_infinite_loss(const Solid& board) {
  return board == Solid(Cell{2, kOmega}) || board == Solid(Cell{kOmega, 2}) ||
         board == Solid({kOmega, kOmega}, {{2, 2}});
}

/// The board's finitely many rows, with the infinite ones cut to this length.
Position cut_to(const Solid& board, std::int64_t length) { return board.after({1, length + 1}).position(); }

/// Bites in one row take each other's cells, so at most one of them wins.
struct FirstRowWin {
  std::optional<std::int64_t> column;
  Message doubt;  ///< Why there may be one after all, if none is found.
};

Planned<FirstRowWin> first_row_win(const Position& position, Solver& solver, const Budget& budget) {
  const auto run = [position, &solver, &budget]() -> FirstRowWin {
    const GameAnalysis analysis = analyze(solver, position, Wanted::outcomes(), budget);
    if (!analysis.winning_moves) return {.doubt = analysis.unknown.at("winning_moves")};
    for (const Bite bite : analysis.winning_bites()) {
      if (bite.row == 1) return {.column = bite.column};
    }
    return {.doubt = analysis.winning_moves_complete ? "" : analysis.unknown.at("winning_moves_complete")};
  };
  return {plan_analysis(solver, position, Wanted::outcomes(), budget), run};
}

/// No first row is P that passes the second by more than the lower rows' cells, so all longer ones can be
/// left out.
Planned<FirstRowWin> win_with_one_arm(const Solid& board, Solver& solver, const Budget& budget) {
  const std::int64_t second = std::max<std::int64_t>(board.line_length({2, 1}, 1), 1);
  const std::int64_t lower_cells = cut_to(board, second).cells() - second;
  return first_row_win(cut_to(board, second + lower_cells + 1), solver, budget);
}

/// No theorem bounds the bite, so this only looks as far as is quick.
Planned<FirstRowWin> search_first_row(const Solid& board, const Message& why, Solver& solver,
                                      const Budget& budget) {
  constexpr double kMostPositions = 1e9;
  std::int64_t width = 2;
  while (count_positions_below(cut_to(board, width + (width / 8) + 1)) <= kMostPositions)
    width += (width / 8) + 1;
  return first_row_win(cut_to(board, width), solver, budget).then([width, why](FirstRowWin win) {
    if (win.doubt.empty())
      win.doubt =
          worded("a bite that leaves {} cells or more of the infinite lines may win too: {}", width, why);
    return win;
  });
}

/// The bite would leave two equal rows, which only the last member of a finite family has.
Planned<FirstRowWin> win_with_two_arms(const Solid& board, Solver& solver, const Budget& budget) {
  const auto view =
      view_as(cut_to(board, board.line_length({3, 1}, 1)), Arms::kTwoRows, false, kMaxFixedCells);
  if (!view) {
    return search_first_row(
        board, fmt::format("the finite rows have over {} cells, too many for a family", kMaxFixedCells),
        solver, budget);
  }
  const auto family = solver.plan(Prove{.fixed = view->member.fixed}, budget);
  if (const auto refusal = total_of(family.plans).refusal)
    return search_first_row(board, *refusal, solver, budget);
  const auto run = [board, family, member = view->member, &solver, &budget]() mutable {
    try {
      const FamilyResult result = family.run();
      if (!result.proof)
        throw LimitError("the family over the finite rows is not proved: " + result.why_not_proved);
      member.a = member.b = result.family.pattern.start() + 1;
      const std::vector<Bite> wins = result.proof->winning_bites(member);
      return wins.empty() || wins.front().row > 1 ? FirstRowWin()
                                                  : FirstRowWin{.column = wins.front().column};
    } catch (const LimitError& limit) {
      return search_first_row(board, limit.message(), solver, budget).run();
    }
  };
  return {family.plans, run};
}

/// The bite that leaves a finite board, as one in the first row of the board lying along its infinite side.
Planned<FirstRowWin> finite_win(const Solid& whole, Solver& solver, const Budget& budget) {
  const auto at_once = [](const FirstRowWin& win) {
    return Planned<FirstRowWin>{.run = [win] { return win; }};
  };
  // With an infinite row and an infinite column, no bite leaves a finite board.
  if (std::ranges::count(whole.sides(), kOmega) == 2) return at_once({});
  const Solid board = whole.sides()[0] == kOmega ? whole.along({1, 0}) : whole;
  if (board.sides()[0] == 1) return at_once({.column = 2});
  // Every bite leaves a rectangle, which strategy stealing wins.
  if (board.corners().empty()) return at_once({});
  if (board.line_length({2, 1}, 1) != kOmega) return win_with_one_arm(board, solver, budget);
  if (board.line_length({3, 1}, 1) != kOmega) return win_with_two_arms(board, solver, budget);
  return search_first_row(board, "no family is known with three free arms", solver, budget);
}

}  // namespace

GameAnalysis analyze_infinite_board(Solver& solver, const Solid& board, Gaps& gaps, const Budget& budget) {
  GameAnalysis analysis{.outcome = is_infinite_loss(board) ? Outcome::kP : Outcome::kN,
                        .method = "infinite board: theorems, and finite solves"};
  std::vector<Bite> wins;
  for (const Cell& bite : std::vector<Cell>{{1, 3}, {2, 2}, {3, 1}}) {
    if (board.allows(bite) && is_infinite_loss(board.after(bite))) wins.push_back(bite_of(bite));
  }
  FirstRowWin win;
  try {
    win = finite_win(board, solver, budget).run();
  } catch (const LimitError& limit) {
    win.doubt = limit.message();
  }
  if (win.column) wins.push_back(board.sides()[0] == kOmega ? Bite{*win.column, 1} : Bite{1, *win.column});
  analysis.winning_moves_complete = win.column || win.doubt.empty();
  if (analysis.winning_moves_complete || !wins.empty())
    analysis.winning_moves = GameAnalysis::of_wins(wins).winning_moves;
  gaps.outcomes = win.doubt;
  note_infinite_gaps(analysis, gaps);
  return analysis;
}

Plans plan_infinite_board(Solver& solver, const Solid& board, const Budget& budget) {
  return finite_win(board, solver, budget).plans;
}

void note_infinite_gaps(GameAnalysis& analysis, Gaps& gaps) {
  if (analysis.outcome == Outcome::kP) analysis.grundy = 0;
  gaps.lengths = gaps.line = "there are infinitely many bites, and no lengths are computed";
  gaps.grundy = "it may be an infinite ordinal, and is not computed";
  if (gaps.moves.empty()) gaps.moves = gaps.lengths;
}

}  // namespace chomp
