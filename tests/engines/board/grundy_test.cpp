// The sieves for Grundy values and winning moves, against their definitions and against published sequences.
#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include "engines/board/block/value_table.hpp"
#include "engines/board/cells/cell_sieve.hpp"
#include "engines/board/three_rows/three_row_grundy.hpp"
#include "engines/solid/stack/solid_values.hpp"
#include "questions/openings/openings.hpp"
#include "questions/sequences.hpp"
#include "support/boards.hpp"
#include "support/each_target.hpp"
#include "support/plain_measures.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

class GrundyOnEachTarget : public EachTarget {};
INSTANTIATE_TEST_SUITE_P(, GrundyOnEachTarget, ::testing::ValuesIn(hwy::SupportedAndGeneratedTargets()));

PlainMeasures& plain_measures() {
  static PlainMeasures plain;
  return plain;
}

int plain_measure(Value measure, const Rows& rows) {
  const PlainMeasures::Of plain = plain_measures()({rows.begin(), std::ranges::find(rows, 0)});
  return measure == Value::kGrundy ? plain.grundy : plain.winning_moves;
}

TEST_P(GrundyOnEachTarget, TheValueSieveAgreesWithTheDefinitions) {
  EXPECT_TRUE(holds([] {
    const Position shape = position_of(any_board());
    const Value measure = any_in(0, 1) == 0 ? Value::kGrundy : Value::kWinningMoves;
    const Budget budget({});
    SievePlan plan = plan_value_sieve(measure, shape, 0, budget);
    const auto tile = static_cast<std::uint64_t>(any_in(1, 60));
    plan.grain = {.leaf_positions = tile,
                  .tile_slots = tile,
                  .block_slots = static_cast<std::uint64_t>(any_in(1, 600))};
    plan.threads = static_cast<unsigned>(any_in(1, 3));
    ValueTable table(measure, plan);
    table.solve_up_to(1000, budget);
    Rows rows(table.ranking().levels());
    bool agrees = true;
    for (std::uint64_t rank = 1; table.ranking().advance(rows); ++rank)
      agrees = agrees && table.values().at(rank) == plain_measure(measure, rows);
    CHOMP_REQUIRE(agrees);
  }));
}

// These shapes have values past 254, and so several bands, and values of two bytes. The stack table is itself
// held against the plain solver of posets.
TEST_P(GrundyOnEachTarget, LaterBandsAgreeWithTheStackTable) {
  const Budget budget({.threads = 2});
  for (const Position& shape :
       {Position({290, 70, 9}), Position({270, 9, 5, 2, 1}), Position({135, 130, 20})}) {
    const SolidValues expected(plan_solid(Value::kGrundy, Solid(shape), "the shape", budget), budget);
    ValueTable table(Value::kGrundy, plan_value_sieve(Value::kGrundy, shape, 300, budget));
    table.solve_up_to(1000, budget);
    std::vector<ThreeLengths> asked;
    std::vector<int> values;
    Rows rows(table.ranking().levels());
    for (std::uint64_t rank = 1; table.ranking().advance(rows); ++rank) {
      ASSERT_EQ(table.values().at(rank), expected.at_rank(rank)) << rank;
      if (rank % 7 != 0) continue;
      asked.push_back({rows[0], rows[1], rows[2]});
      values.push_back(expected.at_rank(rank));
    }
    EXPECT_EQ(table.values().is_wide(), shape.cols() > 254);
    if (shape.rows() > 3) continue;
    ThreeRowGrundyPlan plan = plan_three_row_grundy(shape, 300, budget);
    plan.threads = 3;
    EXPECT_TRUE(three_row_grundy_values(plan, asked, budget) == values);
  }
}

TEST_P(GrundyOnEachTarget, ThreeRowsAgreeWithTheDefinition) {
  EXPECT_TRUE(holds([] {
    const int third = any_in(1, 12);
    const int second = third + any_in(0, 8);
    const Rows shape{second + any_in(0, 55), second, third};
    const Budget budget({});
    ThreeRowGrundyPlan plan = plan_three_row_grundy(to_position(shape), 0, budget);
    plan.threads = static_cast<unsigned>(any_in(1, 3));
    plan.stage_rows = any_in(1, 9);
    const Ranking ranking(shape);
    std::vector<ThreeLengths> asked;
    std::vector<int> expected;
    for (Rows rows(3); ranking.advance(rows);) {
      asked.push_back({rows[0], rows[1], rows[2]});
      expected.push_back(plain_measure(Value::kGrundy, rows));
    }
    CHOMP_REQUIRE(three_row_grundy_values(plan, asked, budget) == expected);
  }));
}

TEST_P(GrundyOnEachTarget, TheCellSieveAgreesWithTheDefinitions) {
  const Budget budget({});
  for (const int cells : {1, 2, 9, 24}) {
    for (const Value measure : {Value::kGrundy, Value::kWinningMoves}) {
      CellPlan plan = plan_cells(cells, measure, budget, 1);
      plan.threads = 3;
      const RankValues values = measure_cells(plan, cells, budget);
      const CellRanking ranking(cells);
      Rows rows(ranking.levels());
      for (std::uint64_t rank = 1; CellRanking::advance_within(rows, cells); ++rank)
        ASSERT_EQ(values.at(rank), plain_measure(measure, rows));
    }
  }
}

// Values from 64 on take a second band. Every position that has one within 66 cells is checked by another
// sieve.
TEST(Grundy, TheSecondBandByCellsAgreesWithTheValueSieve) {
  const std::string listed = run("chomp list --cells 66 --grundy 64").out;
  ASSERT_GE(lines_of(listed).size(), 2U);
  ScratchFolder folder;
  EXPECT_EQ(run("chomp analyze --grundy --outcome-only --no-moves --format tsv --input " +
                folder.write("listed", listed) + " | cut -f 9 | uniq")
                .out,
            "grundy\n64\n");
}

// tests/data/README.md has the sources.
TEST(Sequences, EachHasItsPublishedTerms) {
  std::vector<std::string> tested;
  const auto expect_terms = [&](const std::string& id, const std::string& to, int offset,
                                const std::vector<int>& terms) {
    const Json ours = reply(fmt::format("chomp sequence {} --to {}", id, to));
    EXPECT_EQ(ours["offset"], offset) << id;
    std::vector<int> given = ours["terms"];
    given.resize(terms.size(), -1);
    EXPECT_EQ(given, terms) << id;
    tested.push_back(id);
  };
  std::istringstream table(read_file(CHOMP_SOURCE_DIR "/tests/data/oeis.tsv"));
  table.ignore(100, '\n');
  for (std::string id, offset, to, terms; table >> id >> offset >> to >> terms;)
    expect_terms(id, to, std::stoi(offset), Json::parse("[" + terms + "]"));
  for (const auto& [id, to, count] : {std::tuple("A069001", "64", 64U), std::tuple("A112470", "60", 60U),
                                      std::tuple("A147983", "3000", 45U), std::tuple("A225366", "12", 12U)}) {
    std::istringstream b_file(read_file(fmt::format("{}/tests/data/{}.txt", CHOMP_SOURCE_DIR, id)));
    std::vector<int> terms;
    int index = 0;
    for (int term = 0; terms.size() < count && b_file >> index >> term;) terms.push_back(term);
    // Its b-file here starts past the empty board, for which the OEIS has 0.
    if (id == std::string("A112470")) terms.insert(terms.begin(), 0);
    expect_terms(id, to, index + 1 - static_cast<int>(terms.size()), terms);
  }
  for (const Sequence& sequence : all_sequences())
    EXPECT_EQ(std::ranges::count(tested, sequence.id), 1) << sequence.id;
}

TEST(Sequences, TheSmallestSizesAreAnsweredOrRefusedInWords) {
  for (const Sequence& sequence : all_sequences()) {
    for (const int size : {1, 2, 3}) {
      Solver solver;
      try {
        const SequenceTerms few = sequence.terms(solver, size, Budget({})).run();
        const SequenceTerms more = sequence.terms(solver, 8, Budget({})).run();
        EXPECT_TRUE(few.size() <= more.size() && std::equal(few.begin(), few.end(), more.begin()))
            << sequence.id;
      } catch (const InputError&) {
        EXPECT_LT(size, 3) << sequence.id;
      }
    }
  }
  EXPECT_THAT(run("chomp sequence a069001 --to 2").out, ::testing::EndsWith(".\n1 2\n2 4\n"));
  expect_refusal("chomp sequence A000045 --to 5", 2, "A069001");
  expect_refusal("chomp sequence A225366 --to 40", 3, "Grundy values of 40x40");
}

// The values of 3x108 and 3x2522 are in the b-file of OEIS A069001.
TEST(Grundy, ThreeRowsHaveTheirOwnSieve) {
  EXPECT_EQ(reply("chomp analyze 108x3 --grundy --outcome-only")["grundy"], 224);
  EXPECT_THAT(
      reply("chomp analyze 3x5000 --grundy --outcome-only --memory 2G --time-limit 9000 --dry-run").dump(),
      ::testing::HasSubstr("three-row Grundy sieve"));
}

TEST(SlowGrundy, MatchesTheRecordOfThreeRows) {
  EXPECT_EQ(reply("chomp sequence A069001 --to 2522")["terms"].back(), 5447);
}

// A pattern is observed here with no help from the recurrence that finds its start. Brouwer has 170, 571 and
// 2867.
TEST(Periods, APatternStartsWhereItsPPositionsDo) {
  constexpr int kCols = 700;
  std::map<std::pair<int, int>, int> first_rows;
  for (const Json& loss : reply("chomp list 3x1000 --outcome P --outcome-only --pattern a,b,c+1"))
    first_rows[{loss["position"][2], loss["position"][1]}] = loss["position"][0];
  Solver solver;
  for (const auto& [row, start] : plan_periods(solver, {3, kCols}, Budget({})).run().repeating) {
    if (row.third == 0) continue;
    int expected = row.from;
    while (first_rows[{row.third, expected - 1}] == expected - 1 + row.offset_at(expected - 1)) --expected;
    EXPECT_EQ(start, expected) << row.third;
  }
  const ScratchFolder folder;
  run(folder.enter() + "chomp openings 3x2000 --checkpoint three");
  for (const std::string more : {"", " --checkpoint three"}) {
    std::map<int, int> starts;
    for (const Json periods = reply(folder.enter() + "chomp openings 3x3000 --periods" + more)["periods"];
         const Json& period : periods)
      starts[period["third_row"]] = period["start"];
    EXPECT_TRUE(starts[120] == 170 && starts[402] == 571 && starts[2027] == 2867) << more;
  }
}

}  // namespace
}  // namespace chomp::testing
