// Families, their certificates, and what `analyze` and `--known` make of them.
#include "chomp/analysis.hpp"
#include "chomp/error.hpp"
#include "engines/board/block/outcome_table.hpp"
#include "engines/board/three_rows/three_rows.hpp"
#include "engines/family/certificate.hpp"
#include "rules/geometry.hpp"
#include "support/certificates.hpp"
#include "support/families.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

using reference::PlainSolver;
using ::testing::HasSubstr;

constexpr const char* kStoredCertificate = CHOMP_SOURCE_DIR "/tests/data/certificate-1.json";

std::string certificate_of(Arms arms, const Rows& fixed) {
  return certificate_text(prove_family({arms, fixed}, Budget({})));
}

TEST(Family, WinningBitesAgreeWithThePlainSolver) {
  PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    Member member{.arms = any_arms(), .fixed = any_fixed_part(6)};
    const int b = least_b(member.arms, member.fixed) + any_in(0, 12);
    member.b = b;
    member.a = least_a(member.arms, member.fixed, b) + any_in(0, 12);
    const Board board = board_with_arms(member.arms, member.fixed, member.a, member.b);
    CHOMP_REQUIRE(member.position() == position_of(board));
    std::vector<Bite> wins = legal_bites(position_of(board));
    std::erase_if(wins, [&](Bite bite) { return plain.length(after(board, bite)) % 2 != 0; });
    CHOMP_REQUIRE(prove_family({member.arms, member.fixed}, Budget({})).proof->winning_bites(member) == wins);
  }));
}

TEST(Family, PatternsAgreeWithTheSieveFarPastTheirStart) {
  EXPECT_TRUE(holds([] {
    constexpr int kLongest = 120;
    const Arms arms = any_arms();
    const Board fixed = any_fixed_part(12);
    const Pattern pattern = prove_family({arms, fixed}, Budget({})).family.pattern;
    const Budget budget({});
    const OutcomeTable table(
        plan_outcomes(position_of(board_with_arms(arms, fixed, kLongest + 40, kLongest)), budget), budget);
    for (int b = pattern.first_b; b <= kLongest; ++b) {
      for (int a = least_a(arms, fixed, b); a <= kLongest + 40; ++a) {
        if (table.is_p(board_with_arms(arms, fixed, a, b)) != (pattern.a_at(b) == a))
          throw std::logic_error("at b = " + std::to_string(b));
      }
    }
  }));
}

TEST(Family, ThirdRowsAgreeWithTheThreeRowRecurrence) {
  constexpr int kThird = 430;
  constexpr int kSecond = 5003;
  const auto families = prove_family({Arms::kTwoRows, {kThird}}, Budget({})).proof;
  ThreeRows rows(kThird);
  rows.solve_to(kSecond, Budget({}), "");
  for (int third = 1; third <= kThird; ++third)
    EXPECT_EQ(families->pattern({third}).a_at(kSecond), rows.first_row(kSecond, third).value_or(0));
}

void expect_family(const std::string& shape, const std::string& facts) {
  const Json family = reply("chomp family " + shape);
  EXPECT_EQ(family["proved"], true) << shape;
  const Json expected = Json::parse(facts);
  for (const auto& [key, value] : expected.items()) EXPECT_EQ(family[key], value) << shape;
}

// From Brouwer's tables of three and four rows, but for the classic families.
TEST(Family, MatchesThePublishedFamilies) {
  expect_family("--below 0", R"({"start":0,"offsets":[1],"sporadic":[]})");
  expect_family("--below 2", R"({"start":2,"offsets":[2],"sporadic":[]})");
  expect_family("--core 0", R"({"start":1,"offsets":[0],"sporadic":[]})");
  expect_family("--below 3", R"({"period":0,"start":null,"offsets":[],"sporadic":[[6,3],[7,4],[5,5]]})");
  expect_family(
      "--below 5",
      R"({"start":7,"offsets":[4],"sporadic":[[10,5],[9,6]],"formula":"[a+11, a+7, 5] for a ≥ 0"})");
  expect_family("--below 120", R"({"start":170,"offsets":[72,70]})");
  expect_family("--below 402", R"({"start":571,"offsets":[236,237,237,234]})");
  for (const auto& [shape, period] :
       {std::pair("13", 0), {"14", 1}, {"3,2", 1}, {"4,2", 2}, {"5,3", 4}, {"2,2", 0}, {"5,2", 0}})
    expect_family(std::string("--below ") + shape, Json{{"period", period}}.dump());
}

TEST(SlowFamily, MatchesThePublishedPeriodOfThree) {
  expect_family("--below 2027", R"({"start":2867,"offsets":[1189,1189,1186]})");
}

TEST(Family, ALimitLeavesAnObservationAndNoProof) {
  const ScratchFolder folder;
  const Json observed = reply("chomp family --core 4,3,1 --up-to 50");
  EXPECT_EQ(observed["proved"], false);
  EXPECT_EQ(observed["observed_to"], 50);
  EXPECT_EQ(observed["offsets"], reply("chomp family --core 4,3,1")["offsets"]);
  EXPECT_TRUE(reply("chomp family --below 120 --up-to 140")["period"].is_null());
  EXPECT_THAT(run("chomp family --core 4,3,1 --up-to 50").out,
              HasSubstr("Observed to 50 cells in the first column, and not proved"));
  EXPECT_EQ(run(folder.enter() + "chomp family --core 4,3,1 --up-to 50 --certificate proof").status, 3);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Family, BadRequestsAreRefused) {
  ScratchFolder folder;
  expect_refusal("chomp family", 2, "--below");
  expect_refusal("chomp family --below 2 --core 2", 2, "not both");
  expect_refusal("chomp family --core 2,3", 2, "--core");
  expect_refusal("chomp family --core 30x30", 3, "of memory");
  expect_refusal("chomp family --below 99999999999", 3, "cells");
  expect_refusal("chomp family --check missing.json", 2, "missing.json");
  const std::string notes = folder.write("notes", "mine\n");
  expect_refusal("chomp family --below 2 --certificate " + notes, 2, "left as it is");
  expect_refusal("chomp family --check " + notes, 4, "not JSON");
  EXPECT_EQ(read_file(notes), "mine\n");
}

TEST(Certificate, EveryAlteredNumberAndEveryLostPartIsRejected) {
  for (const auto& [arms, fixed] :
       {std::pair(Arms::kTwoRows, Rows{4, 2}), {Arms::kTwoRows, {9}}, {Arms::kRowAndColumn, {3, 1}}}) {
    const Json sound = Json::parse(certificate_of(arms, fixed));
    ASSERT_FALSE(is_rejected(sound));
    const Json flat = sound.flatten();
    for (const auto& [path, value] : flat.items()) {
      if (!value.is_number() || path == "/version") continue;
      for (const int change : {-1, 1, 999'999}) {
        Json altered = sound;
        altered[Json::json_pointer(path)] = value.get<int>() + change;
        EXPECT_TRUE(is_rejected(altered)) << path << ' ' << change;
      }
    }
    for (std::size_t part = 0; part < sound["parts"].size(); ++part) {
      Json altered = sound;
      altered["parts"].erase(part);
      EXPECT_TRUE(is_rejected(altered)) << part;
    }
  }
}

// Each of these is right for a while, and in due form.
TEST(Certificate, APatternThatHoldsOnlyAtFirstIsRejected) {
  ScratchFolder folder;
  const Json sound = Json::parse(certificate_of(Arms::kTwoRows, {402}));
  const auto expect_rejected = [&](const Json& claim, const std::vector<int>& more) {
    Json altered = sound;
    altered["parts"].back().update(claim);
    for (const int a : more) altered["parts"].back()["before"].push_back(a);
    expect_refusal("chomp family --check " + folder.write("altered", altered.dump()), 4, "the rules give");
  };
  expect_rejected({{"period", 1}, {"offsets", {236}}}, {});
  expect_rejected({{"period", 1}, {"offsets", {237}}, {"start", 572}}, {807});
  expect_rejected({{"period", 0}, {"offsets", Json::array()}, {"start", nullptr}}, {807, 809, 810});
}

TEST(Certificate, FormatOneIsReadAndLaterOnesAreNamed) {
  ScratchFolder folder;
  EXPECT_EQ(reply(std::string("chomp family --check ") + kStoredCertificate),
            reply("chomp family --below 5"));
  Json later = Json::parse(read_file(kStoredCertificate));
  later["version"] = 4;
  expect_refusal("chomp family --check " + folder.write("later", later.dump()), 2, "later release");
  const Json found = reply(folder.enter() + "chomp family --core 3,1 --certificate proof");
  EXPECT_EQ(reply(folder.enter() + "chomp family --check proof"), found);
}

TEST(Certificate, AKnownFamilyShortensGamesAsThePlainSolverSays) {
  EXPECT_TRUE(holds([] {
    const Arms arms = any_arms();
    const Board fixed = any_fixed_part(3);
    Known known;
    known.add_certificate(certificate_of(arms, fixed));
    PlainSolver outcomes;
    const auto has_fixed_part = [&](const Board& board) {
      const int second = board.size() > 1 ? board[1] : 0;
      const std::int64_t b = arms == Arms::kTwoRows ? second : std::ssize(board);
      return b >= least_b(arms, fixed) && board == board_with_arms(arms, fixed, board[0], b);
    };
    PlainSolver plain([&](const Board& board) {
      return (has_fixed_part(board) || has_fixed_part(reference::transpose(board))) &&
             outcomes.length(board) % 2 == 0;
    });
    const Board board = any_board();
    assume(position_of(board).cells() <= 30);
    CHOMP_REQUIRE(Analyzer({.known = known}).analyze(position_of(board)).length == plain.length(board));
  }));
}

TEST(Certificate, IsKnownAtAnySizeAndInTables) {
  const ScratchFolder folder;
  const std::string known = std::string(" --known ") + kStoredCertificate;
  EXPECT_EQ(reply("chomp analyze 1000011,1000007,5" + known)["length"], 0);
  EXPECT_EQ(reply("chomp analyze 1000011,1000007,9" + known)["length"], 1);
  ASSERT_EQ(run(folder.enter() + "chomp table build 3x14 t --lengths" + known).status, 0);
  const Json stored = reply(folder.enter() + "chomp analyze 13,9,7 --table t" + known);
  EXPECT_EQ(stored["method"], "table");
  EXPECT_EQ(stored["length"], 1);
}

TEST(Family, AnalyzeAnswersHugePositionsOfEitherKindAndEitherWayRound) {
  Analyzer analyzer({.outcome_only = true});
  for (const auto& [arms, fixed] : {std::pair(Arms::kTwoRows, Rows{5, 3}), {Arms::kRowAndColumn, {3, 2}}}) {
    const Pattern pattern = prove_family({arms, fixed}, Budget({})).family.pattern;
    constexpr int kLong = 50'001;
    const Position lost = position_of(board_with_arms(arms, fixed, pattern.a_at(kLong), kLong));
    const Position won = position_of(board_with_arms(arms, fixed, pattern.a_at(kLong) + 9, kLong));
    const Analysis analysis = analyzer.analyze(lost);
    EXPECT_EQ(analysis.outcome, Outcome::kP);
    EXPECT_EQ(analysis.method, "proved family");
    EXPECT_EQ(analyzer.analyze(lost.transposed()).outcome, Outcome::kP);
    EXPECT_THAT(analyzer.analyze(won.transposed()).winning_moves,
                ::testing::Optional(::testing::Contains(Bite{lost.cols() + 1, 1})));
  }
}

}  // namespace
}  // namespace chomp::testing
