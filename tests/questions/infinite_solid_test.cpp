// Infinite solids, and the families of two stacks.
#include <fmt/format.h>

#include <sstream>

#include "chomp/error.hpp"
#include "engines/family/certificate.hpp"
#include "questions/analysis/analyze.hpp"
#include "support/certificates.hpp"
#include "support/offers.hpp"
#include "support/plain_boxes.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

using ::testing::HasSubstr;

/// Two infinite stacks, and a few cells beside them, in three or four dimensions.
Solid any_two_stacks() {
  const auto axes = static_cast<std::size_t>(any_in(3, 4));
  Cell sides(axes, 2);
  sides.front() = 3;
  sides.back() = kOmega;
  std::vector<Cell> corners;
  for (std::size_t axis = 0; axis + 1 < axes; ++axis) {
    Cell& next = corners.emplace_back(axes, 1);
    next[axis] = sides[axis];
    next.back() = any_in(1, axes == 3 ? 4 : 2);
  }
  Solid solid(sides, corners);
  for (int bites = any_in(0, 2); bites > 0; --bites) {
    Cell bite;
    for (const std::int64_t side : sides)
      bite.push_back(any_in(1, static_cast<int>(std::min<std::int64_t>(side, 3))));
    if (count_infinite_lines(std::ranges::max(bite) > 1 ? solid.after(bite) : solid, 3) == 2 &&
        solid.allows(bite))
      solid = solid.after(bite);
  }
  return solid;
}

TEST(StackFamily, EveryPatternAgreesWithThePlainSolver) {
  EXPECT_TRUE(holds([] {
    constexpr int kHeight = 14;
    const Solid solid = any_two_stacks();
    const TwoStacks stacks = TwoStacks::of(solid, 100).value_or(TwoStacks());
    CHOMP_REQUIRE(stacks.solid() == solid);
    const FamilyResult result = prove_family({.stacks = stacks}, Budget({}));
    CHOMP_REQUIRE(result.stack_proof != nullptr);
    Cell sides = solid.sides();
    sides.back() = kHeight;
    PlainBoxes plain({{sides, solid.corners()}});
    const Pattern& pattern = result.family.pattern;
    for (int b = pattern.first_b; b <= kHeight; ++b) {
      for (int a = std::max(b, stacks.least_height(stacks.fixed, 0)); a <= kHeight; ++a)
        CHOMP_REQUIRE(plain.wins_after({stacks.bite(0, a), stacks.bite(1, b)}).empty() ==
                      (pattern.a_at(b) == a));
    }
    const FamilyResult checked = check_certificate(certificate_text(result), Budget({}));
    CHOMP_REQUIRE(checked.stack_proof->infinite_wins() == result.stack_proof->infinite_wins());
  }));
}

TEST(StackFamily, FormatTwoIsReadAndEveryAlteredValueIsRejected) {
  const std::string stored = CHOMP_SOURCE_DIR "/tests/data/certificate-2.json";
  EXPECT_EQ(reply("chomp family --check " + stored), reply("chomp family --stacks 'w,1 / w,1 / 1'"));
  expect_refusal("chomp analyze 4x7 --known " + stored, 2, "about a solid");
  const Json sound = Json::parse(read_file(stored));
  const Json flat = sound.flatten();
  for (const auto& [path, value] : flat.items()) {
    std::vector<Json> others;
    if (value.is_number() && path != "/version")
      others = {value.get<int>() - 1, value.get<int>() + 1, 999'999};
    if (value == "P" || value == "N") others = {value == "P" ? "N" : "P", 1};
    for (const Json& other : others) {
      Json altered = sound;
      altered[Json::json_pointer(path)] = other;
      EXPECT_TRUE(is_rejected(altered)) << path << ' ' << other;
    }
  }
  expect_refusal("chomp family --stacks 'w,1 / 1'", 2, "just two");
  expect_refusal("chomp family --stacks 'w,w / w'", 2, "just two");
}

Json reply_for_stacks(const std::string& stacks, const std::string& options = "") {
  return reply(fmt::format("echo '{}' | chomp analyze --heights - {}", stacks, options));
}

// Its smaller parts have long periods, of which few have a say in each larger one.
TEST(StackFamily, ALargeRestEndsWhereTheSieveSays) {
  const Json family = reply("chomp family --stacks 'w,w,2 / 20,20,2 / 2,2,0'");
  EXPECT_EQ(family["proved"], true);
  const Json& last = family["sporadic"].back();
  EXPECT_EQ(last[0], last[1]);
  for (const Json& member : family["sporadic"]) {
    const auto stacks = fmt::format("{},{},2 / 20,20,2 / 2,2,0", member[0].get<int>(), member[1].get<int>());
    EXPECT_EQ(reply_for_stacks(stacks, "--outcome-only --no-moves")["outcome"], "P") << stacks;
  }
}

// From calr3/transfinite-chomp-wxwxw. It takes 3.5 GB.
TEST(SlowStackFamily, ThePublishedBiteOfHeight32LeavesALoss) {
  EXPECT_EQ(reply_for_stacks("w,w,2 / w,w,2 / 2,2,0", "--bite 2,1,32 --time-limit 1200")["outcome"], "P");
}

TEST(InfiniteSolid, EveryPublishedPositionIsWonAndEveryPublishedBiteLeavesALoss) {
  std::istringstream lines(read_file(CHOMP_SOURCE_DIR "/tests/data/infinite-solids.tsv"));
  int positions = 0;
  std::string stacks;
  std::getline(lines, stacks);
  for (std::string bite, rest;
       std::getline(lines, stacks, '\t') && lines >> bite && std::getline(lines, rest); ++positions) {
    const Json answer = reply_for_stacks(stacks, "--no-moves --time-limit 200");
    EXPECT_EQ(answer["outcome"], "N") << stacks;
    EXPECT_EQ(reply_for_stacks(stacks, "--outcome-only --time-limit 200 --bite " + bite)["outcome"], "P")
        << stacks;
  }
  EXPECT_EQ(positions, 28);
}

// A bite of one infinite line or two that leaves a finite solid can be held against the plain solver.
TEST(InfiniteSolid, WithOneLineOrTwoEveryFiniteWinIsFound) {
  EXPECT_TRUE(holds([] {
    constexpr int kHeight = 14;
    Solid solid = any_two_stacks();
    Cell second(solid.axes(), 1);
    second.front() = 2;
    second.back() = any_in(1, 3);
    if (any_in(0, 1) == 0) solid = solid.after(second);
    Solver solver;
    const GameAnalysis analysis = analyze(solver, solid, {}, Budget({}));
    CHOMP_REQUIRE(analysis.winning_moves_complete);
    const auto is_above_poison = [](const Cell& bite) {
      return std::ranges::count(bite, 1) + 1 == std::ssize(bite) && bite.back() > 1;
    };
    std::vector<Cell> found;
    for (const GameMove& win : analysis.wins_found()) {
      if (is_above_poison(win.cell) && win.cell.back() <= kHeight) found.push_back(win.cell);
    }
    Cell sides = solid.sides();
    sides.back() = kHeight;
    std::vector<Cell> expected = PlainBoxes({{sides, solid.corners()}}).wins_after({});
    std::erase_if(expected, std::not_fn(is_above_poison));
    CHOMP_REQUIRE(found == expected);
  }));
}

// By hand. Lines at right angles are heaps of Nim, and here the other cells are heaps too.
TEST(InfiniteSolid, CrossedLinesLeaveTheGameOnTheOtherCells) {
  const std::string arms = "chomp analyze wxwx4 --bite 2,1,2 --bite 1,2,2 ";
  EXPECT_EQ(reply(arms + "--bite 2,2,1")["winning_moves"].dump(), "[[1,1,2]]");
  EXPECT_EQ(reply(arms + "--bite 3,2,1 --bite 2,5,1")["outcome"], "P");
  EXPECT_EQ(reply("chomp divisors --primes 2,3,5 --taken 6,10,15")["winning_moves"].size(), 1U);
}

// It holds the box 2x3x150, whose positions MacMahon's formula counts.
TEST(InfiniteSolid, ACutPastTheIndexIsNotCalledSmall) {
  const Json plan = reply("chomp analyze 3x3x150 --bite 3,2,1 --outcome-only --dry-run");
  EXPECT_GT(plan["positions"].get<double>(), 8e10);
  EXPECT_THAT(plan.dump(), HasSubstr("higher still"));
}

TEST(InfiniteSolid, WhatStaysOpenSaysHowFarTheSearchWent) {
  const Json won = reply("chomp analyze 2x2xw");
  EXPECT_EQ(won["winning_moves"].dump(), "[[1,2,1],[2,1,1]]");  // Each leaves 2xω.
  EXPECT_EQ(won["winning_moves_complete"], false);
  expect_refusal("chomp analyze 3x3xw --time-limit 1 >/dev/null", 3, "ruled out the cells (1,1,2) onwards,");
  const std::string symmetric = "chomp analyze 'w,w,2 / w,w,2 / 2,2,0' --time-limit 1 >/dev/null";
  const auto said = run(symmetric).err;
  for (const char* range : {"(1,1,2) to (1,1,", "(2,1,1) to (2,1,", "(1,2,1) to (1,2,"})
    EXPECT_THAT(said, HasSubstr(range));
  EXPECT_THAT(reply("chomp analyze 3x3xw --dry-run")["method"].dump(), HasSubstr("search"));
}

}  // namespace
}  // namespace chomp::testing
