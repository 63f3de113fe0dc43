// Boxes of any dimension, Grundy values and sums, against the plain solver of posets.
#include <numeric>
#include <thread>

#include "chomp/box.hpp"
#include "chomp/error.hpp"
#include "engines/solid/stack/solid_outcomes.hpp"
#include "engines/solid/stack/solid_values.hpp"
#include "questions/analysis/analyze.hpp"
#include "questions/openings/openings.hpp"
#include "support/boards.hpp"
#include "support/each_target.hpp"
#include "support/plain_boxes.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

TEST(Solid, AnalysesAgreeWithThePlainSolver) {
  // One solver serves all, so its kept tables are tested too.
  Solver solver;
  EXPECT_TRUE(holds([&] {
    const PlainBoxes::Part part = any_part(36);
    PlainBoxes plain({part});
    const bool has_lengths = any_in(0, 1) == 1;
    const GameAnalysis analysis = analyze(solver, Solid(part.sides, part.bites),
                                          {.outcome_only = !has_lengths, .grundy = true}, Budget({}));
    CHOMP_REQUIRE(analysis.grundy == plain.solver().grundy(plain.whole()));
    CHOMP_REQUIRE(analysis.moves && analysis.moves->size() == plain.whole().size());
    CHOMP_REQUIRE(std::ranges::all_of(*analysis.moves,
                                      [&](const GameMove& move) { return plain.agrees(move, false); }));
    CHOMP_REQUIRE(!has_lengths || (analysis.length == plain.solver().length(plain.whole()) && analysis.line &&
                                   std::ssize(*analysis.line) == analysis.length));
  }));
}

TEST(Solid, SumsAgreeWithThePlainSolver) {
  EXPECT_TRUE(holds([] {
    const std::vector parts{any_part(16), any_part(12), any_part(8)};
    PlainBoxes plain(parts);
    std::vector<Solid> solids;
    solids.reserve(parts.size());
    for (const auto& [sides, bites] : parts) solids.emplace_back(sides, bites);
    Solver solver;
    const GameAnalysis analysis = analyze_sum(solver, solids, {.grundy = true}, Budget({}));
    CHOMP_REQUIRE(analysis.grundy == plain.solver().grundy(plain.whole()));
    CHOMP_REQUIRE(analysis.moves && analysis.moves->size() == plain.whole().size());
    CHOMP_REQUIRE(
        std::ranges::all_of(*analysis.moves, [&](const GameMove& move) { return plain.agrees(move, true); }));
  }));
}

/// Tiny leaves and any heads give a small solid all the structure of a large one.
SolidPlan any_plan(Value value, const Solid& solid) {
  SolidPlan plan = plan_solid(value, solid, "a solid", Budget({}));
  plan.leaf_size = static_cast<std::uint64_t>(any_in(1, 1 << any_in(2, 9)));
  plan.heads = plan_heads(*plan.tree, plan.tree->size() >> any_in(0, 6), 1);
  plan.threads = static_cast<unsigned>(any_in(1, 3));
  return plan;
}

TEST_P(EachTarget, TheStackSieveAndTableAgreeOnEveryPositionForAnyPlan) {
  EXPECT_TRUE(holds([] {
    const PlainBoxes::Part part = any_part(48);
    const Solid solid(part.sides, part.bites);
    const Budget budget({});
    const Value kind = any_in(0, 1) == 0 ? Value::kGrundy : Value::kLength;
    const SolidValues values(any_plan(kind, solid), budget);
    const SolidValues usual(plan_solid(kind, solid, "a solid", budget), budget);
    const SolidOutcomes outcomes(any_plan(Value::kOutcome, solid), budget);
    std::vector<std::uint64_t> ranks(usual.tree().size() - 1);
    std::iota(ranks.begin(), ranks.end(), 1);
    std::vector<bool> expected(ranks.size());
    for (const std::uint64_t rank : ranks)
      expected[rank - 1] = (kind == Value::kGrundy ? usual.at_rank(rank) : usual.at_rank(rank) % 2) == 0;
    CHOMP_REQUIRE(std::ranges::all_of(
        ranks, [&](std::uint64_t rank) { return values.at_rank(rank) == usual.at_rank(rank); }));
    CHOMP_REQUIRE(outcomes.are_p(ranks) == expected);
  }));
}

// Only at such sizes is a widening made of steps.
TEST_P(EachTarget, TheStackSieveAgreesWithTheBlockSieveAndWithTheTable) {
  const Budget budget({});
  const auto stacked = [&](const Cell& sides) {
    return SolidOutcomes(plan_solid(Value::kOutcome, Solid(sides), "a box", budget), budget).p_positions();
  };
  EXPECT_EQ(stacked({7, 22}), solve_openings({7, 22}).p_positions);
  const SolidValues lengths(plan_solid(Value::kLength, Solid({3, 3, 9}), "a box", budget), budget);
  std::uint64_t losses = 0;
  for (std::uint64_t rank = 1; rank < lengths.tree().size(); ++rank)
    losses += lengths.at_rank(rank) % 2 == 0 ? 1U : 0U;
  EXPECT_EQ(stacked({3, 3, 9}), losses);
}

// From the reference values of the design, which a separate program computed.
TEST(Solid, MatchesTheKnownOpenings) {
  EXPECT_EQ(reply("chomp analyze 3x3x3")["winning_moves"].dump(), "[[2,2,2]]");
  EXPECT_EQ(reply("chomp analyze 4x4x4 --outcome-only")["winning_moves"].dump(), "[[3,4,4],[4,3,4],[4,4,3]]");
  EXPECT_EQ(run("chomp openings 2x3x8 --format tsv | tail -1").out, "2x3x8\t1,3,7 2,2,6 2,3,4\n");
  EXPECT_EQ(reply("chomp analyze 2×30×2 --zero-based")["winning_moves"].dump(), "[[1,29,1]]");
}

TEST(Solid, HeightsAndBitesGiveTheSameBoard) {
  ScratchFolder folder;
  const Json bitten = reply("chomp analyze 2x3x4 --bite 2,2,1 --bite '(1, 2, 4)'");
  for (const char* text :
       {"4 3 3\n4\n", "# mine\r\n4;3;3\r\n4;;\r\n", "\"4\",\"3.0\",\"3\"\n\"4\"", "[[4,3,3],[4,0,0]]"})
    EXPECT_EQ(reply("chomp analyze --heights " + folder.write("heights", text)), bitten) << text;
  expect_refusal("chomp analyze --heights " + folder.write("heights", "3 2\n2 3\n"), 2,
                 "(2,2) passes that at (1,2)");
  expect_refusal("chomp analyze --heights " + folder.write("heights", "3 x\n"), 2, "(1,2)");
  expect_refusal("chomp analyze --heights " + folder.write("heights", "#N/A,2\n1,1\n"), 2, "(1,1)");
  expect_refusal("chomp analyze 2x3x4 --bite 2,2", 2, "3 numbers");
  expect_refusal("chomp analyze 2x3x4 --bite 3,1,1", 2, "not in 2x3x4");
  expect_refusal("chomp analyze '2^30*3^20'", 2, "divisor game");
}

TEST(Solid, WorkPastTheLimitsIsRefusedAndAStopEndsIt) {
  expect_refusal("chomp openings 9x9x9", 3, "of memory");
  expect_refusal("chomp openings 5x5x8 --time-limit 1 --memory 20G", 3, "would take about");
  const Json stolen = reply("chomp analyze 99999x99999x99999");
  EXPECT_EQ(stolen["outcome"], "N");
  EXPECT_TRUE(stolen["winning_moves"].is_null());
  std::jthread owner([] {});
  Solver solver;
  EXPECT_THROW(plan_openings(solver, {3, 3, 30},
                             Budget({.stop = owner.get_stop_token(),
                                     .on_progress = [&](const Progress&) { owner.request_stop(); }}))
                   .run(),
               Interrupted);
}

/// A b-file of the Grundy values of the boards that the shell loop prints, largest first.
std::string grundy_terms(const std::string& boards) {
  return run(boards +
             " | chomp analyze --input - --grundy --outcome-only --format tsv | tail -n +2 | cut -f 9 | tac "
             "| nl -w1 -s' '")
      .out;
}

TEST(Grundy, MatchesTheOeis) {
  EXPECT_EQ(grundy_terms("seq -f 3x%g 64 -1 1"), read_file(CHOMP_SOURCE_DIR "/tests/data/A069001.txt"));
  EXPECT_EQ(grundy_terms("for n in {10..1}; do echo ${n}x$n; done"),
            run("head -10 " CHOMP_SOURCE_DIR "/tests/data/A225366.txt").out);
}

TEST(SlowGrundy, MatchesTheOeisForAllSquares) {
  EXPECT_EQ(grundy_terms("for n in {14..1}; do echo ${n}x$n; done"),
            read_file(CHOMP_SOURCE_DIR "/tests/data/A225366.txt"));
}

// The values pass the 256 that a register holds.
TEST(Grundy, TheTableAndTheFormulaForTwoRowsAgree) {
  const Budget budget({});
  const SolidValues table(plan_solid(Value::kGrundy, Solid({2, 200}), "two rows", budget), budget);
  Solver solver;
  const Wanted wanted{.outcome_only = true, .values_only = true, .grundy = true};
  for (int second = 0; second <= 200; ++second)
    EXPECT_EQ(analyze(solver, Position({200, second}), wanted, budget).grundy, table.at({200, second}));
  EXPECT_GT(table.at({200, 200}), 256);
  EXPECT_EQ(run("chomp analyze '2000001 + 1^2000001' --format tsv | cut -f 2").out, "outcome\nP\n");
}

TEST(Grundy, AListHasThePositionsOfOneValue) {
  const std::string values = " | chomp analyze --input - --grundy --format tsv | cut -f 1,9";
  const std::string listed = run("chomp list 5x4 --grundy 3" + values + " | tail -n +2").out;
  EXPECT_GT(listed.size(), 10U);
  EXPECT_EQ(listed, run("chomp list 5x4" + values + " | grep -P '\\t3$'").out);
}

// A P-position has the Grundy value 0, and 3,1 is two heaps of Nim, of 2 and 1.
TEST(Grundy, APartThatIsPCountsAsZeroHoweverLarge) {
  for (const std::string part : {"2xw", "w,1^w", "1000004,1000002,2"}) {
    const Json sum = reply("chomp analyze --grundy '" + part + " + 3,1'");
    EXPECT_EQ(sum["grundy"], 3) << part;
    EXPECT_EQ(sum["winning_moves"].dump(), R"([{"bite":[1,3],"part":2}])") << part;
    EXPECT_EQ(sum["winning_moves_complete"], false) << part;
    EXPECT_EQ(reply("chomp analyze '2,1 + " + part + "'")["outcome"], "P") << part;
  }
  EXPECT_EQ(run("chomp analyze '3xw + 3,1'").status, 3);
}

TEST(Grundy, ABiteInASumNamesItsPart) {
  EXPECT_EQ(reply("chomp analyze '2x2 + 2x2' --bite 2:2,2")["winning_moves"].dump(),
            R"([{"bite":[2,2],"part":1}])");
  expect_refusal("chomp analyze '2x2 + 2x2' --bite 2,2", 2, "names its part");
  expect_refusal("chomp analyze '2x2 + 2,3'", 2, "part 2");
}

}  // namespace
}  // namespace chomp::testing
