#include "chomp/analysis.hpp"

#include <gmock/gmock.h>

#include <set>

#include "chomp/error.hpp"
#include "chomp/notation.hpp"
#include "engines/all.hpp"
#include "rules/known_losses.hpp"
#include "support/boards.hpp"

namespace chomp::testing {
namespace {

using reference::PlainSolver;
using ::testing::HasSubstr;
using Bites = std::vector<Bite>;

Outcome parity(int length) { return length % 2 == 0 ? Outcome::kP : Outcome::kN; }

std::vector<Move> plain_moves(PlainSolver& solver, const Board& board) {
  std::vector<Move> moves;
  for (int row = 1; row <= std::ssize(board); ++row) {
    for (int column = row == 1 ? 2 : 1; column <= board[static_cast<std::size_t>(row - 1)]; ++column) {
      const int length = solver.length(reference::bite(board, row, column));
      moves.push_back({.bite = {.row = row, .column = column}, .outcome = parity(length), .length = length});
    }
  }
  std::ranges::sort(moves, {}, [](const Move& move) {
    const std::int64_t length = move.length.value_or(0);
    return std::pair(move.outcome == Outcome::kP ? length : 1'000'000 - length, move.bite);
  });
  return moves;
}

Analysis plain_analysis(PlainSolver& solver, Board board) {
  Analysis analysis{.outcome = parity(solver.length(board)), .length = solver.length(board)};
  Bites winning;
  for (const Move& move : analysis.moves.emplace(plain_moves(solver, board))) {
    if (move.outcome == Outcome::kP) winning.push_back(move.bite);
  }
  std::ranges::sort(winning);
  Bites line;
  while (solver.length(board) > 0) {
    line.push_back(plain_moves(solver, board).front().bite);
    board = reference::bite(board, static_cast<int>(line.back().row), static_cast<int>(line.back().column));
  }
  analysis.winning_moves = winning;
  analysis.line = line;
  return analysis;
}

bool agree(const Analysis& got, const Analysis& plain) {
  return got.outcome == plain.outcome && got.length == plain.length &&
         got.winning_moves == plain.winning_moves && got.moves == plain.moves && got.line == plain.line &&
         got.winning_moves_complete && got.unknown.empty();
}

Analysis analyze(const std::string& text, const AnalysisOptions& options = {}, const Context& context = {}) {
  return Analyzer(options).analyze(parse_position(text), context);
}

/// Counts the solves that a context sees finish.
Context counting(int& solves) {
  return {.on_progress = [&solves](const Progress& progress) {
    solves += progress.fraction == 1 && progress.task.starts_with("lengths") ? 1 : 0;
  }};
}

TEST(Analysis, AgreesWithThePlainSolverThroughOneCache) {
  for (const bool families : {false, true}) {
    PlainSolver plain(families ? reference::in_families : nullptr);
    Analyzer shared({.known = families ? Known::families() : Known()});
    EXPECT_TRUE(holds([&] {
      const Board board = any_board();
      Analyzer fresh({.known = families ? Known::families() : Known()});
      CHOMP_REQUIRE(agree(fresh.analyze(position_of(board)), plain_analysis(plain, board)));
      CHOMP_REQUIRE(agree(shared.analyze(position_of(board)), plain_analysis(plain, board)));
    }));
  }
}

TEST(Analysis, AgreesWithThePlainSolverOnEveryPositionOfABox) {
  for (const bool families : {false, true}) {
    PlainSolver plain(families ? reference::in_families : nullptr);
    Analyzer analyzer({.known = families ? Known::families() : Known()});
    for (const auto& [board, length] : plain.lengths_below(Board(6, 6))) {
      ASSERT_TRUE(agree(analyzer.analyze(position_of(board)), plain_analysis(plain, board)))
          << to_string(position_of(board));
    }
  }
}

TEST(Analysis, OutcomeOnlyFindsEveryWinningBite) {
  PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    const Board board = any_board();
    const Analysis got = Analyzer({.outcome_only = true}).analyze(position_of(board));
    const Analysis expected = plain_analysis(plain, board);
    CHOMP_REQUIRE(got.outcome == expected.outcome && got.winning_moves == expected.winning_moves);
    CHOMP_REQUIRE(got.winning_moves_complete && !got.length && !got.line && got.unknown.contains("length"));
  }));
}

template <typename Value>
constexpr bool kTakesADefault = requires(Value value) { value.value_or(*value); };

TEST(Analysis, AMissingValueCannotBeTakenForP) {
  static_assert(kTakesADefault<decltype(Analysis::length)>);
  static_assert(!kTakesADefault<decltype(GameAnalysis::grundy)>);
  static_assert(!kTakesADefault<decltype(GameAnalysis::length)>);
  static_assert(!kTakesADefault<decltype(GameAnalysis::moves)>);
  static_assert(!kTakesADefault<decltype(GameAnalysis::winning_moves)>);
  EXPECT_THROW(GameAnalysis::of_moves({move_by_grundy({1, 2}, 1), {.cell = {2, 1}}}), Error);
  EXPECT_THROW(std::ignore = *Solid({3, 3, 3}).legal_bites(25), Error);
  EXPECT_TRUE(GameAnalysis().length == Analysis().length && GameAnalysis().length != 0);
}

TEST(Analysis, WhatClosedFormsSayWithoutASolveIsTrue) {
  for (const bool families : {false, true}) {
    PlainSolver plain(families ? reference::in_families : nullptr);
    for (const auto& [board, length] : plain.lengths_below(Board(7, 7))) {
      const Position position = position_of(board);
      const Known known = families ? Known::families() : Known();
      const Budget budget({});
      SolveCache cache;
      const auto offer = formulas().moves(
          {.board = &position, .is_at_once = true, .known = &known, .most_moves = SIZE_MAX}, {budget, cache});
      const GameAnalysis got = offer ? offer->run() : GameAnalysis();
      const Analysis expected = plain_analysis(plain, board);
      ASSERT_EQ(got.outcome.value_or(parity(length)), parity(length)) << to_string(position);
      ASSERT_TRUE(!got.length || got.length == length) << to_string(position);
      ASSERT_TRUE(!got.line || std::ranges::equal(*got.line, expected.line.value_or(Bites{}), {}, bite_of))
          << to_string(position);
      ASSERT_TRUE(!got.winning_moves_complete || got.winning_bites() == expected.winning_moves)
          << to_string(position);
      Bites to_families = expected.winning_moves.value_or(Bites{});
      std::erase_if(to_families,
                    [&](Bite bite) { return !reference::in_families(board_of(position.after(bite))); });
      ASSERT_EQ(bites_to_classic_families(position), to_families) << to_string(position);
    }
  }
}

TEST(Analysis, OwnKnownPositionsShortenGamesAsInThePlainSolver) {
  const std::set<Board> own{{3, 2}, {2, 2, 1}, {5, 5, 3}, {3, 3, 3, 2, 2}, {4, 1, 1, 1}};
  Known known;
  known.add(std::vector{position_of({3, 2}), position_of({5, 5, 3}), position_of({4, 1, 1, 1})});
  PlainSolver plain([&](const Board& board) { return own.contains(board); });
  Analyzer analyzer({.known = known});
  for (const auto& [board, length] : plain.lengths_below(Board(6, 6))) {
    ASSERT_TRUE(agree(analyzer.analyze(position_of(board)), plain_analysis(plain, board)))
        << to_string(position_of(board));
  }
  EXPECT_THROW(known.add(std::vector{position_of({6, 3, 3}), position_of({3, 3})}), InputError);
  EXPECT_EQ(known.positions().size(), own.size());
}

// The expected values are the formulas of docs/reference/game.md.
TEST(Analysis, AnswersHugeClosedFormsWithNoSolve) {
  struct Case {
    const char* text;
    Bite bite;
    std::int64_t length;
  };
  int solves = 0;
  for (const auto& [text, bite, length] :
       {Case{"1x1000000", {1, 2}, 1}, Case{"2x1000000", {2, 1000000}, 1'999'999},
        Case{"1000000x2", {1000000, 2}, 1'999'999}, Case{"1000x1000", {2, 2}, 1999},
        Case{"100000000000,1^20000", {1, 20002}, 40'001}}) {
    const Analysis analysis = analyze(text, {}, counting(solves));
    EXPECT_EQ(analysis.winning_moves, Bites{bite}) << text;
    EXPECT_EQ(analysis.length, length) << text;
    EXPECT_THAT(analysis.unknown.at("moves"), HasSubstr("--all-moves"));
  }
  EXPECT_EQ(analyze("1000x1000", {.known = Known::families()}).length, 1);
  EXPECT_EQ(analyze("2x6000", {.moves = AnalysisOptions::Moves::kAlways})
                .moves.value_or(std::vector<Move>{})
                .size(),
            11'999U);
  EXPECT_EQ(solves, 0);
}

TEST(Analysis, SaysWhatItCannotKnow) {
  const Analysis stolen = analyze("1001x1003");
  EXPECT_EQ(stolen.outcome, Outcome::kN);
  EXPECT_EQ(stolen.method, "strategy stealing");
  EXPECT_FALSE(stolen.winning_moves || stolen.winning_moves_complete || stolen.length);
  EXPECT_THAT(stolen.unknown.at("winning_moves"), HasSubstr("names no move"));

  const Analysis partial = analyze("100,70,60^98");
  EXPECT_EQ(partial.winning_moves, (Bites{{2, 2}}));
  EXPECT_FALSE(partial.winning_moves_complete);

  const Analysis nothing = analyze("100,70,60^50");
  EXPECT_FALSE(nothing.outcome);
  EXPECT_THAT(nothing.unknown.at("outcome"), HasSubstr("would need"));
}

TEST(Analysis, FallsBackToOutcomesWhenLengthsDoNotFit) {
  const Analysis analysis = analyze("16x17", {}, {.threads = 1, .memory_bytes = 20'000'000});
  EXPECT_TRUE(analysis.winning_moves_complete);
  EXPECT_EQ(analysis.winning_moves, analyze("16x17", {.outcome_only = true}).winning_moves);
  EXPECT_THAT(analysis.unknown.at("length"), HasSubstr("--memory"));
}

TEST(Analysis, StartsNoLongSolveUnlessAllowed) {
  const Analyzer analyzer({.outcome_only = true});
  const Position position = parse_position("24x25");
  constexpr std::uint64_t kPlenty = 1'000'000'000'000;
  EXPECT_THAT(analyzer.estimate(position, {.threads = 2, .memory_bytes = kPlenty}).refusal.value_or(""),
              HasSubstr("--time-limit"));
  EXPECT_FALSE(analyzer.estimate(position, {.threads = 2, .memory_bytes = kPlenty, .time_limit_seconds = 1e6})
                   .refusal);
}

TEST(Analysis, SolvesOnlyWhatLiesBelowThePosition) {
  EXPECT_LT(Analyzer().estimate(parse_position("200,2,1^198")).positions, 100'000);
  // The arms are equal, so (2,2) leaves the lost L.
  EXPECT_THAT(analyze("200,2,1^198").winning_moves.value_or(Bites{}), ::testing::Contains(Bite{2, 2}));
  // [5,5,3] is P: Brouwer and others, "On Three-Rowed Chomp".
  EXPECT_EQ(analyze("100000000000,5,3").winning_moves, (Bites{{1, 6}}));
}

TEST(Analysis, CoversManyPositionsWithFewSolves) {
  std::vector<Position> positions;
  for (const auto& [board, length] : PlainSolver().lengths_below(Board(5, 9)))
    positions.push_back(position_of(board));
  for (const bool announced : {true, false}) {
    Analyzer analyzer({.moves = AnalysisOptions::Moves::kNever});
    int solves = 0;
    for (const Position& position : positions) {
      if (announced) analyzer.expect(position);
    }
    for (const Position& position : positions)
      ASSERT_TRUE(analyzer.analyze(position, counting(solves)).length);
    EXPECT_GE(solves, 1);
    EXPECT_LE(solves, announced ? 1 : 14);
  }
}

TEST(Analysis, ACoverThatIsAskedMuchIsSolvedOnceMoreAndAnswersAlike) {
  const Position position = parse_position("14x15");
  Analyzer analyzer({.moves = AnalysisOptions::Moves::kAlways});
  int solves = 0;
  const Analysis first = analyzer.analyze(position, counting(solves));
  EXPECT_EQ(solves, 1);
  for (int round = 0; round < 1000; ++round) {
    const Analysis again = analyzer.analyze(position, counting(solves));
    ASSERT_EQ(again.length, first.length);
    ASSERT_EQ(again.line, first.line);
  }
  EXPECT_EQ(solves, 2);
}

}  // namespace
}  // namespace chomp::testing
