// Every method that offers a plan gives the same answer, and no size falls between two methods.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <random>
#include <set>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "chomp/notation.hpp"
#include "chomp/table.hpp"
#include "engines/board/block/covers.hpp"
#include "engines/board/block/length_plan.hpp"
#include "questions/analysis/read_values.hpp"
#include "questions/sets/set_list.hpp"
#include "rules/geometry.hpp"
#include "rules/solid_count.hpp"
#include "support/boards.hpp"
#include "support/offers.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

using reference::PlainSolver;
using ::testing::HasSubstr;

/// The answer of each offer that is allowed and quick.
std::vector<GameAnalysis> all_answers(const BoardRequests& requests, const Context& context) {
  constexpr double kQuickSeconds = 0.05;
  const Budget budget(context);
  std::vector<GameAnalysis> answers;
  for (const Engine& engine : all_engines()) {
    Solver solver = solver_of(engine);
    const auto offer = solver.choose(requests, budget);
    if (!offer || offer->plan.estimate.refusal || offer->plan.estimate.seconds >= kQuickSeconds) continue;
    try {
      answers.push_back(offer->run());
    } catch (const LimitError&) {
      if (offer->plan.work != Work::kSearch) throw;
    }
  }
  return answers;
}

/// At each turn, the first bite that leaves a game one shorter.
std::vector<Cell> plain_best_play(Position position, PlainSolver& plain) {
  std::vector<Cell> line;
  for (int length = plain.length(board_of(position)); length > 0; --length) {
    const std::vector<Bite> bites = sorted(legal_bites(position));
    const Bite best = *std::ranges::find_if(
        bites, [&](Bite bite) { return plain.length(board_of(position.after(bite))) == length - 1; });
    line.push_back(cell_of(best));
    position = position.after(best);
  }
  return line;
}

TEST(Planner, LengthsFromLossesAloneAgreeWithThePlainSolver) {
  PlainSolver plain(reference::in_families);
  EXPECT_TRUE(holds([&] {
    const Position position = position_of(any_board());
    const Position essential = essential_shape(position);
    const Budget budget({});
    const SievedValues values =
        plan_values(Value::kLength, essential, 0, budget).solve(Known::families(), budget);
    CHOMP_REQUIRE(values.derives_lengths);
    const auto read = [&](Detail detail) {
      return read_board(position, essential, Value::kLength, detail, values.look_ups);
    };
    const GameAnalysis analysis = read(Detail::kBestPlay);
    CHOMP_REQUIRE(analysis.length == plain.length(board_of(position)));
    for (const GameMove& move : *analysis.moves)
      CHOMP_REQUIRE(move.length == plain.length(board_of(position.after(bite_of(move.cell)))));
    CHOMP_REQUIRE(read(Detail::kWinningMoves).winning_bites() == analysis.winning_bites());
    CHOMP_REQUIRE(read(Detail::kWinningMoves).length == analysis.length);
    CHOMP_REQUIRE(analysis.line == plain_best_play(position, plain));
  }));
}

TEST(Planner, EveryLengthIsKeptOnlyForManyLookUpsAndWhereItFits) {
  const Position box = Position::rectangle({15, 15});
  EXPECT_FALSE(plan_lengths(box, Budget({}), 1).keeps_every_length);
  EXPECT_TRUE(plan_lengths(box, Budget({.memory_bytes = 1'000'000'000}), 1e7).keeps_every_length);
  const LengthPlan tight = plan_lengths(box, Budget({.memory_bytes = 100'000'000}), 1e7);
  EXPECT_FALSE(tight.keeps_every_length || tight.estimate.refusal);
}

/// What one cache holds after it has answered for this position.
std::uint64_t bytes_after(const std::string& text, SolveCache& cache, const Context& context = {}) {
  const Values request{.set = parse_position(text), .asked = asked::Bites{Detail::kVerdict}, .look_ups = 1};
  const Budget budget(context);
  if (const auto offer = offer_of_cover({}, request, {.budget = budget, .cache = cache})) offer->run();
  return cache.bytes();
}

TEST(Planner, ASmallQuestionDoesNotPayForAnEarlierLargeOne) {
  SolveCache fresh;
  const std::uint64_t small = bytes_after("16,4,3,2", fresh);

  SolveCache after_solve;
  const std::uint64_t large = bytes_after("15x15", after_solve);
  EXPECT_EQ(bytes_after("16,4,3,2", after_solve), large + small);

  SolveCache after_stop;
  std::jthread owner([] {});
  const Context stopping{.stop = owner.get_stop_token(),
                         .on_progress = [&](const Progress&) { owner.request_stop(); }};
  EXPECT_THROW(bytes_after("18x18", after_stop, stopping), Interrupted);
  EXPECT_EQ(bytes_after("16,4,3,2", after_stop), small);
}

TEST(Planner, EveryOfferForABoardAgreesWithThePlainSolver) {
  std::array plain{PlainSolver(), PlainSolver(reference::in_families)};
  const std::array<SharedKnown, 2> known{nothing_known(), std::make_shared<const Known>(Known::families())};
  std::set<std::string> methods;
  EXPECT_TRUE(holds([&] {
    const Board board = any_board();
    const Position position = position_of(board);
    const auto families = static_cast<std::size_t>(any_in(0, 1));
    const Value value = any_in(0, 1) == 0 ? Value::kOutcome : Value::kLength;
    const auto length_after = [&](const Cell& bite) {
      return plain.at(families).length(board_of(position.after(bite_of(bite))));
    };
    std::vector<Bite> wins = legal_bites(position);
    std::erase_if(wins, [&](Bite bite) { return length_after(cell_of(bite)) % 2 == 1; });
    const Detail detail =
        value == Value::kLength && any_in(0, 1) == 0 ? Detail::kBestPlay : Detail::kAllMoves;
    for (const GameAnalysis& answer : all_answers(
             BoardRequests(position, known.at(families)).of(value, detail), {.time_limit_seconds = 2})) {
      methods.insert(answer.method);
      CHOMP_REQUIRE(answer.winning_moves_complete && answer.winning_bites() == wins);
      if (value == Value::kOutcome) continue;
      CHOMP_REQUIRE(answer.length == plain.at(families).length(board));
      CHOMP_REQUIRE(answer.moves && std::ssize(*answer.moves) == position.cells() - 1);
      CHOMP_REQUIRE(std::ranges::all_of(
          *answer.moves, [&](const GameMove& move) { return move.length == length_after(move.cell); }));
      CHOMP_REQUIRE(detail != Detail::kBestPlay ||
                    answer.line == plain_best_play(position, plain.at(families)));
    }
  }));
  EXPECT_THAT(methods,
              ::testing::UnorderedElementsAre("block sieve", "block sieve, outcomes only", "line sieve",
                                              "plane sieve", "proved family", "three-row recurrence"));
}

/// Boards of one form, by their size.
struct Form {
  std::function<std::string(int)> text;
  int largest = 0;
  Value value = Value::kOutcome;
};

// The limit on memory brings the switches between methods down to sizes that are quick to solve.
TEST(Planner, WhatIsAnsweredAtTwoSizesIsAnsweredBetweenThem) {
  const Context tight{.memory_bytes = 60'000'000};
  const std::vector<Form> forms{
      {[](int n) { return fmt::format("{},2,1^{}", n + 3, n); }, 3'000'000},
      {[](int n) { return fmt::format("{},3,2,1^{}", (2 * n) + 3, n); }, 100'000},
      {[](int n) { return fmt::format("{},{},5,3", n + 9, n + 5); }, 5'000'000},
      {[](int n) { return fmt::format("{},{},{}", (3 * n) + 2, 2 * n, n); }, 3000},
      {[](int n) { return fmt::format("{0},{0},{1},{1}", (2 * n) + 4, n); }, 150},
      {[](int n) { return fmt::format("{},{},{}", (3 * n) + 2, 2 * n, n); }, 350, Value::kLength}};
  std::mt19937 random(1974);  // NOLINT(bugprone-random-generator-seed)
  for (const Form& form : forms) {
    std::set<std::string> methods;
    std::vector sizes{1021, 1022, 1023, 1024, 1500, form.largest};
    for (int size = 2; size < form.largest;
         size += 1 + static_cast<int>(random() % static_cast<unsigned>(size)))
      sizes.push_back(size);
    std::erase_if(sizes, [&](int size) { return size > form.largest; });
    for (const int size : sizes) {
      const Position position = parse_position(form.text(size));
      Solver solver;
      const GameAnalysis chosen =
          analyze(solver, position,
                  {.outcome_only = form.value == Value::kOutcome, .moves = AnalysisOptions::Moves::kNever},
                  Budget(tight));
      ASSERT_TRUE(chosen.winning_moves_complete && (chosen.length || form.value == Value::kOutcome))
          << form.text(size);
      methods.insert(chosen.method);
      for (const GameAnalysis& other :
           all_answers(BoardRequests(position, nothing_known()).of(form.value, Detail::kWinningMoves),
                       {.time_limit_seconds = 5}))
        EXPECT_TRUE(other.winning_bites() == chosen.winning_bites() && other.length == chosen.length)
            << form.text(size) << ", by " << other.method;
    }
    EXPECT_GE(methods.size(), 2U) << form.text(1);
  }
}

TEST(Planner, EveryOfferForAListAgreesWithThePlainSolver) {
  const ScratchFolder folder;
  build_table({5, 6}, folder.path(), {.lengths = true});
  const Context with_table{.table = open_table(folder.path())};
  std::set<std::string> methods;
  for (const Box box : {Box{2, 70}, Box{3, 9}, Box{4, 7}, Box{6, 6}, Box{6, 4}}) {
    for (const bool outcome_only : {false, true}) {
      std::vector<std::pair<Board, int>> expected;
      for (const auto& [board, length] : PlainSolver().lengths_below(board_of(Position::rectangle(box))))
        expected.emplace_back(board, outcome_only ? length % 2 : length);
      std::vector<std::pair<Board, int>> listed;
      const ListVisit visit = [&](const ListedPosition& one) {
        listed.emplace_back(Board(one.row_lengths.begin(), one.row_lengths.end()),
                            one.length.value_or(one.outcome == Outcome::kP ? 0 : 1));
        return true;
      };
      const SetQuestion question{.set = {.sides = sides_of(box)}, .options = {.outcome_only = outcome_only}};
      for (const Engine& engine : all_engines()) {
        Solver solver = solver_of(engine);
        const Planned<void> list = plan_list(solver, question, visit, Budget(with_table));
        const Estimate estimate = total_of(list.plans);
        if (estimate.refusal) continue;
        listed.clear();
        list.run();
        methods.insert(estimate.method);
        EXPECT_EQ(listed, expected) << estimate.method << " on " << box.rows << 'x' << box.cols;
      }
    }
  }
  EXPECT_THAT(methods, ::testing::UnorderedElementsAre("table", "block sieve", "line sieve",
                                                       "line sieve, outcomes only"));
}

// Wide enough for several words in a line.
TEST(Planner, StreamedLossesAreThoseOfTheBlockSieve) {
  for (const Cell& sides : {Cell{3, 330}, Cell{4, 135}}) {
    const auto losses_by = [&](const std::string& method) {
      std::vector<int> rows;
      const ListVisit visit = [&](const ListedPosition& loss) {
        rows.insert(rows.end(), loss.row_lengths.begin(), loss.row_lengths.end());
        rows.push_back(0);
        return true;
      };
      const SetQuestion question{.set = {.sides = sides},
                                 .options = {.outcome_only = true, .outcome = Outcome::kP}};
      run_by(method, [&](Solver& solver, const Budget& budget) {
        return plan_list(solver, question, visit, budget);
      });
      return rows;
    };
    EXPECT_TRUE(losses_by("line sieve, outcomes only") == losses_by("block sieve"));
  }
}

// The third rows 120 and 402 have the periods 2 and 4 (OEIS A147983); others have one offset, or end.
TEST(Planner, AnObservedPatternIsTheProvedOne) {
  for (const int third : {1, 2, 3, 4, 5, 6, 7, 30, 119, 120, 402}) {
    const Rows fixed{third};
    const Pattern observed =
        answer_by("three-row recurrence", Prove{.fixed = fixed, .only_observes = true}).family.pattern;
    const Pattern proved = answer_by("two-arm recurrence", Prove{.fixed = fixed}).family.pattern;
    EXPECT_TRUE(observed.first_b == proved.first_b && observed.before == proved.before &&
                observed.offsets == proved.offsets)
        << third;
  }
}

TEST(Planner, ADryRunNamesTheMethodThatRuns) {
  for (const std::string question :
       {"8x10", "2x9", "3x900 --no-moves", "3x9000 --outcome-only", "1503,2,1^1500 --outcome-only",
        "300,200,100,50 --outcome-only", "3x3x3", "4x4x4 --outcome-only"}) {
    const auto method = reply("chomp analyze " + question)["method"].get<std::string>();
    EXPECT_THAT(reply("chomp analyze --dry-run " + question)["method"].get<std::string>(),
                ::testing::StartsWith(method.substr(0, method.find(','))))
        << question;
  }
}

// Dedekind's numbers for 6 and 7 (OEIS A000372), less the empty board.
TEST(Planner, TheCountOfAHopelessSolidIsNearTheTruth) {
  for (const auto& [sides, count] : {std::pair(6U, 7'828'353.0), std::pair(7U, 2'414'682'040'997.0)}) {
    const double ratio = likely_positions(Solid(Cell(sides, 2))).value_or(0) / count;
    EXPECT_TRUE(ratio > 0.5 && ratio < 2) << ratio;
  }
  EXPECT_GT(reply("chomp divisors 510510 --dry-run")["positions"], 1e12);
  const auto hopeless = reply("chomp table build 30x30 nowhere --dry-run --memory 4G");
  EXPECT_GT(hopeless["memory_bytes"], 1e6);
  EXPECT_EQ(hopeless["method"], "block sieve, on disk");
}

// The families are those that `family --core 1` and `openings 3x20000 --periods` give.
TEST(Planner, LongArmsReachTheirEngine) {
  for (const std::string arms : {"1503,2,1^1500", "2000003,2,1^2000000"})
    EXPECT_EQ(run("chomp analyze --outcome-only --format tsv '" + arms + "' | cut -f 2,7").out,
              "outcome\tmethod\nP\tproved family\n");
  const Json far = reply("chomp family --below 11036");
  const Json periods = reply("chomp openings 3x20000 --periods")["periods"];
  const auto row = std::ranges::find_if(periods, [](const Json& one) { return one["third_row"] == 11036; });
  ASSERT_NE(row, periods.end());
  EXPECT_TRUE(far["period"] == (*row)["period"] && far["proved"] == false);
}

TEST(Planner, ThinBoxesNeedLittleMemory) {
  EXPECT_EQ(reply("chomp analyze 3x1200 --no-moves --memory 50M")["length"],
            reply("chomp lengths 3x1200")["boards"].back()["length"]);
  for (const std::string question :
       {"analyze 3x5000 --no-moves", "analyze 5000,3500,2000 --no-moves",
        "list 3x5000 --outcome P --outcome-only", "list 4x3000 --outcome P --outcome-only"})
    EXPECT_THAT(
        reply("chomp " + question + " --dry-run --memory 1G --time-limit 600")["method"].get<std::string>(),
        HasSubstr("line sieve"))
        << question;
  EXPECT_EQ(run("chomp list 4x3000 --outcome P --outcome-only --memory 1G | head -2").out, "1  P\n2,1  P\n");
}

TEST(Planner, SidesOfOneAreDropped) {
  EXPECT_EQ(reply("chomp openings 1x3x2000 --dry-run"), reply("chomp openings 3x2000 --dry-run"));
  EXPECT_EQ(reply("chomp openings 7x1x4")["boards"].back(),
            Json::parse(R"({"sides":[7,1,4],"openings":[[4,1,3]]})"));
  EXPECT_EQ(reply("chomp lengths 3x1x4")["histogram"], reply("chomp lengths 3x4")["histogram"]);
}

// MacMahon's formula gives 980 positions within 3x3x3, the empty one among them.
TEST(Planner, SolidsHaveListsAndLengths) {
  const Json census = reply("chomp lengths 3x3x3");
  EXPECT_EQ(census["positions"], 979);
  EXPECT_EQ(census["p_positions"], reply("chomp openings 3x3x3")["p_positions"]);
  EXPECT_EQ(census["boards"].back()["length"], reply("chomp analyze 3x3x3")["length"]);
  for (const std::string box : {"2x2x3", "2x1x3"}) {
    for (const Json& one : reply("chomp list " + box + " --outcome P")) {
      std::string question =
          fmt::format("chomp analyze {}", fmt::join(one["position"]["sides"].get<Cell>(), "x"));
      for (const Json& bite : one["position"]["eaten"])
        question += fmt::format(" --bite {}", fmt::join(bite.get<Cell>(), ","));
      EXPECT_EQ(reply(question)["length"], one["length"]) << question;
    }
  }
  expect_refusal("chomp book wxw", 2, "takes one finite board");
}

// 8x10 is won at (4,9) and (5,6): tests/data/openings-20x20.tsv.
TEST(Planner, EveryPathWritesOneReply) {
  for (const std::string more : {"", " --grundy"})
    EXPECT_THAT(run("chomp analyze 8x10 --column-first --format tsv" + more).out, HasSubstr("\t6,5 9,4\t"));
  EXPECT_THAT(run("chomp analyze 8x10").out, HasSubstr("wins in 45, at (5,6); or in 55, at (4,9)."));
  EXPECT_EQ(reply("chomp analyze 3x3x3 --known none"), reply("chomp analyze 3x3x3"));
}

TEST(Planner, ABatchHasTheSameBytesOnAnyNumberOfThreads) {
  ScratchFolder folder;
  const std::string file =
      folder.write("many", run("chomp list 7x7").out + "3,5\n27x40\n" + run("chomp list 4x12").out);
  for (const std::string options : {"--format json", "--format tsv --no-moves", "--grundy"}) {
    const std::string command =
        fmt::format("chomp analyze --input {} {} --memory 1G --threads ", file, options);
    const Result alone = run(command + "1");
    EXPECT_EQ(alone.status, 2);
    EXPECT_TRUE(run(command + "3").out == alone.out) << options;
  }
}

}  // namespace

}  // namespace chomp::testing
