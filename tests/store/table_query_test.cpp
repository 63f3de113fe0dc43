// Answers from a table, against the plain solver and against solves in memory.
#include <gmock/gmock.h>

#include "chomp/analysis.hpp"
#include "chomp/box.hpp"
#include "questions/census/census.hpp"
#include "questions/sets/set_count.hpp"
#include "rules/geometry.hpp"
#include "store/table/reader.hpp"
#include "support/offers.hpp"
#include "support/tables.hpp"

namespace chomp::testing {
namespace {

using ::testing::HasSubstr;

/// No solve fits in this memory, so every answer must come from the table.
Context only_from(const BuildRequest& request, std::uint64_t memory_bytes = 200) {
  write_files(request.folder, forge_table(request, plain_lengths(request)));
  return {.memory_bytes = memory_bytes, .table = open_table(request.folder)};
}

Box any_box_within(Box outer) {
  const Box box{.rows = any_in(1, static_cast<int>(outer.rows)),
                .cols = any_in(1, static_cast<int>(outer.cols))};
  return any_in(0, 1) == 0 ? box : transposed(box);
}

Position any_position_within(Box box) {
  Board board(static_cast<std::size_t>(box.rows));
  for (int& row : board) row = any_in(1, static_cast<int>(box.cols));
  std::ranges::sort(board, std::greater{});
  return position_of(board);
}

bool same_values(const Analysis& first, const Analysis& second) {
  return std::tie(first.outcome, first.winning_moves, first.length, first.moves, first.line, first.unknown) ==
         std::tie(second.outcome, second.winning_moves, second.length, second.moves, second.line,
                  second.unknown);
}

using Listed = std::vector<std::tuple<Board, Outcome, std::optional<int>>>;

Listed list(Box box, const ListOptions& options, const Context& context) {
  Listed listed;
  list_positions(
      box, options,
      [&](const ListedPosition& position) {
        listed.emplace_back(Board(position.row_lengths.begin(), position.row_lengths.end()), position.outcome,
                            position.length);
        return true;
      },
      context);
  return listed;
}

TEST(TableQuery, AnAnalysisIsThatOfASolve) {
  EXPECT_TRUE(holds([] {
    const ScratchFolder folder;
    const BuildRequest request = any_request(folder.path());
    const Context context = only_from(request);
    const AnalysisOptions options{
        .known = request.options.known,
        .outcome_only = !request.options.lengths || any_in(0, 3) == 0,
        .moves = any_in(0, 2) == 0 ? AnalysisOptions::Moves::kNever : AnalysisOptions::Moves::kUpTo10000Cells,
        .values_only = any_in(0, 3) == 0};
    Analyzer stored(options);
    Analyzer solved(options);
    for (int round = 0; round < 10; ++round) {
      const Position position = any_position_within(any_box_within(request.box));
      const Analysis analysis = stored.analyze(position, context);
      CHOMP_REQUIRE(
          analysis.outcome ==
          (reference::PlainSolver().length(board_of(position)) % 2 == 0 ? Outcome::kP : Outcome::kN));
      CHOMP_REQUIRE(same_values(analysis, solved.analyze(position)));
    }
  }));
}

TEST(TableQuery, ItAnswersForTheTallerSquareAndForLongArms) {
  const ScratchFolder folder;
  const Context context = only_from({.box = {5, 6}, .folder = folder.path()});
  Analyzer stored({.outcome_only = true});
  Analyzer solved({.outcome_only = true});
  std::vector<Position> positions{Position({900, 2, 1}), Position({900, 2, 1}).transposed()};
  for (const auto& entry : reference::PlainSolver().lengths_below(Board(6, 6)))
    positions.push_back(position_of(entry.first));
  for (const Position& position : positions)
    EXPECT_TRUE(same_values(stored.analyze(position, context), solved.analyze(position)));
  const auto lengths = reference::PlainSolver().lengths_below(Board(6, 6));
  EXPECT_EQ(solve_openings({6, 6}, context).p_positions,
            std::ranges::count_if(lengths, [](const auto& entry) { return entry.second % 2 == 0; }));
}

TEST(TableQuery, OpeningsAndListsAreThoseOfASolve) {
  EXPECT_TRUE(holds([] {
    const ScratchFolder folder;
    const BuildRequest request = any_request(folder.path());
    const Context context = only_from(request);
    const Box box = any_box_within(request.box);
    if (lying_flat(box).rows > 2) {
      const BoxOpenings stored = solve_openings(box, context);
      const BoxOpenings solved = solve_openings(box);
      CHOMP_REQUIRE(stored.positions == solved.positions && stored.p_positions == solved.p_positions);
      CHOMP_REQUIRE(std::ranges::equal(stored.boards, solved.boards, {}, &BoxOpenings::Board::openings,
                                       &BoxOpenings::Board::openings));
    }
    ListOptions options{.known = request.options.known,
                        .outcome_only = !request.options.lengths || any_in(0, 3) == 0,
                        .up_to_transpose = any_in(0, 3) == 0};
    if (any_in(0, 1) == 0) options.outcome = any_in(0, 1) == 0 ? Outcome::kP : Outcome::kN;
    if (!options.outcome_only && any_in(0, 1) == 0) {
      options.min_length = any_in(0, 8);
      options.max_length = options.min_length.value_or(0) + any_in(0, 2);
    }
    CHOMP_REQUIRE(list(box, options, context) == list(box, options, {}));
  }));
}

TEST(TableQuery, ACensusOfLengthsIsThatOfASolve) {
  const auto same_groups = [](const Census::Group& first, const Census::Group& second) {
    return std::tie(first.length, first.positions, first.examples) ==
           std::tie(second.length, second.positions, second.examples);
  };
  const auto assert_census = [&](const BuildRequest& request, Box box) {
    const PositionSet set{.sides = sides_of(box)};
    const auto census = [&](Solver& solver, const Budget& budget) {
      return plan_census(solver, set, std::make_shared<const Known>(request.options.known), budget);
    };
    const Census stored = run_by("table", census, {.threads = 2, .table = only_from(request).table});
    const Census solved = run_by("block sieve", census);
    CHOMP_REQUIRE(stored.boards == solved.boards);
    CHOMP_REQUIRE(std::ranges::equal(stored.histogram, solved.histogram, same_groups));
    CHOMP_REQUIRE(std::ranges::equal(stored.short_losses, solved.short_losses, same_groups));
    CHOMP_REQUIRE(same_groups(stored.longest, solved.longest));
  };
  const ScratchFolder folder;
  EXPECT_TRUE(holds([&] {
    BuildRequest request = any_request(folder.path());
    request.options.lengths = true;
    Box box = lying_flat(request.box);
    box.cols = any_in(static_cast<int>(box.rows), static_cast<int>(box.cols));
    assert_census(request, any_in(0, 1) == 0 ? box : transposed(box));
  }));
  EXPECT_NO_THROW(
      assert_census({.box = {7, 9}, .folder = folder.path(), .options = {.lengths = true}}, {8, 8}));
}

TEST(TableQuery, ATallSetHasItsPPositionsCounted) {
  const ScratchFolder folder;
  build_table({6, 7}, folder.path(), {});
  for (const Solid& tall : {Solid({6, 4}), Solid({7, 5}, {{3, 3}})}) {
    const auto losses = [&](Solver& solver, const Budget& budget) {
      const SetQuestion question{.set = PositionSet::below(tall),
                                 .options = {.outcome = Outcome::kP, .up_to_transpose = true}};
      return plan_count(solver, question, {}, budget).then([](const auto& groups) {
        return groups.at(0).positions;
      });
    };
    EXPECT_EQ(run_by("table", losses, {.table = open_table(folder.path())}), run_by("block sieve", losses));
  }
}

TEST(TableQuery, AReaderThatMustKeepDroppingItsCopiesIsStillRight) {
  const ScratchFolder folder;
  const BuildRequest request{
      .box = {7, 8}, .folder = folder.path(), .options = {.lengths = true}, .grain = kFineGrain};
  constexpr std::uint64_t kBytesOfAFewChunks = 1000;
  TableReader reader(only_from(request).table, kBytesOfAFewChunks);
  ASSERT_GT(reader.table().layout().segments(), 20U);
  for (const auto& [board, length] : plain_lengths(request)) EXPECT_EQ(stored_length(reader, board), length);
}

TEST(TableQuery, LengthsUnderAnotherConventionAreNeverUsed) {
  Known own;
  own.add(std::vector{Position({5, 5, 3})});
  const std::vector<Known> conventions{Known(), Known::families(), own};
  const Position position({6, 6, 5, 2});
  for (std::size_t built = 0; built < conventions.size(); ++built) {
    const ScratchFolder folder;
    const Context context = only_from(
        {.box = {5, 6}, .folder = folder.path(), .options = {.lengths = true, .known = conventions[built]}});
    for (std::size_t asked = 0; asked < conventions.size(); ++asked) {
      Analyzer analyzer({.known = conventions[asked]});
      const Analysis tight = analyzer.analyze(position, context);
      EXPECT_EQ(tight.method, built == asked ? "table" : "table, outcomes only");
      EXPECT_EQ(tight.length.has_value(), built == asked);
      const int length =
          plain_lengths({.box = {5, 6}, .options = {.known = conventions[asked]}}).at(board_of(position));
      EXPECT_EQ(analyzer.analyze(position, {.table = context.table}).length, length);
      const ListOptions options{.known = conventions[asked], .outcome = Outcome::kP};
      EXPECT_EQ(list({5, 6}, options, {.table = context.table}), list({5, 6}, options, {}));
    }
  }
}

TEST(TableQuery, WhatLiesOutsideIsSolvedAfreshOrUnknown) {
  const ScratchFolder folder;
  const Context context = only_from({.box = {4, 5}, .folder = folder.path()});
  Analyzer analyzer;
  const Position outside({7, 7, 4, 2});
  const Analysis unknown = analyzer.analyze(outside, context);
  EXPECT_FALSE(unknown.outcome);
  EXPECT_THAT(unknown.unknown.at("outcome"), HasSubstr("--memory"));
  EXPECT_EQ(analyzer.analyze(outside, {.table = context.table}).length,
            reference::PlainSolver().length(board_of(outside)));
  EXPECT_THROW(solve_openings({4, 6}, context), LimitError);
  EXPECT_THAT([&] { list({4, 5}, {}, context); },
              ::testing::ThrowsMessage<LimitError>(HasSubstr("--outcome-only lists from it")));
}

}  // namespace
}  // namespace chomp::testing
