// Openings, lengths and lists of whole boxes, against the plain solver.
#include "chomp/box.hpp"

#include <gtest/gtest.h>

#include <map>

#include "rules/counting.hpp"
#include "support/boards.hpp"

namespace chomp::testing {
namespace {

using reference::PlainSolver;

Box any_box() {
  const int rows = any_in(1, 7);
  return {.rows = rows, .cols = any_in(0, 3) == 0 ? rows : any_in(1, 7)};
}

Board full(Box box) { return board_of(Position::rectangle(box)); }

bool is_kept_up_to_transpose(const Board& board, Box box) {
  const Board turned = reference::transpose(board);
  return board >= turned || std::ssize(turned) > box.rows || turned.front() > box.cols;
}

TEST(Box, OpeningsAgreeWithThePlainSolver) {
  PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    const Box box = any_box();
    const BoxOpenings result = solve_openings(box);
    const auto lengths = plain.lengths_below(full(box));
    CHOMP_REQUIRE(result.positions == lengths.size());
    CHOMP_REQUIRE(std::cmp_equal(result.p_positions, std::ranges::count_if(lengths, [](const auto& entry) {
                                   return entry.second % 2 == 0;
                                 })));
    CHOMP_REQUIRE(std::ssize(result.boards) == box.rows * box.cols);
    for (const auto& [board, openings] : result.boards) {
      std::vector<Bite> expected;
      for (int row = 1; row <= board.rows; ++row) {
        for (int column = row == 1 ? 2 : 1; column <= board.cols; ++column) {
          if (plain.length(reference::bite(full(board), row, column)) % 2 == 0)
            expected.push_back({row, column});
        }
      }
      CHOMP_REQUIRE(openings == expected);
    }
  }));
}

void assert_plain_lengths(Box box, bool families) {
  const BoxLengths result = solve_lengths(box, families ? Known::families() : Known());
  const auto lengths = PlainSolver(families ? reference::in_families : nullptr).lengths_below(full(box));
  std::map<int, std::vector<Position>> by_length;
  for (const auto& [board, length] : lengths) by_length[length].push_back(position_of(board));

  CHOMP_REQUIRE(result.histogram.size() == by_length.size());
  for (const auto& group : result.histogram) CHOMP_REQUIRE(group.positions == by_length[group.length].size());
  auto [longest, examples] = *by_length.rbegin();
  while (examples.size() > 20) examples.pop_back();
  CHOMP_REQUIRE(result.longest.length == longest && result.longest.examples == examples);
  for (const auto& group : result.short_losses) {
    std::erase_if(by_length[group.length],
                  [&](const Position& loss) { return !is_kept_up_to_transpose(board_of(loss), box); });
    CHOMP_REQUIRE(group.examples == by_length[group.length]);
  }
  CHOMP_REQUIRE(std::ssize(result.best_boards) == std::max(box.rows, box.cols));
  for (const auto& [board, length] : result.boards) {
    CHOMP_REQUIRE(length == lengths.at(full(board)));
    CHOMP_REQUIRE(length <=
                  result.best_boards[static_cast<std::size_t>(std::max(board.rows, board.cols) - 1)].length);
  }
}

TEST(Box, LengthsAgreeWithThePlainSolver) {
  EXPECT_TRUE(holds([] {
    const Box box = any_box();
    assert_plain_lengths(box, any_in(0, 1) == 1);
  }));
}

TEST(Box, LengthsOfSquaresThatAreSolvedByHalfAgreeWithThePlainSolver) {
  for (const int side : {8, 9}) {
    ASSERT_LT(estimate_lengths({side, side}, {}).positions,
              count_positions_below(Position::rectangle({side, side})) / 1.5);
    for (const bool families : {false, true})
      EXPECT_NO_THROW(assert_plain_lengths({side, side}, families)) << side;
  }
}

struct Entry {
  Board board;
  Outcome outcome = Outcome::kN;
  std::optional<int> length;
  friend bool operator==(const Entry&, const Entry&) = default;
};

std::vector<Entry> listed(Box box, const ListOptions& options) {
  std::vector<Entry> entries;
  list_positions(box, options, [&](const ListedPosition& position) {
    entries.push_back(
        {{position.row_lengths.begin(), position.row_lengths.end()}, position.outcome, position.length});
    return true;
  });
  return entries;
}

TEST(Box, ListsAgreeWithThePlainSolverUnderAnyFilters) {
  EXPECT_TRUE(holds([] {
    const Box box = any_box();
    const auto sometimes = [] { return any_in(0, 2) == 0; };
    ListOptions options{.outcome_only = sometimes(), .up_to_transpose = sometimes()};
    if (!sometimes()) options.outcome = sometimes() ? Outcome::kN : Outcome::kP;
    if (!options.outcome_only && sometimes()) options.min_length = any_in(0, 12);
    if (!options.outcome_only && sometimes()) options.max_length = any_in(0, 20);
    if (!options.outcome_only && sometimes()) options.skip_lengths = {any_in(0, 5), any_in(0, 9)};
    std::vector<Entry> expected;
    for (const auto& [board, length] : PlainSolver().lengths_below(full(box))) {
      const Outcome outcome = length % 2 == 0 ? Outcome::kP : Outcome::kN;
      const bool passes = (!options.outcome || options.outcome == outcome) &&
                          length >= options.min_length.value_or(0) &&
                          length <= options.max_length.value_or(999) &&
                          std::ranges::count(options.skip_lengths, length) == 0 &&
                          (!options.up_to_transpose || is_kept_up_to_transpose(board, box));
      if (passes)
        expected.push_back({board, outcome, options.outcome_only ? std::nullopt : std::optional(length)});
    }
    CHOMP_REQUIRE(listed(box, options) == expected);
  }));
}

TEST(Box, ListsOfManyTilesAreTheSameWithAndWithoutLengths) {
  for (const std::optional<Outcome> outcome : {std::optional(Outcome::kP), std::optional<Outcome>()}) {
    std::vector<Entry> expected = listed({.rows = 10, .cols = 11}, {.outcome = outcome});
    for (Entry& entry : expected) entry.length.reset();
    EXPECT_TRUE(listed({.rows = 10, .cols = 11}, {.outcome_only = true, .outcome = outcome}) == expected);
  }
}

TEST(Box, AListStopsWhenTold) {
  for (const bool outcome_only : {false, true}) {
    int visits = 0;
    list_positions({.rows = 6, .cols = 6}, {.outcome_only = outcome_only},
                   [&](const ListedPosition&) { return ++visits < 10; });
    EXPECT_EQ(visits, 10);
  }
}

TEST(Openings, ABiteChoosesTheBoardsThatItWins) {
  for (const auto& [box, bite] :
       {std::pair("7x16", "2,3"), {"7x16", "6,11"}, {"9x5 --partial", "3,2"}, {"3x3x4", "2,2,2"}}) {
    Json won = Json::array();
    for (const Json& board : Json(reply(fmt::format("chomp openings {}", box))["boards"])) {
      if (std::ranges::count(board["openings"], Json::parse(fmt::format("[{}]", bite))) > 0)
        won.push_back(board);
    }
    EXPECT_FALSE(won.empty());
    EXPECT_EQ(reply(fmt::format("chomp openings {} --bite {}", box, bite))["boards"], won);
  }
  EXPECT_EQ(run("chomp openings 6x16 --bite 10,5 --column-first --zero-based --format tsv").out,
            "rows\tcols\topenings\n6\t11\t10,5\n");
  EXPECT_THAT(run("chomp openings 4x4 --bite 4,4").out, HasSubstr("No board is won by (4,4)."));
  expect_refusal("chomp openings 4x4 --bite 5,5", 2, "not in 4x4");
}

}  // namespace
}  // namespace chomp::testing
