// The hook sieve against the plain solver, and at sizes past that against the block sieve.
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "engines/board/block/outcome_table.hpp"
#include "engines/board/hook/hook_table.hpp"
#include "questions/analysis/read_values.hpp"
#include "questions/openings/hook_check.hpp"
#include "rules/geometry.hpp"
#include "support/boards.hpp"
#include "support/offers.hpp"

namespace chomp::testing {
namespace {

Rows any_arm(int lines, int core, int most_past_core) {
  Rows arm;
  const int kind = any_in(0, 1);
  while (std::ssize(arm) < lines)
    arm.push_back(core + (kind == 0 ? most_past_core : any_in(0, most_past_core)));
  std::ranges::sort(arm, std::greater{});
  return arm;
}

Hook any_hook() {
  const int rows = any_in(1, 4);
  const int columns = any_in(1, 4);
  const int reach = std::max(2, 13 - (2 * std::max(rows, columns)) - std::min(rows, columns));
  return {.rows = any_arm(rows, columns, any_in(0, reach)),
          .columns = any_arm(columns, rows, any_in(0, reach))};
}

/// The hook is solved as it stands.
HookPlan plan_of(const Hook& hook, bool keeps_all, int threads) {
  return {.hook = hook, .keeps_all = keeps_all, .threads = static_cast<unsigned>(threads)};
}

/// How many of the positions below the hook it gets wrong.
int errors_below(const Hook& hook, bool keeps_all, int threads, reference::PlainSolver& plain) {
  const std::map<Board, int> lengths = plain.lengths_below(hook.all_rows());
  const auto as_hook = [&](const Board& board) { return Hook::of(position_of(board), hook.core()); };
  const auto asked = [&](const HookVisit& ask) {
    for (const auto& [board, length] : lengths) ask(as_hook(board));
  };
  const HookTable table(plan_of(hook, keeps_all, threads), asked, Budget({}));
  return static_cast<int>(std::ranges::count_if(lengths, [&](const auto& entry) {
    return table.is_p(as_hook(entry.first)) != (entry.second % 2 == 0);
  }));
}

TEST(Hooks, TheirBitesAreThoseOfTheBoard) {
  EXPECT_TRUE(holds([] {
    const Position position = position_of(any_board());
    const std::int64_t rows = any_in(0, static_cast<int>(position.rows()));
    const Hook hook =
        Hook::of(position, {.rows = rows, .cols = row_length(position, rows + 1) + any_in(0, 1)});
    CHOMP_REQUIRE(hook.all_rows() == board_of(position));
    std::vector<Bite> bites;
    hook.for_each_bite([&](Bite bite, const Hook& left) {
      CHOMP_REQUIRE(left.all_rows() == board_of(position.after(bite)));
      bites.push_back(bite);
      return true;
    });
    CHOMP_REQUIRE(sorted(bites) == legal_bites(position));
  }));
}

TEST(HookSieve, AgreesWithThePlainSolver) {
  reference::PlainSolver plain;
  EXPECT_TRUE(
      holds([&] { CHOMP_REQUIRE(errors_below(any_hook(), any_in(0, 1) == 0, any_in(1, 3), plain) == 0); }));
}

TEST(HookSieve, LinesOfEveryWidthAgreeWithThePlainSolver) {
  reference::PlainSolver plain;
  for (const int length : {64, 65, 128, 129, 140}) {
    EXPECT_EQ(errors_below({.rows = {length, length}, .columns = {2}}, true, 2, plain), 0) << length;
    EXPECT_EQ(errors_below({.rows = {length}, .columns = {length, 1}}, false, 2, plain), 0) << length;
  }
}

TEST(HookSieve, ThickHooksAgreeWithThePlainSolver) {
  reference::PlainSolver plain;
  EXPECT_EQ(errors_below(Hook::after({.rows = 7, .cols = 7}, {.row = 7, .column = 7}), true, 1, plain), 0);
  EXPECT_EQ(errors_below({.rows = {70}, .columns = {4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2}}, true, 1, plain), 0);
}

TEST(HookSieve, ThreadsThatFollowEachOtherAgreeWithTheBlockSieve) {
  const std::vector<std::pair<Box, Bite>> hooks{{{300, 450}, {2, 3}}, {{60, 140}, {2, 4}},
                                                {{130, 130}, {3, 3}}, {{30, 40}, {3, 4}},
                                                {{22, 26}, {4, 4}},   {{30, 24}, {5, 3}}};
  for (const auto& [board, bite] : hooks) {
    const Hook hook = Hook::after(board, bite);
    const Budget budget({});
    const HookTable table(plan_of(hook, true, 3), nullptr, budget);
    const OutcomeTable blocks(plan_outcomes(to_position(hook.all_rows()), budget), budget);
    // A game of small bites, in which every bite of each position is looked up.
    std::mt19937 random(1974);  // NOLINT(bugprone-random-generator-seed)
    int losses = 0;
    for (Hook position = hook; position.core() == hook.core();) {
      std::vector<Hook> small_bites;
      position.for_each_bite([&](Bite taken, const Hook& left) {
        const Rows rows = left.all_rows();
        EXPECT_EQ(table.is_p(left), blocks.is_p(rows));
        losses += table.is_p(left) ? 1 : 0;
        if (taken.row + taken.column > (position.rows.front() + position.columns.front()) / 3 ||
            small_bites.empty())
          small_bites.push_back(left);
        return true;
      });
      if (small_bites.empty()) break;
      position = small_bites[random() % small_bites.size()];
    }
    EXPECT_GT(losses, 0);
  }
}

TEST(HookSieve, ItsOfferNamesTheWinningBitesEitherWayRound) {
  reference::PlainSolver plain;
  for (const Board& board :
       {Board{50, 48, 2, 1, 1, 1}, Board{90, 3, 3, 2, 2, 2, 1}, Board{47, 47, 2, 2, 2, 1}}) {
    for (const Position& position : {position_of(board), position_of(reference::transpose(board))}) {
      std::vector<Bite> wins = legal_bites(position);
      std::erase_if(wins, [&](Bite bite) { return plain.length(board_of(position.after(bite))) % 2 == 1; });
      const Position flat = lying_flat(position);
      const SharedLookUps values = answer_by("hook sieve", Values{.set = flat, .asked = asked::Bites{}});
      EXPECT_EQ(read_board(position, flat, Value::kOutcome, Detail::kWinningMoves, *values).winning_bites(),
                wins);
    }
  }
}

TEST(HookCheck, ItNoticesAnyWrongValueWithinOneBiteAndAnyLostReply) {
  reference::PlainSolver plain;
  const HookIsP is_p = [&](const Hook& position) { return plain.length(position.all_rows()) % 2 == 0; };
  const auto wrong_at = [&](const Hook& spoilt) -> HookIsP {
    return [&is_p, rows = spoilt.all_rows()](const Hook& position) {
      return is_p(position) != (position.all_rows() == rows);
    };
  };
  // 4x5 is won at (3,3): Gale, "A curious Nim-type game".
  const Hook loss = Hook::after({.rows = 4, .cols = 5}, {.row = 3, .column = 3});
  EXPECT_TRUE(holds_two_bites_deep(loss, is_p));
  EXPECT_FALSE(holds_two_bites_deep(loss, wrong_at(loss)));
  loss.for_each_bite([&](Bite /*bite*/, const Hook& left) {
    EXPECT_FALSE(holds_two_bites_deep(loss, wrong_at(left)));
    return true;
  });
  EXPECT_FALSE(holds_two_bites_deep(loss, wrong_at({.rows = {1}})));
}

}  // namespace
}  // namespace chomp::testing
