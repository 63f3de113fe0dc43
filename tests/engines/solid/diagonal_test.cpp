// The diagonal sieve, and the checkpoints of both sieves for solids.
#include <filesystem>
#include <fstream>

#include "engines/solid/diagonal/diagonal_lengths.hpp"
#include "engines/solid/diagonal/diagonal_sieve.hpp"
#include "questions/census/census.hpp"
#include "questions/openings/openings.hpp"
#include "rules/solid_count.hpp"
#include "support/each_target.hpp"
#include "support/offers.hpp"
#include "support/plain_boxes.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

Cell any_cell(const Cell& sides) {
  Cell cell;
  for (const std::int64_t side : sides) cell.push_back(any_in(1, static_cast<int>(side)));
  return cell;
}

/// The solid itself, and some positions within it.
std::vector<Solid> any_within(const Solid& solid, int count) {
  std::vector<Solid> positions{solid};
  for (int position = 0; position < count; ++position) {
    positions.push_back(solid);
    for (int bites = any_in(1, 3); bites > 0; --bites) {
      if (const Cell bite = any_cell(solid.sides()); positions.back().allows(bite))
        positions.back() = positions.back().after(bite);
    }
  }
  return positions;
}

std::vector<Cell> bites_that_leave(const Solid& position) {
  std::vector<Cell> bites = position.corners();
  for (std::size_t axis = 0; axis < position.axes(); ++axis)
    bites.emplace_back(position.axes(), 1)[axis] += position.sides()[axis];
  return bites;
}

SolidWins in_order(SolidWins wins) {
  std::ranges::for_each(wins.of_asked, std::ranges::sort);
  return wins;
}

PlainBoxes::Part any_part_or_symmetric() {
  const std::vector<Cell> symmetric{{3, 3, 3}, {2, 2, 2, 2}, {3, 2, 2, 2}, {2, 2, 2, 2, 2}, {2, 2, 7}};
  return any_in(0, 1) == 0 ? any_part(36) : PlainBoxes::Part{any_item(symmetric), {}};
}

DiagonalPlan plan_with_any_cut(Value value, const Solid& solid) {
  const auto x = static_cast<std::size_t>(any_in(0, static_cast<int>(solid.axes()) - 1));
  const std::size_t y =
      (x + static_cast<std::size_t>(any_in(1, static_cast<int>(solid.axes()) - 1))) % solid.axes();
  const DiagonalCut cut{x, y, any_in(-1, 1) * any_in(0, 2)};
  DiagonalPlan plan = plan_diagonal_sieve(value, solid, "a solid", Budget({}), cut).value_or(DiagonalPlan());
  plan.threads = static_cast<unsigned>(any_in(1, 3));
  return plan;
}

TEST(DiagonalSieve, LengthsAgreeWithThePlainSolverForAnyCut) {
  EXPECT_TRUE(holds([] {
    const PlainBoxes::Part part = any_part_or_symmetric();
    const Solid solid(part.sides, part.bites);
    const Budget budget({});
    const DiagonalPlan plan = plan_with_any_cut(Value::kLength, solid);
    DiagonalLengths lengths(plan, budget);
    lengths.score(plan, nullptr, budget);
    for (const Solid& position : any_within(solid, 2)) {
      PlainBoxes plain({{part.sides, bites_that_leave(position)}});
      const auto bites = lengths.bites_of(position);
      CHOMP_REQUIRE(bites.size() == plain.whole().size());
      for (const auto& [bite, length] : bites) CHOMP_REQUIRE(length == plain.length_after(bite));
      std::vector<Cell> eaten = lengths.eaten_at(lengths.number_of(position));
      eaten.insert(eaten.end(), solid.corners().begin(), solid.corners().end());
      CHOMP_REQUIRE(Solid(solid.sides(), eaten) == position);
    }
  }));
}

// These have columns of one size that fill several bands. The stack table looks at every bite of every
// position.
TEST_P(EachTarget, TheDiagonalSieveTakesTheCensusOfTheStackTable) {
  for (const Solid& solid :
       {Solid({4, 4, 4}), Solid({3, 4, 5}), Solid({2, 3, 3, 2}), Solid({5, 5, 3}, {{3, 3, 2}, {4, 5, 1}})}) {
    const auto census_by = [&](const std::string& method) {
      const auto plan = [&](Solver& solver, const Budget& budget) {
        return plan_census(solver, PositionSet::below(solid), nothing_known(), budget);
      };
      return run_by(method, plan, {.threads = 3});
    };
    const Census expected = census_by("stack table");
    const Census census = census_by("diagonal sieve");
    const auto are_same = [](const Census::Group& one, const Census::Group& other) {
      return one.length == other.length && one.positions == other.positions && one.examples == other.examples;
    };
    EXPECT_EQ(census.boards, expected.boards);
    EXPECT_TRUE(std::ranges::equal(census.histogram, expected.histogram, are_same));
    EXPECT_TRUE(std::ranges::equal(census.short_losses, expected.short_losses, are_same));
    EXPECT_TRUE(are_same(census.longest, expected.longest));
  }
}

TEST(DiagonalSieve, AgreesWithThePlainSolverForAnyCut) {
  EXPECT_TRUE(holds([] {
    const PlainBoxes::Part part = any_part_or_symmetric();
    PlainBoxes plain({part});
    const Solid solid(part.sides, part.bites);
    const Budget budget({});
    DiagonalPlan plan = plan_with_any_cut(Value::kOutcome, solid);
    plan.heir_marks_bytes >>= any_in(0, 6);
    const std::vector<Solid> asked = any_within(solid, 8);
    const SolidWins wins = in_order(sieve_by_diagonal(plan, asked, nullptr, budget));
    CHOMP_REQUIRE(likely_positions(solid) == static_cast<double>(wins.positions));
    for (std::size_t index = 0; index < asked.size(); ++index)
      CHOMP_REQUIRE(wins.of_asked[index] == plain.wins_after(bites_that_leave(asked[index])));
  }));
}

// Only at such sizes does a block have several strips.
TEST_P(EachTarget, TheDiagonalSieveAgreesWithTheStackSieve) {
  const Budget budget({});
  for (const auto& [solid, cut] : {std::pair(Solid({2, 4, 4}).after({2, 4, 4}), DiagonalCut{1, 2, 0}),
                                   {Solid({7, 7, 2}, {{4, 4, 2}, {6, 6, 1}}), {0, 1, 0}},
                                   {Solid({4, 5, 5}, {{3, 4, 2}}), {0, 1, 0}},
                                   {Solid({3, 4, 2, 2}), {0, 1, -1}}}) {
    std::vector<Solid> asked{solid};
    for (const auto bites = solid.legal_bites(200); const Cell& bite : *bites)
      asked.push_back(solid.after(bite));
    const SolidWins expected =
        in_order(answer_by("stack sieve", Values{.set = solid, .asked = asked::Solids{asked}})->solid_wins);
    DiagonalPlan plan =
        plan_diagonal_sieve(Value::kOutcome, solid, "a solid", budget, cut).value_or(DiagonalPlan());
    plan.threads = 3;
    plan.most_strips_alone = 1;
    const SolidWins wins = in_order(sieve_by_diagonal(plan, asked, nullptr, budget));
    EXPECT_EQ(wins.positions, expected.positions);
    EXPECT_EQ(wins.p_positions, expected.p_positions);
    EXPECT_EQ(wins.of_asked, expected.of_asked);
  }
}

// Brouwer and Christensen, arXiv 1702.03018: up to six things, taking the full set wins.
TEST(DiagonalSieve, TheFullSetWinsOnSixPrimes) {
  const Json answer = reply("chomp divisors 30030 --outcome-only");
  EXPECT_EQ(answer["winning_moves"].dump(), R"(["30030"])");
  const Solid six(Cell(6, 2));
  // One less than the Dedekind number, OEIS A000372.
  EXPECT_EQ(answer_by("diagonal sieve", Values{.set = six, .asked = asked::Solids{}})->solid_wins.positions,
            7'828'353U);
}

// The same source: on seven, a set of four wins.
TEST(SlowDiagonalSieve, AProductOfFourWinsOnSevenPrimes) {
  const Json wins = reply("chomp divisors 510510 --outcome-only --time-limit 900")["winning_moves"];
  EXPECT_EQ(wins.size(), 35U);
  EXPECT_EQ(wins.front(), "210");
}

TEST(SolidCheckpoint, EachSieveGoesOnFromWhateverIsSound) {
  namespace fs = std::filesystem;
  const Solid solid({3, 4, 4});
  const std::vector<Solid> asked{solid, solid.after({2, 2, 3})};
  for (const std::string method : {"stack sieve", "diagonal sieve"}) {
    const ScratchFolder folder;
    const Values query{.set = solid, .asked = asked::Solids{asked}, .checkpoint = folder.path() / "work"};
    const SolidWins whole = in_order(answer_by(method, query)->solid_wins);
    std::vector<fs::path> blocks;
    for (const auto& entry : fs::directory_iterator(folder.path() / "work")) {
      if (entry.path().extension() == ".block") blocks.push_back(entry.path());
    }
    std::ranges::sort(blocks);
    ASSERT_GT(blocks.size(), 3U);
    const std::string first = read_file(blocks[1]);
    const auto kept_since = fs::last_write_time(blocks[3]);
    fs::remove(blocks[0]);
    fs::copy_file(blocks[3], blocks[1], fs::copy_options::overwrite_existing);
    std::ofstream(blocks[2], std::ios::app) << 'x';
    Solver solver;
    // With other threads, and with the planner's choice.
    const SolidWins resumed = in_order(solver.plan(query, Budget({.threads = 3})).run()->solid_wins);
    EXPECT_EQ(resumed.p_positions, whole.p_positions) << method;
    EXPECT_EQ(resumed.of_asked, whole.of_asked) << method;
    EXPECT_EQ(read_file(blocks[1]), first) << method;
    EXPECT_EQ(fs::last_write_time(blocks[3]), kept_since) << method;
  }
}

TEST(SolidCheckpoint, FormatOneIsReadAndNotWrittenAgain) {
  for (const std::string sieve : {"stack", "diagonal"}) {
    const ScratchFolder folder;
    const std::string stored = CHOMP_SOURCE_DIR "/tests/data/solids/" + sieve + "-1";
    ASSERT_EQ(run(folder.enter() + "cp -r " + stored + " work && touch -d 2001-01-01 work/*").status, 0);
    EXPECT_EQ(reply(folder.enter() + "chomp openings 2x2x3 --checkpoint work"),
              reply("chomp openings 2x2x3"));
    EXPECT_EQ(run(folder.enter() + "find work -type f -newermt 2002-01-01").out, "") << sieve;
  }
}

TEST(SolidCheckpoint, ATimeLimitEndsTheWorkAndOtherFoldersAreLeftAlone) {
  ScratchFolder folder;
  const std::string chomp = folder.enter() + "chomp ";
  expect_refusal(chomp + "openings 3x3x40 --checkpoint work --time-limit 0.5", 3, "ran out");
  expect_refusal(chomp + "analyze 3x3x4 --outcome-only --checkpoint work", 2, "another solid");
  expect_refusal(chomp + "divisors 720 --outcome-only --checkpoint " + folder.write("notes", "mine"), 2,
                 "left as it is");
  expect_refusal(chomp + "openings 3x3x4 --checkpoint .", 2, "left as it is");
  expect_refusal(chomp + "analyze 8x10 --outcome-only --checkpoint new", 2, "finite solid");
  expect_refusal(folder.enter() + "echo x >>work/solid; chomp openings 3x3x40 --checkpoint work", 4,
                 "damaged");
  EXPECT_EQ(reply(chomp + "divisors 720 --outcome-only --checkpoint new")["winning_moves"].dump(),
            R"(["15","20"])");
}

TEST(SolidCheckpoint, AnAnalysisEndsWithStatus3UntilItsSolveIsFinished) {
  for (const std::string question : {"analyze 3x3x40", "divisors '2^39*9*25'"}) {
    const ScratchFolder folder;
    const Result stopped =
        run(folder.enter() + "chomp " + question + " --outcome-only --checkpoint work --time-limit 0.1");
    EXPECT_EQ(stopped.status, 3) << question;
    EXPECT_THAT(stopped.err, ::testing::HasSubstr("ran out")) << question;
  }
}

TEST(SolidCheck, AcceptsTheOpeningsAndNoOthers) {
  EXPECT_GT(reply("chomp openings 2x3x4 --check")["checked"], 24);
  Solver solver;
  const Budget budget({});
  Openings openings = plan_openings(solver, {2, 3, 4}, budget).run();
  openings.of = [of = openings.of](const Cell& box) {
    return box == Cell{2, 2, 3} ? std::vector<Cell>{{2, 2, 2}} : of(box);
  };
  EXPECT_THROW(check_openings(solver, {2, 3, 4}, openings, {}, budget), Error);
}

}  // namespace
}  // namespace chomp::testing
