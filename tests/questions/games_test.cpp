// Divisors and infinite boards.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "questions/analysis/analyze.hpp"
#include "read/game_notation.hpp"
#include "support/boards.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

using ::testing::HasSubstr;

// From the reference values of the design, which a separate program computed.
TEST(Divisors, MatchesTheKnownWins) {
  for (const auto& [number, wins] : {std::pair("12", R"(["12"])"),
                                     {"120", R"(["120"])"},
                                     {"360", R"(["6"])"},
                                     {"720", R"(["15","20"])"},
                                     {"'2³·9 * 35'", R"(["20","28"])"},
                                     {"1", "[]"},
                                     {"343", R"(["7"])"}})
    EXPECT_EQ(reply(std::string("chomp divisors ") + number)["winning_moves"].dump(), wins);
}

TEST(Divisors, AgreeWithThePosetOfDivisibility) {
  std::string relations;
  const auto is_left = [](int number) { return 2520 % number == 0 && number % 12 != 0 && number % 35 != 0; };
  for (int low = 2; low <= 2520; ++low) {
    for (int high = low; is_left(low) && high <= 2520; high += low)
      relations += is_left(high) ? fmt::format("{} {}\n", low, high) : "";
  }
  ScratchFolder folder;
  const Json plain = reply("chomp analyze --grundy --poset " + folder.write("file", relations));
  const Json game = reply("chomp divisors 2520 --taken 12,35 --grundy");
  EXPECT_EQ(game["length"], plain["length"]);
  EXPECT_THAT(game["moves"], ::testing::UnorderedElementsAreArray(plain["moves"]));
}

TEST(Divisors, LargeNumbersAreFactoredAndTwoPrimesAreABoard) {
  // The Fermat number F6, times the square of a prime. GMP-ECM leaks a few bytes in each call.
  EXPECT_EQ(
      reply("ASAN_OPTIONS=detect_leaks=0 chomp divisors '18446744073709551617 * 1000006000009'")["primes"]
          .dump(),
      R"(["274177","1000003","67280421310721"])");
  EXPECT_EQ(reply("chomp divisors '2^300*5^300'")["winning_moves"].dump(), R"(["10"])");
  // 8x10 is won at (4,9) and (5,6).
  EXPECT_EQ(reply("chomp divisors '2^7*3^9'")["winning_moves"].dump(), R"(["3888","52488"])");
}

TEST(Divisors, IllegalMovesAndBadNumbersAreNamed) {
  expect_refusal("chomp divisors 720 --taken 6,18", 2, "18, is illegal: it is a multiple of 6");
  expect_refusal("chomp divisors 720 --taken 32", 2, "does not divide 720");
  expect_refusal("chomp divisors 720 --taken 1", 2, "1 may not");
  expect_refusal("chomp divisors --primes 2,3 --taken 10", 2, "no product of 2, 3");
  expect_refusal("chomp divisors --primes 2,4", 2, "4, which is no prime");
  expect_refusal("chomp divisors 0", 2, "is 0");
  expect_refusal("chomp divisors 1,000", 2, "plain digits");
  expect_refusal("chomp divisors 2^99999999999", 3, "bits");
}

TEST(Divisors, InfiniteGamesAreSolvedWhereTheRemainderAllows) {
  EXPECT_EQ(reply("chomp divisors --primes 3,2")["winning_moves"].dump(), R"(["4","6","9"])");
  EXPECT_EQ(reply("chomp divisors --primes 2,3,5 --taken 3,25")["outcome"], "P");
  EXPECT_EQ(reply("chomp divisors --primes 2,3,5 --taken 32,27,25")["moves"],
            reply("chomp divisors 720")["moves"]);
  EXPECT_EQ(reply("chomp divisors --primes 2,3,5 --taken 4,9")["outcome"], "N");
  const Result open = run("chomp divisors --primes 2,3,5 --taken 30 --format json");
  EXPECT_EQ(open.status, 3);
  EXPECT_TRUE(Json::parse(open.out)["outcome"].is_null());
}

// Huddleston and Shurman; and for the last, the families [2a+3, 2, 1^(2a)] and [2a+2, 2, 1^(2a+1)].
TEST(Infinite, MatchesThePublishedValues) {
  for (const auto& [board, wins] : {std::pair("2xw", "[]"),
                                    {"ωx2", "[]"},
                                    {"w,1^w", "[]"},
                                    {"1xw", "[[1,2]]"},
                                    {"5xw", "[[3,1]]"},
                                    {"wx5", "[[1,3]]"},
                                    {"wxw", "[[1,3],[2,2],[3,1]]"},
                                    {"w,w,3", "[[1,6],[3,1]]"},
                                    {"w,w,5", "[[3,1]]"},
                                    {"w,w,2^w", "[[1,3],[2,2],[3,1]]"},
                                    {"900001,2,1^w", "[[900001,1]]"}}) {
    const Json answer = reply(std::string("chomp analyze ") + board);
    EXPECT_EQ(answer["winning_moves"].dump(), wins) << board;
    EXPECT_EQ(answer["outcome"], answer["winning_moves"].empty() ? "P" : "N") << board;
    EXPECT_EQ(answer["winning_moves_complete"], true) << board;
    EXPECT_TRUE(answer["length"].is_null()) << board;
  }
}

TEST(Infinite, TheBitesThatLeaveAFiniteBoardAgreeWithThePlainSolver) {
  reference::PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    constexpr int kSearched = 16;
    const auto arms = static_cast<std::size_t>(any_in(1, 2));
    Board board(arms, kSearched);
    for (int rows = any_in(1, 2); rows > 0; --rows) board.push_back(any_in(1, std::min(board.back(), 4)));
    const std::string text = fmt::format("w^{},{}", arms, fmt::join(std::span(board).subspan(arms), ","));
    const bool turned = any_in(0, 1) == 1;
    std::vector<Cell> expected;
    for (int column = 2; column <= kSearched; ++column) {
      if (plain.length(reference::bite(board, 1, column)) % 2 == 0)
        expected.push_back(turned ? Cell{column, 1} : Cell{1, column});
    }
    if (arms == 2) expected.push_back(turned ? Cell{1, 3} : Cell{3, 1});
    std::ranges::sort(expected);
    Solver solver;
    const Budget budget({});
    const GameAnalysis analysis =
        analyze(solver, parse_game(text, {.columns = turned}, budget).front(), {}, budget);
    CHOMP_REQUIRE(analysis.winning_moves_complete &&
                  std::ranges::equal(analysis.winning_bites(), expected, {}, cell_of));
  }));
}

TEST(Infinite, APowerOfOmegaIsRefusedWithBothReadings) {
  for (const char* text : {"ω²", "ω^2", "w^2", "w²", "$\\omega^{2}$", "(ω²)", "ω²,3", "w^2,", "3x3 + w^2"}) {
    expect_refusal(fmt::format("chomp analyze '{}'", text), 2, "ordinal");
    expect_refusal(fmt::format("chomp analyze '{}'", text), 2, "2xw");
  }
  for (const char* text : {"[w^2]", "w,w", "w^2,0", "w,w,", "w;w;", "w w 0"})
    EXPECT_EQ(reply(fmt::format("chomp analyze '{}'", text))["position"].dump(), R"(["w","w"])") << text;
}

TEST(Infinite, WhatIsNotComputedIsSaidToBeSo) {
  const Json many_arms = reply("chomp analyze w^9,2 --time-limit 0.01");
  EXPECT_EQ(many_arms["outcome"], "N");
  EXPECT_EQ(many_arms["winning_moves_complete"], false);
  EXPECT_EQ(reply("chomp analyze 5,3,1^w")["position"].dump(), R"([5,3,"1^w"])");
  for (const auto& [board, cause] : {std::pair("wxwxw", "open"),
                                     {"3x3xw", "open"},
                                     {"2x2xwxw", "cited"},
                                     {"3xw^w", "ordinal"},
                                     {"2x(w+1)", "ordinal"}}) {
    const Result result = run(fmt::format("chomp analyze '{}' --time-limit 0.1", board));
    EXPECT_EQ(result.status, 3) << board;
    EXPECT_THAT(result.err, HasSubstr(cause)) << board;
  }
  expect_refusal("chomp analyze 3,w", 2, "longer than");
  expect_refusal("chomp analyze 3^w,1", 2, "infinitely many rows");
}

}  // namespace
}  // namespace chomp::testing
