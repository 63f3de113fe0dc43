// Every expected value comes from the plain solver.
#include <gtest/gtest.h>

#include <set>

#include "chomp/table.hpp"
#include "engines/reference/plain_solver.hpp"
#include "support/boards.hpp"
#include "support/program.hpp"
#include "teach/sampling.hpp"
#include "teach/skill.hpp"
#include "teach/splits.hpp"

namespace chomp::testing {
namespace {

Board padded_to(Board board, Box box) {
  board.resize(static_cast<std::size_t>(box.rows));
  return board;
}

Board board_at(const SolvedBox& solved, std::uint64_t rank) {
  Rows rows = solved.ranking().shape();
  solved.ranking().unrank(rank, rows);
  std::erase(rows, 0);
  return rows;
}

TEST(SolvedBox, HasThePlainSolversValuesFromASolveOrATable) {
  EXPECT_TRUE(holds([] {
    const bool knows_families = any_in(0, 1) == 1;
    const BoxRequest request{
        .box = {any_in(1, 6), any_in(1, 6)},
        .known = std::make_shared<const Known>(knows_families ? Known::families() : Known()),
        .outcome_only = any_in(0, 2) == 0};
    const ScratchFolder folder;
    Context context;
    if (any_in(0, 1) == 1) {
      build_table({request.box.cols + any_in(0, 2), request.box.rows + any_in(0, 2)}, folder.path(),
                  {.lengths = true, .known = *request.known});
      context.table = open_table(folder.path());
    }
    const Budget budget(context);
    Solver solver;
    const Planned<SolvedBox> solve = SolvedBox::plan(solver, request, budget);
    CHOMP_REQUIRE((total_of(solve.plans).method == "table") == (context.table != nullptr));
    SolvedBox solved = solve.run();
    reference::PlainSolver plain(knows_families ? reference::in_families : nullptr);
    const auto expected = [&](const Board& board) {
      return request.outcome_only ? plain.length(board) % 2 : plain.length(board);
    };
    std::vector<int> values(solved.cells());
    for (int trial = 0; trial < 10; ++trial) {
      const Board board = board_at(
          solved, static_cast<std::uint64_t>(any_in(1, static_cast<int>(solved.ranking().size()) - 1)));
      const Rows rows = padded_to(board, request.box);
      CHOMP_REQUIRE(solved.value(rows) == expected(board));
      CHOMP_REQUIRE(solved.is_p(rows) == (expected(board) % 2 == 0));
      solved.bite_values(rows, values);
      for (int cell = 0; const int value : values) {
        const int row = cell / static_cast<int>(request.box.cols);
        const int column = cell++ % static_cast<int>(request.box.cols);
        const bool is_legal = row + column > 0 && column < rows[static_cast<std::size_t>(row)];
        CHOMP_REQUIRE(value == (is_legal ? expected(reference::bite(board, row + 1, column + 1)) : -1));
      }
    }
  }));
}

TEST(Sampling, GivesEachGroupAnEqualShareOrAllThatItHas) {
  EXPECT_TRUE(holds([] {
    const Box box{any_in(1, 6), any_in(1, 6)};
    const SampleRequest request{.count = static_cast<std::uint64_t>(any_in(1, 300)),
                                .by = static_cast<SampleBy>(any_in(0, 3)),
                                .seed = static_cast<std::uint64_t>(any_in(0, 1000))};
    reference::PlainSolver plain;
    const auto group_of = [&](const Board& board) -> std::int64_t {
      if (request.by == SampleBy::kOutcome) return plain.length(board) % 2;
      if (request.by == SampleBy::kLength) return plain.length(board);
      return request.by == SampleBy::kCells ? position_of(board).cells() : 0;
    };
    const auto all = plain.lengths_below(board_of(Position::rectangle(box)));
    std::map<std::int64_t, int> sizes;
    for (const auto& [board, length] : all) ++sizes[group_of(board)];

    const Budget budget({});
    Solver solver;
    SolvedBox solved = SolvedBox::plan(solver, {.box = box}, budget).run();
    const auto ranks = sample_ranks(solved, request, budget);
    CHOMP_REQUIRE(ranks.size() == std::min<std::size_t>(request.count, all.size()));
    const int repeats =
        request.by == SampleBy::kOutcome ? std::max(0, (static_cast<int>(ranks.size()) / 2) - sizes[0]) : 0;
    CHOMP_REQUIRE(std::ssize(std::set(ranks.begin(), ranks.end())) + repeats == std::ssize(ranks));
    std::map<std::int64_t, int> shares;
    int largest = 0;
    for (const std::uint64_t rank : ranks)
      largest = std::max(largest, ++shares[group_of(board_at(solved, rank))]);
    for (const auto& [group, size] : sizes) CHOMP_REQUIRE(shares[group] >= std::min(size, largest - 1));
  }));
}

TEST(Splits, KeepAPositionWithItsTranspose) {
  EXPECT_TRUE(holds([] {
    const Board board = any_board();
    const int side = any_in(1, 12);
    const Split split = split_of(board, side);
    CHOMP_REQUIRE(split == split_of(padded_to(reference::transpose(board), {1000, 1000}), side));
    CHOMP_REQUIRE((split == Split::kLarger) ==
                  (std::max(board.front(), static_cast<int>(board.size())) > side));
  }));
}

TEST(Skill, EachLevelSeesAsFarAsTheManualSays) {
  const auto choices = [](Skill skill, const std::vector<int>& lengths_left) {
    Random random(1);
    std::set<int> chosen;
    for (int trial = 0; trial < 200; ++trial)
      chosen.insert(lengths_left[choose_move(skill, lengths_left, random)]);
    return chosen;
  };
  EXPECT_EQ(choices(Skill::kCareless, {-1, 0, 1, 21}), (std::set{0, 1, 21}));
  EXPECT_EQ(choices(Skill::kCasual, {-1, 1, 2, 4}), std::set{2});
  EXPECT_EQ(choices(Skill::kCasual, {-1, 1, 3, 4, 5}), (std::set{4, 5}));
  EXPECT_EQ(choices(Skill::kStrong, {10, 12, 13}), std::set{10});
  EXPECT_EQ(choices(Skill::kStrong, {11, 12, 13}), (std::set{12, 13}));
  EXPECT_EQ(choices(Skill::kStrong, {1, 9, -1, 5}), std::set{9});
  EXPECT_EQ(choices(Skill::kPerfect, {101, 40, 38, -1}), std::set{38});
  EXPECT_EQ(choices(Skill::kPerfect, {-1, 101, 1}), std::set{101});
}

}  // namespace
}  // namespace chomp::testing
