// The thin engines against the plain solver where it reaches, and against the block sieve past that.
#include <array>
#include <thread>

#include "chomp/error.hpp"
#include "engines/board/block/outcome_table.hpp"
#include "engines/board/line/line_sieve.hpp"
#include "engines/board/plane/plane_sieve.hpp"
#include "engines/board/three_rows/three_row_checkpoint.hpp"
#include "questions/analysis/read_values.hpp"
#include "questions/openings/openings.hpp"
#include "rules/bites.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "store/record.hpp"
#include "support/boards.hpp"
#include "support/each_target.hpp"
#include "support/lengths.hpp"
#include "support/offers.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

using reference::PlainSolver;
using ::testing::HasSubstr;

OutcomeTable sieved(Box box) {
  const Budget budget({});
  return {plan_outcomes(Position::rectangle(box), budget), budget};
}

std::vector<Bite> wins_in(const OutcomeTable& table, const Board& board) {
  std::vector<Bite> wins;
  for_each_winning_bite(
      board, [&](std::span<const int> rows) { return table.is_p(rows); },
      [&](Level row, int length) {
        wins.push_back({.row = static_cast<std::int64_t>(row) + 1, .column = length + 1});
      });
  std::ranges::sort(wins);
  return wins;
}

void expect_openings_of(const OutcomeTable& table, const Openings& result) {
  EXPECT_EQ(result.positions, table.layout().ranking().size() - 1);
  EXPECT_EQ(result.p_positions, table.count_p(table.layout().ranking().cap(0)));
  const Ranking& ranking = table.layout().ranking();
  Cell sides{1, 1};
  do {
    ASSERT_TRUE(std::ranges::equal(sorted(result.of(sides)),
                                   wins_in(table, board_of(Position::rectangle(box_of(sides)))), {}, bite_of))
        << sides[0] << 'x' << sides[1];
  } while (advance_within(sides, {std::ssize(ranking.shape()), ranking.cap(0)}));
}

Board any_rows(int rows, int widest) {
  Board board;
  while (std::ssize(board) < rows) board.push_back(any_in(1, widest));
  std::ranges::sort(board, std::greater{});
  return board;
}

std::vector<Bite> thin_wins(const Board& board) {
  const Position position = position_of(board);
  return wins_by(essential_shape(position).rows() == 3 ? "three-row recurrence" : "plane sieve", position);
}

Openings openings_by(const std::string& method, Box box, const Context& context = {}) {
  return run_by(
      method,
      [&](Solver& solver, const Budget& budget) { return plan_openings(solver, sides_of(box), budget); },
      context);
}

TEST_P(EachTarget, ThinAnswersAgreeWithThePlainSolver) {
  PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    const int rows = any_in(3, 8);
    Board board = any_rows(rows, rows == 3 ? 20 : 5);
    board.front() = std::max(board.front(), rows) + any_in(0, 3);
    if (any_in(0, 1) == 0) board = reference::transpose(board);
    std::vector<Bite> expected;
    for (const Bite bite : legal_bites(position_of(board))) {
      if (plain.length(reference::bite(board, static_cast<int>(bite.row), static_cast<int>(bite.column))) %
              2 ==
          0)
        expected.push_back(bite);
    }
    assume(essential_shape(position_of(board)).rows() <= 8);
    CHOMP_REQUIRE(thin_wins(board) == expected);
  }));
}

// Wide enough for several words in a line, and for third rows with periods 2 and 4.
TEST(Thin, AnswersAgreeWithTheBlockSieve) {
  for (const Box box : {Box{3, 900}, Box{4, 150}, Box{5, 75}}) {
    const OutcomeTable table = sieved(box);
    EXPECT_TRUE(holds([&] {
      Board board = any_rows(static_cast<int>(box.rows), static_cast<int>(box.cols));
      assume(board.front() >= box.rows);
      if (board.size() == 3 && any_in(0, 1) == 0)
        board[2] = std::min(board[1], any_in(0, 1) == 0 ? 120 : 402);
      // Few positions are P, so half of them are made so.
      if (const auto wins = wins_in(table, board);
          !wins.empty() && wins.back().column > box.rows && any_in(0, 1) == 0)
        board =
            reference::bite(board, static_cast<int>(wins.back().row), static_cast<int>(wins.back().column));
      CHOMP_REQUIRE(thin_wins(board) == wins_in(table, board));
    }));
  }
}

TEST_P(EachTarget, ThinOpeningsAgreeWithTheBlockSieve) {
  expect_openings_of(sieved({3, 620}), openings_by("three-row recurrence", {3, 620}));
  unsigned threads = 0;
  for (const Box box : {Box{4, 4}, Box{4, 64}, Box{4, 135}, Box{4, 260}, Box{5, 66}, Box{6, 30}, Box{7, 20},
                        Box{8, 14}, Box{8, 22}})
    expect_openings_of(sieved(box), openings_by("plane sieve", box, {.threads = 1 + (threads++ % 4)}));
}

TEST(Thin, PlanesCountAlikeOnAnyNumberOfThreads) {
  const Budget budget({});
  for (const Box box : {Box{4, 64}, Box{5, 66}, Box{7, 20}}) {
    PlanePlan plan = plan_planes(Position::rectangle(box), budget, "a box");
    for (plan.threads = 1; plan.threads <= 4; ++plan.threads)
      EXPECT_EQ(sieve_planes(
                    plan, [](int, int, std::vector<int>&) {}, budget)
                    .p_positions,
                sieved(box).count_p(static_cast<int>(box.cols)));
  }
}

std::vector<int> line_lengths(Box box, const Known& known, unsigned threads) {
  const Budget budget({});
  LinePlan plan = plan_lines(Position::rectangle(box), "a box", budget, threads).value_or(LinePlan());
  plan.threads = threads;
  std::vector<int> lengths(Ranking(plan.shape).size() - 1, -1);
  const auto note = [&](unsigned /*thread*/, std::uint64_t rank, std::span<const LineScore> scores) {
    for (const LineScore score : scores) lengths[rank++ - 1] = length_of(score);
  };
  sieve_lines(plan, known_below(known, Position::rectangle(box)), note, budget);
  return lengths;
}

TEST_P(EachTarget, LinesAgreeWithThePlainSolver) {
  std::array plain{PlainSolver(), PlainSolver(reference::in_families)};
  for (const Box box : {Box{3, 3}, Box{3, 18}, Box{4, 9}, Box{6, 6}}) {
    for (const unsigned families : {0U, 1U}) {
      std::vector<int> expected;
      for (const auto& [board, length] : plain.at(families).lengths_below(board_of(Position::rectangle(box))))
        expected.push_back(length);
      EXPECT_EQ(line_lengths(box, families == 1 ? Known::families() : Known(), 1 + (2 * families)), expected);
    }
  }
}

TEST(Thin, LinesAgreeWithTheBlockSievePast255Moves) {
  for (const Box box : {Box{3, 170}, Box{4, 100}}) {
    const auto table = every_length(Position::rectangle(box), Known::families());
    const std::vector<int> lengths = line_lengths(box, Known::families(), 3);
    EXPECT_GT(std::ranges::max(lengths), 255);
    EXPECT_TRUE(lengths == lengths_in_order(table));
  }
}

// The counts are Garg's (arXiv 2604.25952), and the openings Padhi's (arXiv 2608.11290).
TEST(Thin, MatchesThePublishedValues) {
  EXPECT_EQ(reply("chomp openings 500x4 --min-openings 2")["p_positions"], 4'316'097);
  EXPECT_EQ(run("chomp openings 6x93 --min-openings 2 --format tsv | tail -1").out, "6\t93\t2,52 3,39\n");
  EXPECT_EQ(run("chomp openings 7x57 --min-openings 2 --format tsv | tail -1").out, "7\t57\t3,42 4,26\n");
}

TEST(SlowThin, MatchesThePublishedCountOf4x3000) {
  EXPECT_EQ(solve_openings({4, 3000}).p_positions, 961'619'972U);
}

TEST(Thin, PeriodsAreThoseOfTheOeis) {
  const std::string numbered =
      "chomp openings 3x2860 --periods --format tsv | tail -n +2 | head -45 | cut -f1 | nl -w1 -s' '";
  EXPECT_EQ(run(numbered).out, read_file(CHOMP_SOURCE_DIR "/tests/data/A147983.txt"));
}

// Brouwer: a third row of 402 repeats the offsets 236, 237, 237, 234 from a second row of 571.
TEST(Thin, RowsThatRepeatAreAnsweredAtAnyLength) {
  EXPECT_EQ(reply("chomp analyze 4000000807,4000000571,402 --outcome-only")["outcome"], "P");
  EXPECT_EQ(reply("chomp analyze 4000000808,4000000574,402 --outcome-only")["outcome"], "P");
  EXPECT_THAT(reply("chomp analyze 4000000999,4000000572,402 --outcome-only")["winning_moves"],
              ::testing::Contains(Json({1, 4'000'000'810})));
}

TEST(Thin, ThreeRowsAreTheSameOnAnyThreadsAndFromAnyCheckpoint) {
  const ScratchFolder folder;
  const std::string openings = folder.enter() + "chomp openings --format json ";
  const std::string expected = run(openings + "3x26000 --threads 1").out;
  ASSERT_GT(expected.size(), 26'000U);
  for (const std::string box : {"3x3", "3x8", "3x577", "3x9000"})
    EXPECT_TRUE(run((openings + box).append(" --checkpoint saved")).out == run(openings + box).out) << box;
  EXPECT_TRUE(run(openings + "3x26000 --threads 2 --checkpoint saved").out == expected);
  for (const std::string less : {"700x3", "3x700 --periods"})
    EXPECT_TRUE(run((openings + less).append(" --checkpoint saved")).out == run(openings + less).out) << less;
}

TEST(Thin, AStoppedSolveKeepsItsWork) {
  const ScratchFolder folder;
  expect_refusal(folder.enter() + "chomp openings 3x3000000 --checkpoint saved --time-limit 1", 3, "ran out");
  ThreeRows resumed(read_three_row_checkpoint(folder.path() / "saved"));
  const int last = resumed.state().columns + 300;
  ASSERT_GT(last, 300);
  ThreeRows afresh;
  for (ThreeRows* solver : {&resumed, &afresh}) solver->solve_to(last, Budget({}), "");
  EXPECT_TRUE(resumed.state().diagonal == afresh.state().diagonal);
  EXPECT_EQ(resumed.count_p(last), afresh.count_p(last));
}

TEST(Thin, ACheckpointOfFormatOneResumes) {
  const ScratchFolder folder;
  const std::filesystem::path saved = folder.path() / "saved";
  std::filesystem::copy_file(CHOMP_SOURCE_DIR "/tests/data/three-rows-1.checkpoint", saved);
  ASSERT_EQ(read_three_row_checkpoint(saved).columns, 201);
  Solver solver;
  expect_openings_of(sieved({3, 400}), plan_openings(solver, {3, 400}, Budget({}), saved).run());
}

TEST(Thin, ABadCheckpointIsRefusedAndLeftAsItIs) {
  ScratchFolder folder;
  std::string damaged = read_file(CHOMP_SOURCE_DIR "/tests/data/three-rows-1.checkpoint");
  damaged[100] ^= 1;
  const Bytes senseless = seal(RecordKind::kThreeRows, {5, 9});
  for (const auto& [bytes, status, cause] :
       {std::tuple(std::string("my notes\n"), 2, "no checkpoint"), std::tuple(damaged, 4, "checksum"),
        std::tuple(damaged.substr(0, 99), 4, "cut short"),
        std::tuple(std::string(senseless.begin(), senseless.end()), 4, "no state")}) {
    const std::string path = folder.write("saved", bytes);
    expect_refusal("chomp openings 3x300 --checkpoint " + path, status, cause);
    EXPECT_EQ(read_file(path), bytes);
  }
  expect_refusal(folder.enter() + "chomp openings 3x300 --checkpoint no/folder", 2, "no/folder");
  expect_refusal("chomp openings 4x300 --periods", 2, "shorter side is 3");
}

TEST(Thin, WorkPastTheLimitsIsRefused) {
  expect_refusal("chomp openings 3x5000000", 3, "at most 4000000");
  expect_refusal("chomp openings 3x1000000 --memory 50M", 3, "would need 100 MB");
  expect_refusal("chomp openings 5x5000", 3, "of memory");
  expect_refusal("chomp lengths 3x20000 --time-limit 1", 3, "would take about");
  EXPECT_THAT(run("chomp analyze 2000000,1500000,1000000 --outcome-only").out, HasSubstr("--time-limit"));
}

TEST(Thin, EveryEngineReportsProgressAndStops) {
  using Solve = std::function<void(const Context&)>;
  for (const Solve& solve : {Solve([](const Context& context) { solve_openings({3, 500'000}, context); }),
                             Solve([](const Context& context) { solve_openings({4, 2000}, context); }),
                             Solve([](const Context& context) { solve_lengths({3, 5000}, {}, context); })}) {
    std::jthread source([] {});
    EXPECT_THROW(solve({.stop = source.get_stop_token(),
                        .on_progress = [&](const Progress&) { source.request_stop(); }}),
                 Interrupted);
  }
}

}  // namespace
}  // namespace chomp::testing
