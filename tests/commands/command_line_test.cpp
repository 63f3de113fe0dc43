// The program as scripts see it: the contract in docs/reference/commands.md.
#include <gmock/gmock.h>

#include "support/replies.hpp"

namespace chomp::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// Worked out by hand: [2,1] is lost in 2, and the other two bites leave one row or one column.
TEST(CommandLine, AnalyzeGivesEveryKey) {
  EXPECT_EQ(reply("chomp analyze 2x2"), Json::parse(R"({
    "position": [2,2], "outcome": "N", "length": 3, "known": "none", "method": "closed form: two rows",
    "winning_moves": [[2,2]], "winning_moves_complete": true, "unknown": {}, "line": [[2,2],[1,2],[2,1]],
    "moves": [{"bite": [2,2], "leaves": {"outcome": "P", "length": 2}},
              {"bite": [1,2], "leaves": {"outcome": "N", "length": 1}},
              {"bite": [2,1], "leaves": {"outcome": "N", "length": 1}}]})"));
}

// Questions and answers from forums and programming contests.
TEST(CommandLine, AnswersQuestionsFromTheWild) {
  for (const auto& [position, bites] :
       std::vector<std::pair<std::string, std::string>>{{"97,64,35", "[[1,51]]"},
                                                        {"3 3 3", "[[2,2]]"},
                                                        {"'[3,2,0]'", "[]"},
                                                        {"[3, 2]", "[]"},
                                                        {"4x7", "[[3,4]]"},
                                                        {"5 by 12", "[[5,11]]"}}) {
    EXPECT_EQ(reply("chomp analyze " + position)["winning_moves"].dump(), bites) << position;
  }
  const Json box = reply("chomp openings 3x8");
  EXPECT_EQ(box["positions"], 164);
  EXPECT_EQ(box["p_positions"], 20);
  EXPECT_EQ(box["boards"].back(), Json::parse(R"({"rows": 3, "cols": 8, "openings": [[2,5]]})"));
  const Json boards = reply("chomp lengths 3x8")["boards"];
  std::vector<int> lengths;
  for (std::size_t i = 16; i < 22; ++i) lengths.push_back(boards[i]["length"]);
  EXPECT_THAT(lengths, ElementsAre(1, 5, 5, 7, 11, 11));
  EXPECT_EQ(boards.back()["length"], 15);
}

TEST(CommandLine, EveryNullHasAReason) {
  for (const char* arguments : {"1001x1003", "1000x1000", "30x30", "5,5,3 --outcome-only", "100,70,60^50"}) {
    const Json analysis =
        Json::parse(run(std::string("chomp analyze --time-limit 1 --format json ") + arguments).out);
    EXPECT_FALSE(analysis["unknown"].empty()) << arguments;
    for (const auto& item : analysis.items()) {
      EXPECT_EQ(item.value().is_null(), analysis["unknown"].contains(item.key()))
          << arguments << ' ' << item.key();
    }
  }
}

TEST(CommandLine, TakesBitesAndDrawingsAndOtherWaysToCount) {
  EXPECT_EQ(reply("chomp analyze --bite 3,4 4x7 --bite G2")["position"].dump(), "[7,6,3,3]");
  EXPECT_EQ(reply("chomp analyze 4x7 --zero-based --column-first")["winning_moves"].dump(), "[[3,2]]");
  EXPECT_EQ(reply("chomp analyze 4x7 --zero-based --column-first --bite 3,2")["outcome"], "P");
  EXPECT_EQ(reply(R"(printf '#\nP##\n' | chomp analyze --grid)")["position"].dump(), "[3,1]");
  EXPECT_THAT(run("chomp analyze 321").err, HasSubstr("3,2,1 is 3 rows"));
  EXPECT_EQ(run("chomp analyze 321 --quiet").err, "");
}

TEST(CommandLine, AnalyzeReadsWhatListWritesInEveryFormat) {
  const std::string answer = " | chomp analyze --input - --known families --format tsv | cut -f1-3";
  const std::string expected = run("chomp list 4x5 --known families --format tsv | cut -f1-3").out;
  ASSERT_EQ(lines_of(expected).size(), 126U);
  for (const std::string format : {"text", "json", "jsonl", "tsv", "csv", "haskell", "oeis"}) {
    const std::string list = "chomp list 4x5 --format " + format;
    EXPECT_EQ(run(list + answer).out, expected) << format;
    EXPECT_TRUE(format == "haskell" || run((list + " --outcome-only").append(answer)).out == expected)
        << format;
  }
}

// The three positions that the 13x13 study lists as lost in 2.
TEST(CommandLine, ListsInTheFormOfTheStudy) {
  EXPECT_THAT(
      lines_of(run("chomp list 8x8 --known families --length 2 --up-to-transpose --format haskell").out),
      ElementsAre("(Position [5, 2, 1, 1], Lose_in 2)", "(Position [5, 5, 3], Lose_in 2)",
                  "(Position [6, 3, 3], Lose_in 2)"));
  EXPECT_EQ(reply("chomp list 3x3 --length 99"), Json::array());
}

TEST(CommandLine, ABatchGoesOnPastBadRecordsAndBadInputOutranksALimit) {
  ScratchFolder folder;
  const std::string command = "chomp analyze --time-limit 1 --format jsonl --input ";
  const Result result = run(command + folder.write("mixed", "3,2\n100,70,60^50\n3,5\n4x7\n"));
  EXPECT_EQ(result.status, 2);
  const auto lines = lines_of(result.out);
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_TRUE(Json::parse(lines[1])["outcome"].is_null());
  EXPECT_EQ(Json::parse(lines[2])["input_line"], 3);
  EXPECT_EQ(Json::parse(lines[3])["outcome"], "N");
  EXPECT_EQ(run(command + folder.write("large", "100,70,60^50\n3,2\n")).status, 3);
}

TEST(CommandLine, APipeIsAnsweredLineByLine) {
  Process process("exec chomp analyze --input -");
  process.send("3,2\n");
  EXPECT_EQ(process.read_line(), "3,2  P  lose in 4\n");
  process.send("3x8\r\n");
  EXPECT_EQ(process.read_line(), "3x8  N  win in 15, at (2,5)\n");
  EXPECT_EQ(process.finish().status, 0);
}

TEST(CommandLine, KnownFilesAreCheckedAndNamed) {
  ScratchFolder folder;
  const std::string file = folder.write("losses", "5,5,3\n");
  const Json analysis = reply("chomp analyze 5,5,4 --known " + file);
  EXPECT_EQ(analysis["length"], 1);
  EXPECT_EQ(analysis["known"], file);
  expect_refusal("chomp lengths 4x4 --known " + folder.write("wins", "5,5,3\n3,3\n"), 2,
                 "2x3 cannot be known as lost");
}

TEST(CommandLine, RefusalsHaveTheirStatusAndNameTheCause) {
  expect_refusal("chomp analyze 3,5,2", 2, "row 2 is longer than row 1");
  expect_refusal("chomp analyze '[5,,3]'", 2, "entry 2 is empty");
  expect_refusal("chomp analyze '[5,5 3]'", 2, "mixes separators");
  expect_refusal("chomp analyze --input '[no,file]'", 2, "cannot read [no,file]: ");
  expect_refusal("chomp analyze -3", 2, "negative");
  expect_refusal("chomp analyze ''", 2, "there is no board");
  expect_refusal("chomp analyze", 2, "there is no board");
  expect_refusal("chomp analyze 3x3 --bite 1,1", 2, "poison");
  expect_refusal("chomp analyze --input /no/such/file", 2, "No such file");
  expect_refusal("chomp analyze --input /", 2, "directory");
  expect_refusal("chomp solve 3x3", 2, "no command");
  expect_refusal("chomp openings 3x3 --fast", 2, "--fast");
  expect_refusal("chomp openings 3x3 --threads 0", 2, "--threads");
  expect_refusal("chomp openings 3x3 --memory -1", 2, "--memory");
  expect_refusal("chomp openings 3x3 --time-limit nan", 2, "--time-limit");
  expect_refusal("chomp openings 3x3 --format haskell", 2, "--format");
  expect_refusal("chomp list 3x3 --outcome-only --length 2", 2, "needs lengths");
  expect_refusal("chomp openings 40x40", 3, "would need");
  expect_refusal("chomp list 19x19 --memory 0.1GiB --format csv", 3, "the limit is 107 MB");
  expect_refusal("tr '\\0' 1 </dev/zero | chomp analyze --input -", 3, "longer than the limit");
  expect_refusal("chomp list 3x3 >/dev/full", 1, "No space left");
}

TEST(CommandLine, ADryRunSolvesNothing) {
  const Json estimate = reply("chomp lengths 20x21 --dry-run --memory 1G");
  EXPECT_EQ(estimate["positions"], 269'128'937'219);
  EXPECT_THAT(estimate["refusal"].get<std::string>(), HasSubstr("--memory"));
  EXPECT_EQ(reply("chomp openings 42x10 --dry-run --memory 1G"),
            reply("chomp openings 10x42 --dry-run --memory 1G"));
}

TEST(CommandLine, AClosedPipeEndsAListQuietly) {
  const Result result = run("set -o pipefail; chomp list 11x11 | head -1");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, "1  P  lose in 0\n");
  EXPECT_EQ(result.err, "");
}

TEST(CommandLine, ATerminalShowsProgressAndCtrlCStopsTheSolve) {
  Process process("exec chomp openings 20x20 --threads 1", true);
  EXPECT_THAT(process.await_error_text(" left"), HasSubstr("outcomes of 20x20 ["));
  process.interrupt();
  const Result result = process.finish();
  EXPECT_EQ(result.status, 130);
  EXPECT_EQ(result.out, "");
}

TEST(CommandLine, CtrlCStopsAWaitForInput) {
  Process process("exec chomp analyze --input -");
  process.send("1\n");
  EXPECT_THAT(process.read_line(), StartsWith("1  P"));
  process.interrupt();
  EXPECT_EQ(process.finish(false).status, 130);
}

TEST(CommandLine, TheExamplesInEveryHelpRun) {
  for (const std::string command :
       {"",         "analyze",   "openings",    "lengths",    "list",         "count",   "family", "explain",
        "divisors", "table",     "table build", "table info", "table verify", "puzzles", "play",   "serve",
        "plot",     "worksheet", "export",      "score",      "sequence",     "book",    "rate",   "tasks"}) {
    const ScratchFolder folder;
    const std::string help = run("chomp " + command + " --help").out;
    ASSERT_THAT(help, HasSubstr("Examples:\n  chomp ")) << command;
    for (const std::string& line : lines_of(help.substr(help.find("Examples:")))) {
      const bool never_ends = line.starts_with("  chomp serve") && line.find("--export") == std::string::npos;
      EXPECT_TRUE(!line.starts_with("  ") || never_ends ||
                  run(folder.enter() + "set -o pipefail; " + line).status == 0)
          << line;
    }
  }
}

}  // namespace
}  // namespace chomp::testing
