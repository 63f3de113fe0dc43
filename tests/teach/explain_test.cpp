// Strategies and explanations, played out against solvers that know nothing of families.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engines/board/block/outcome_table.hpp"
#include "rules/geometry.hpp"
#include "support/families.hpp"
#include "support/replies.hpp"
#include "teach/cheat_sheet.hpp"
#include "teach/explainer.hpp"

namespace chomp::testing {
namespace {

using reference::PlainSolver;
using ::testing::AllOf;
using ::testing::HasSubstr;

Bite bite_of(const Json& pair) { return {.row = pair[0], .column = pair[1]}; }

/// Follows the JSON of `family --strategy`, as docs/reference/families.md describes it. It has no answer
/// where two rules fit.
class Pupil {
 public:
  Pupil(Arms arms, Json strategy) : is_core_(arms == Arms::kRowAndColumn), strategy_(std::move(strategy)) {}

  [[nodiscard]] Bite answer(const Board& board, Bite bite) const {
    const Json member{board[0], second_arm(board)};
    for (const Json& exception : strategy_["exceptions"]) {
      if (bite_of(exception["bite"]) == bite && exception["member"] == member)
        return bite_of(exception["reply"]);
    }
    const Board left = after(board, bite);
    std::vector<Bite> answers;
    for (const Json& rule : strategy_["rules"]) {
      if (fits(rule, board, bite)) answers.push_back(reply_of(rule["reply"], left));
    }
    return answers.size() == 1 ? answers.front() : Bite{};
  }

 private:
  [[nodiscard]] int second_arm(const Board& board) const {
    if (is_core_) return static_cast<int>(board.size());
    return board.size() > 1 ? board[1] : 0;
  }

  [[nodiscard]] bool fits(const Json& rule, const Board& board, Bite bite) const {
    const auto has_remainder = [&](int number) {
      return std::ranges::count(rule["remainders"], Json(number % rule["modulus"].get<int>())) > 0;
    };
    if (rule.contains("bites"))
      return has_remainder(second_arm(board)) && std::ranges::count(rule["bites"], bite, bite_of) > 0;
    const bool in_a = rule["arm"] == "a";
    const bool bite_in_b = is_core_ ? bite.column == 1 : bite.row == 2;
    if (in_a ? bite.row != 1 : !bite_in_b) return false;
    const int left = in_a ? after(board, bite)[0] : second_arm(after(board, bite));
    const int taken = (in_a ? board[0] : second_arm(board)) - left;
    if (rule.contains("takes")) return has_remainder(second_arm(board)) && rule["takes"] == taken;
    return has_remainder(left) && rule["leaves_at_least"] <= left && taken > rule.value("takes_more_than", 0);
  }

  [[nodiscard]] Bite reply_of(const Json& reply, const Board& left) const {
    if (reply.contains("bite")) return bite_of(reply["bite"]);
    const int offset = reply["offset"];
    if (reply["cut"] == "a") return {.row = 1, .column = second_arm(left) + offset + 1};
    const int past = left[0] - offset + 1;
    return is_core_ ? Bite{.row = past, .column = 1} : Bite{.row = 2, .column = past};
  }

  bool is_core_;
  Json strategy_;
};

void play_strategy(Arms arms, const Board& fixed, int longest) {
  const std::string shape =
      fmt::format("--{} '[{}]'", arms == Arms::kTwoRows ? "below" : "core", fmt::join(fixed, ","));
  const Json strategy = reply("chomp family --strategy " + shape)["strategy"];
  ASSERT_EQ(strategy["from"], least_b(arms, fixed)) << shape;
  const Pupil pupil(arms, strategy);
  const Budget budget({});
  const OutcomeTable table(
      plan_outcomes(position_of(board_with_arms(arms, fixed, longest + 20, longest)), budget), budget);
  int members = 0;
  for (int b = least_b(arms, fixed); b <= longest; ++b) {
    for (int a = least_a(arms, fixed, b); a <= longest + 20; ++a) {
      const Board board = board_with_arms(arms, fixed, a, b);
      if (!table.is_p(board)) continue;
      ++members;
      for (const Bite bite : legal_bites(position_of(board))) {
        const Board left = after(board, bite);
        const Bite answer = pupil.answer(board, bite);
        ASSERT_TRUE(position_of(left).allows(answer) && table.is_p(after(left, answer)))
            << shape << " b = " << b << " at " << bite_name(bite);
      }
    }
  }
  EXPECT_GE(members, 3) << shape;
}

TEST(Strategy, AnswersEveryBiteFromManyMembersOfTwoRows) {
  for (const Board& fixed : std::vector<Board>{{}, {2}, {3}, {5}, {11}, {3, 2}, {4, 2}, {5, 3}})
    play_strategy(Arms::kTwoRows, fixed, 50);
}

TEST(Strategy, AnswersEveryBiteFromManyMembersRoundACore) {
  for (const Board& fixed : std::vector<Board>{{}, {1}, {2}, {1, 1, 1}, {2, 1}, {2, 2}, {3, 2}})
    play_strategy(Arms::kRowAndColumn, fixed, 50);
}

TEST(Strategy, ReadsInWords) {
  EXPECT_THAT(run("chomp family --below 5 --strategy").out,
              HasSubstr("if the bite is in the second row and leaves its length at least 7, make the"));
}

/// The names of single positions can be checked, as those of families are by the strategies' tests.
bool is_sound(const Position& position, const LossExplanation& loss, PlainSolver& plain) {
  if (!loss.replies || !loss.rules) return false;
  const auto is_right = [&](const LossExplanation::Answer& answer, Bite bite) {
    const Position bitten = position.after(bite);
    if (answer.bite != cell_of(bite) || !bitten.allows(chomp::bite_of(answer.reply))) return false;
    const Position left = bitten.after(chomp::bite_of(answer.reply));
    const std::string name = answer.reason.substr(std::string("it leaves ").size());
    return plain.length(board_of(left)) % 2 == 0 &&
           std::ranges::count(*loss.rules, name, &Advice::returns_to) == 1 &&
           (std::isdigit(name.front()) == 0 || name == position_name(left));
  };
  return std::ranges::equal(*loss.replies, legal_bites(position), is_right);
}

TEST(Explain, EveryReplyWinsByThePlainSolver) {
  PlainSolver plain;
  Solver solver;
  EXPECT_TRUE(holds([&] {
    const Board board = any_board();
    assume(position_of(board).cells() <= 36);
    const auto known = std::make_shared<const Known>(any_in(0, 1) == 1 ? Known::families() : Known());
    const Explanation explanation = explain(solver, position_of(board), {.known = known}, Budget({}));
    CHOMP_REQUIRE(explanation.bite.has_value() == (plain.length(board) % 2 == 1));
    const Board lost = explanation.bite ? after(board, chomp::bite_of(*explanation.bite)) : board;
    CHOMP_REQUIRE(explanation.loss && is_sound(position_of(lost), *explanation.loss, plain));
  }));
}

TEST(Explain, AHugeMemberGetsRulesAlone) {
  const Json huge = reply("chomp explain 1000011,1000007,5");
  EXPECT_EQ(huge["outcome"], "P");
  EXPECT_EQ(huge["family"], "the family [a+11, a+7, 5]");
  EXPECT_TRUE(huge["replies"].is_null());
  EXPECT_THAT(huge["unknown"]["replies"].get<std::string>(), HasSubstr("--all-moves"));
  EXPECT_EQ(huge["rules"], reply("chomp explain 111,107,5")["rules"]);
  EXPECT_EQ(run("chomp explain 6011,6007,5 --all-moves --format tsv | tail -n +2 | wc -l").out, "12022\n");
}

TEST(Explain, ALongPositionWithNoRulesIsAnsweredBiteByBite) {
  const Json answer = reply("chomp explain 807,571,402 --time-limit 120");
  EXPECT_EQ(answer["replies"].size(), 807U + 571 + 402 - 1);
}

TEST(Explain, TheClassicsReadAsATeacherPutsThem) {
  const auto reason = [](const std::string& position) {
    return reply("chomp explain " + position)["reason"].get<std::string>();
  };
  EXPECT_THAT(reason("900x900"), AllOf(HasSubstr("Bite (2,2)"), HasSubstr("take the same from the other")));
  EXPECT_THAT(reason("9x2"), HasSubstr("the left one exactly one square longer"));
  EXPECT_THAT(reason("9,7,2"), HasSubstr("a step of exactly two"));
  EXPECT_THAT(reason("3x3"), ::testing::Not(HasSubstr("stealing")));
  EXPECT_THAT(reason("50x70 --time-limit 1"),
              AllOf(HasSubstr("strategy stealing"), HasSubstr("names no move")));
  EXPECT_TRUE(reply("chomp explain 50x70 --time-limit 1")["winning_moves"].is_null());
  expect_refusal("chomp explain 100,70,60^50 --time-limit 1", 3, "would need");
}

TEST(Explain, AFamilyHasOneNameAndALetterOneMeaning) {
  const std::string name = reply("chomp explain 29,27,2")["family"];
  for (const char* command :
       {"explain 29,27,2", "family --below 2 --strategy", "analyze 9,7,2 --outcome-only --no-moves"}) {
    const std::string text = run(fmt::format("chomp {} | tr -s '\\n ' ' '", command)).out;
    EXPECT_THAT(text, HasSubstr(name)) << command;
    EXPECT_THAT(text, ::testing::Not(::testing::ContainsRegex("a-[0-9]|[[ ][bx][], +-]"))) << command;
  }
}

TEST(Explain, RulesNameBothHalvesOfASymmetricShape) {
  const Json rules = reply("chomp explain 30,1^29")["rules"];
  ASSERT_EQ(rules.size(), 1U);
  EXPECT_THAT(
      rules[0]["cases"].get<std::vector<std::string>>(),
      ::testing::UnorderedElementsAre(HasSubstr("is in the first row"), HasSubstr("is in the first column")));
}

TEST(Explain, RepliesReturnToWhatIsKnownWhereTheyCan) {
  PlainSolver plain;
  ScratchFolder folder;
  const Board loss{7, 7, 7, 7, 4, 4};
  std::vector<Board> known;
  std::string text;
  for (const auto& [board, length] : plain.lengths_below(loss)) {
    if (length % 2 == 0 && board.size() == 6 && board[0] == 7 && board != loss) {
      known.push_back(board);
      text += fmt::format("{}\n", fmt::join(board, ","));
    }
  }
  const auto is_known = [&](const Board& board) { return std::ranges::count(known, board) > 0; };
  const Json answer = reply("chomp explain 7,7,7,7,4,4 --known " + folder.write("known.txt", text));
  for (const Json& entry : answer["replies"]) {
    const Board bitten = after(loss, bite_of(entry["bite"]));
    EXPECT_EQ(is_known(after(bitten, bite_of(entry["reply"]))),
              std::ranges::any_of(legal_bites(position_of(bitten)),
                                  [&](Bite bite) { return is_known(after(bitten, bite)); }));
  }
  EXPECT_TRUE(
      std::ranges::any_of(answer["rules"], [](const Json& rule) { return rule["known"].get<bool>(); }));
}

TEST(Explain, ManyRulesAreSummedUpUnlessAllAreAskedFor) {
  const std::string brief = run("chomp explain 12x13").out;
  EXPECT_THAT(brief, HasSubstr("--all-moves"));
  EXPECT_LT(lines_of(brief).size(), 80U);
  EXPECT_GT(lines_of(run("chomp explain 12x13 --all-moves").out).size(), 100U);
}

TEST(Explain, ACheatSheetSaysWhetherItIsCompleteAndDrawsNoShapeTwice) {
  for (const char* board : {"4x7", "9x9", "2x30"})
    EXPECT_EQ(reply(fmt::format("chomp explain --cheat-sheet {}", board))["complete"], true);
  EXPECT_EQ(reply("chomp explain --cheat-sheet 5x8")["complete"], false);
  EXPECT_THAT(run("chomp explain --cheat-sheet 6x7").out, HasSubstr("'chomp book 6x7'"));
  EXPECT_EQ(run("chomp explain --cheat-sheet 6x7 | grep -o ' 7,3,2,1,1,1'").out, " 7,3,2,1,1,1\n");
}

TEST(Explain, ACheatSheetHoldsOnlyLossesThatFit) {
  constexpr Box kBox{.rows = 4, .cols = 12};
  Solver solver;
  const CheatSheet sheet = plan_cheat_sheet(solver, kBox, Budget({})).run();
  std::vector<Position> drawn;
  for (const auto& entry : sheet.families)
    drawn.insert(drawn.end(), entry.examples.begin(), entry.examples.end());
  for (const auto& group : sheet.short_losses)
    std::ranges::transform(group.examples, std::back_inserter(drawn), &Solid::position);
  PlainSolver plain;
  for (const Position& position : drawn)
    EXPECT_TRUE(fits(position, kBox) && plain.length(board_of(position)) % 2 == 0);
  EXPECT_THAT(drawn,
              ::testing::IsSupersetOf({Position({11, 7, 5}), Position({4, 2, 2}), Position({5, 5, 3})}));
}

}  // namespace
}  // namespace chomp::testing
