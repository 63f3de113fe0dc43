// Winning bites of boards that do not fit: of one board, and of all in a box.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "engines/all.hpp"
#include "questions/analysis/bite_search.hpp"
#include "questions/openings/openings.hpp"
#include "questions/openings/partial_openings.hpp"
#include "rules/geometry.hpp"
#include "support/boards.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

using ::testing::HasSubstr;

GameAnalysis searched(const Position& position, Search search) {
  Solver solver;
  GameAnalysis analysis;
  Message why_open;
  search_bites(solver, position, {.search = search}, analysis, why_open, Budget({}));
  return analysis;
}

TEST(BiteSearch, EveryBiteIsAWinOrOpenOrTrulyRuledOut) {
  reference::PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    const Position position = position_of(any_board());
    assume(std::min(position.rows(), position.cols()) > 1);
    const Search search = any_in(0, 1) == 0 ? Search::kFirstWin : Search::kEveryWin;
    const GameAnalysis analysis = searched(position, search);
    const std::vector<GameMove> wins = analysis.wins_found();
    const OpenBites open = analysis.open_bites.value_or(OpenBites());
    std::int64_t open_count = 0;
    for (const Bite bite : legal_bites(position)) {
      const int length = plain.length(board_of(position.after(bite)));
      const auto win = std::ranges::find(wins, cell_of(bite), &GameMove::cell);
      if (open.contains(cell_of(bite))) {
        ++open_count;
        CHOMP_REQUIRE(win == wins.end());
      } else {
        CHOMP_REQUIRE((win != wins.end()) == (length % 2 == 0));
        if (win != wins.end()) CHOMP_REQUIRE(win->length == length);
      }
    }
    const int length = plain.length(board_of(position));
    CHOMP_REQUIRE(open.count == open_count);
    CHOMP_REQUIRE(analysis.winning_moves_complete == (open_count == 0));
    CHOMP_REQUIRE(analysis.winning_moves_complete || search == Search::kFirstWin);
    CHOMP_REQUIRE(analysis.outcome == (length % 2 == 0 ? Outcome::kP : Outcome::kN));
    CHOMP_REQUIRE(!analysis.length || analysis.length == length);
  }));
}

// Release 0.1.0 gives P, and these lengths, for 'analyze BOARD --bite BITE'.
TEST(BiteSearch, LargeBoardsAreWonByThinHooks) {
  for (const auto& [board, bite, length] :
       {std::tuple("25x26", Json{3, 3}, 70), std::tuple("27x40", Json{2, 3}, 78),
        std::tuple("40,40,39,39,38,30^20,7,7,3", Json{3, 4}, 118)}) {
    const Json answer = reply(std::string("chomp analyze ") + board);
    EXPECT_EQ(answer["outcome"], "N");
    EXPECT_EQ(answer["winning_moves"], Json::array({bite}));
    EXPECT_EQ(answer["winning_moves_complete"], false);
    EXPECT_EQ(answer["length"], nullptr);
    EXPECT_EQ(answer["search"]["wins"][0]["leaves"]["length"], length);
  }
  EXPECT_EQ(reply("chomp analyze 27x40 --zero-based --column-first")["search"]["open_ranges"],
            Json::parse(R"([{"from":[1,2],"to":[1,26]}])"));
  EXPECT_EQ(reply("chomp explain 27x40")["leaves"]["replies"].size(), 91U);
}

TEST(BiteSearch, WhatStaysOpenSaysHowToLookFurther) {
  const Result brief = run("chomp analyze 31x57 --memory 30M");
  EXPECT_EQ(brief.status, 0);
  EXPECT_THAT(brief.out, HasSubstr("(31,57).\nEvery other bite is ruled out."));
  EXPECT_THAT(brief.out, HasSubstr("--time-limit"));
  const Result unknown = run("chomp analyze 57^30,56 --time-limit 0.2 --format json");
  EXPECT_EQ(unknown.status, 3);
  EXPECT_EQ(Json::parse(unknown.out)["outcome"], nullptr);
  EXPECT_GT(Json::parse(unknown.out)["search"]["open"], 1600);
}

TEST(BiteSearch, ATimeLimitGoesOnPastTheFirstWin) {
  const Json first = reply("chomp analyze 25x26")["search"];
  const Json more = reply("chomp analyze 25x26 --time-limit 200 --memory 30M")["search"];
  EXPECT_EQ(more["wins"], first["wins"]);
  EXPECT_LT(more["open"], first["open"]);
}

TEST(PartialOpenings, UnderLittleMemoryTheyArePartOfTheWhole) {
  for (const Box box : {Box{15, 16}, Box{20, 11}}) {
    Solver solver;
    const Openings whole = plan_openings(solver, sides_of(box), Budget({})).run();
    const Budget tight({.threads = 1, .memory_bytes = 5'000'000});
    const PartialOpenings partial = PartialOpenings::plan(solver, box, tight).run();
    std::size_t from_hooks = 0;
    Cell sides{1, 1};
    do {
      const Box board = box_of(sides);
      std::vector<Cell> expected = whole.of(sides);
      std::erase_if(expected, [&](const Cell& win) {
        const auto was_tried = [&](Bite bite, Box on) {
          const auto hook = partial.hooks().find(bite);
          return hook != partial.hooks().end() && fits(Position::rectangle(on), hook->second.box);
        };
        return !partial.is_complete(board) && !was_tried(bite_of(win), board) &&
               !was_tried(transposed(bite_of(win)), transposed(board));
      });
      EXPECT_EQ(partial.of(board), expected) << board.rows << 'x' << board.cols;
      from_hooks += partial.is_complete(board) ? 0 : expected.size();
    } while (advance_within(sides, sides_of(box)));
    EXPECT_GT(from_hooks, 0U);
    EXPECT_GT(partial.check(solver, Budget({})), 0U);
  }
}

/// Says the same of every hook, at no cost, so that the planner believes it.
template <bool kIsP>
Offer<SharedLookUps> wrong_hooks(const Values& request, const Terms& /*terms*/) {
  if (request.asks<asked::Hooks>() == nullptr) return {};
  const auto run = [] { return shared({.method = "wrong", .hook_is_p = [](const Hook&) { return kIsP; }}); };
  return {{.plan = {{.method = "wrong"}}, .run = run}};
}

TEST(PartialOpenings, AHookThatContradictsAWholeSolveIsAnError) {
  for (const Engine wrong : {Engine{.values = wrong_hooks<true>}, Engine{.values = wrong_hooks<false>}}) {
    const std::array engines{wrong, block_sieve()};
    Solver solver(engines);
    const Budget tight({.threads = 1, .memory_bytes = 5'000'000});
    EXPECT_THAT([&] { PartialOpenings::plan(solver, {15, 16}, tight).run(); },
                ::testing::ThrowsMessage<Error>(HasSubstr("disagree")));
  }
}

TEST(PartialOpenings, ABoxThatFitsIsComplete) {
  Json whole = reply("chomp openings 9x7")["boards"];
  for (Json& board : whole) board["complete"] = true;
  EXPECT_EQ(reply("chomp openings 9x7 --partial")["boards"], whole);
}

TEST(PartialOpenings, TheTimeLimitIsNoFailure) {
  const Json answer = reply("chomp openings 60x60 --partial --time-limit 0.5 --check");
  EXPECT_EQ(answer["boards"].size(), 3600U);
  EXPECT_EQ(answer["boards"][3598]["complete"], false);
  EXPECT_TRUE(answer["checked"].is_number());
  expect_refusal("chomp openings 3x3x3 --partial", 2, "two sides");
  expect_refusal("chomp openings 100000x100000 --partial", 3, "boards");
  expect_refusal("chomp openings 5x5 --check", 2, "--partial");
}

}  // namespace
}  // namespace chomp::testing
