// Tables through the program: signals, full disks, second writers and real MPI ranks.
#include <array>
#include <csignal>
#include <thread>

#include "store/table/folder.hpp"
#include "support/replies.hpp"
#include "support/tables.hpp"

namespace chomp::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

// About a second's work, so that there is time to stop it.
#ifdef __SANITIZE_ADDRESS__
constexpr std::array kSubjects{"15x16", "15x15 --lengths"};
#else
constexpr std::array kSubjects{"17x18", "16x16 --lengths"};
#endif

class TableCommand : public ::testing::Test {
 protected:
  explicit TableCommand(const std::string& subject = kSubjects.front())
      : build_into("chomp table build " + subject + " ") {}

  [[nodiscard]] std::size_t segments() const { return Listing::of(root.path() / "t").segments.size(); }
  void await_segments(std::size_t count) const {
    for (int waited = 0; segments() < count; ++waited) {
      ASSERT_LT(waited, 60'000) << "no segment " << count;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
  [[nodiscard]] Files undisturbed() const {
    EXPECT_EQ(run(here + build_into + "whole").status, 0);
    return files_of(root.path() / "whole");
  }
  void expect_to_resume(const std::string& command) const {
    const Result result = run(command);
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.err, HasSubstr("segments are missing"));
    EXPECT_TRUE(files_of(root.path() / "t") == undisturbed());
  }

  ScratchFolder root;
  std::string here = root.enter();
  std::string build_into;
  std::string build = build_into + "t --threads 1";
};

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest gives a fixture parameters in this way.
class AnyTableCommand : public ::testing::WithParamInterface<const char*>, public TableCommand {
 protected:
  AnyTableCommand() : TableCommand(GetParam()) {}
};
INSTANTIATE_TEST_SUITE_P(Build, AnyTableCommand, ::testing::ValuesIn(kSubjects),
                         [](const auto& subject) { return subject.index == 0 ? "Outcomes" : "Lengths"; });

// The counts are those of the 13x13 study's box, and the openings of 8x10 are Padhi's.
TEST_F(TableCommand, BuildsDescribesAndAnswers) {
  const Json built = reply(here + "chomp table build 13x13 t");
  EXPECT_EQ(built["positions"], 10'400'599);
  EXPECT_EQ(built["p_positions"], 85'555);
  EXPECT_EQ(built["complete"], true);
  EXPECT_EQ(reply(here + "chomp table info t"), built);
  EXPECT_EQ(lines_of(run(here + "chomp table info t --format csv").out).size(), 2U);

  const std::string stored = " --table t --memory 1k";
  const Json analysis = reply(here + "chomp analyze 8x10" + stored);
  EXPECT_EQ(analysis["winning_moves"].dump(), "[[4,9],[5,6]]");
  EXPECT_EQ(analysis["method"], "table, outcomes only");
  EXPECT_EQ(reply(here + "chomp analyze 8x10 --dry-run --outcome-only" + stored)["method"], "table");
  EXPECT_EQ(reply(here + "chomp openings 13x13" + stored), reply("chomp openings 13x13"));
  EXPECT_EQ(reply(here + "chomp list 4x13 --outcome-only" + stored), reply("chomp list 4x13 --outcome-only"));
  const Json bare = reply(here + "chomp analyze 9,7,7,4,2 --outcome-only --no-moves" + stored);
  EXPECT_EQ(bare["outcome"], reply("chomp analyze 9,7,7,4,2")["outcome"]);
  for (const auto& item : bare.items())
    EXPECT_EQ(item.value().is_null(), bare["unknown"].contains(item.key())) << item.key();
  const Json verified = reply(here + "chomp table verify t --logic --samples 100 --seed 7");
  EXPECT_EQ(verified["logic"], "sample");
  EXPECT_EQ(verified["seed"], 7);
}

TEST_F(TableCommand, DamageExitsWithFourAndABatchGoesOn) {
  ASSERT_EQ(run(here + "chomp table build 13x13 t").status, 0);
  fs::resize_file(root.path() / "t" / segment_file(1), 1000);
  const Result verified = run(here + "chomp table verify t");
  EXPECT_EQ(verified.status, 4);
  EXPECT_THAT(verified.out, HasSubstr("000001.segment, chunk 0: it is cut short"));
  expect_refusal(here + "chomp openings 13x13 --table t", 4, "000001.segment");
  const Result batch = run(
      here +
      R"(printf '13,6,4,2\n3,5\n6,4,3\n' | chomp analyze --input - --table t --outcome-only --format jsonl)");
  EXPECT_EQ(batch.status, 4);
  const auto lines = lines_of(batch.out);
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_THAT(Json::parse(lines[0])["error"].get<std::string>(), HasSubstr("damaged"));
  EXPECT_EQ(Json::parse(lines[2])["outcome"], "N");
  EXPECT_THAT(run(here + "chomp table build 13x13 t").err, HasSubstr("1 of "));
  EXPECT_EQ(run(here + "chomp table verify t").status, 0);
}

TEST_F(TableCommand, RefusalsHaveTheirStatusAndNameTheCause) {
  root.write("other/notes", "mine");
  expect_refusal(here + "chomp analyze 3x4 --table none", 2, "there is no folder none");
  expect_refusal(here + "chomp table verify other", 2, "holds no table");
  expect_refusal(here + "chomp table info other/notes", 2, "Not a directory");
  expect_refusal(here + "chomp table build 3x4 other", 2, "other files");
  expect_refusal(here + "chomp table build 3x4 other/notes/t", 2, "Not a directory");
  expect_refusal(here + "chomp table build 3x4 ''", 2, "empty");
  expect_refusal(here + "chomp table build 3x4", 2, "needs the parameter DIR");
  expect_refusal(here + "chomp table mend t", 2, "chomp table --help");
  expect_refusal(here + "chomp table verify t --samples 5", 2, "--logic");
  expect_refusal(here + "chomp table build 30x30 t", 3, "TB more of disk");
  EXPECT_GT(reply(here + "chomp table build 20x20 t --dry-run")["disk_bytes"], 600e6);
  EXPECT_FALSE(fs::exists(root.path() / "t"));
}

TEST_P(AnyTableCommand, ItResumesAfterCtrlCAndAfterKills) {
  for (const int signal : {SIGINT, SIGKILL, SIGKILL, SIGTERM}) {
    Process process(here + "exec " + build);
    await_segments(segments() + 10);
    process.signal(signal);
    EXPECT_EQ(process.finish().status, signal == SIGINT ? 130 : -signal);
  }
  EXPECT_EQ(reply(here + "chomp table info t")["complete"], false);
  expect_refusal(here + "chomp analyze 7,5,3,2 --table t", 4, "unfinished");
  expect_to_resume(here + build + " --memory 60M");
}

// A limit on the size of files stands in for a full disk: the first segments are small, and later ones
// larger.
TEST_P(AnyTableCommand, ItResumesAfterAFullDiskAndAfterItsTimeLimit) {
  const Files whole = undisturbed();
  std::size_t largest = 0;
  for (const auto& file : whole) largest = std::max(largest, file.second.size());
  expect_refusal(here + "ulimit -f " + std::to_string((largest - 1) / 1024) + "; " + build, 3,
                 "the same command goes on");
  EXPECT_TRUE(Listing::of(root.path() / "t").unfinished.empty());
  expect_refusal(here + build + " --time-limit 0.01", 3, "ran out");
  const Result result = run(here + build);
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(files_of(root.path() / "t") == whole);
}

TEST_F(TableCommand, ASecondWriterIsRefused) {
  Process first(here + "exec " + build);
  await_segments(1);
  first.signal(SIGSTOP);
  expect_refusal(here + build, 2, "another process is writing");
  first.signal(SIGCONT);
  EXPECT_EQ(first.finish().status, 0);
  EXPECT_TRUE(files_of(root.path() / "t") == undisturbed());
}

#ifndef __SANITIZE_ADDRESS__
/// The peak in that file. Plans allow for Debian's libraries, so what larger ones take to load is left out.
double peak_bytes(const std::filesystem::path& file) {
  const double at_start = 1024 * std::stod(run("env time -f %M chomp --version").err);
  return (1024 * std::stod(read_file(file))) - std::max(0.0, at_start - 13e6);
}

TEST_F(TableCommand, ItBuildsATableSeveralTimesItsMemory) {
  const Result result =
      run(here + "env time -f %M -o peak chomp table build 19x19 t --memory 60M --format json");
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_GT(Json::parse(result.out)["bytes"], 3 * 60e6);
  EXPECT_LT(peak_bytes(root.path() / "peak"), 60e6);
}

TEST_F(TableCommand, ItBuildsLengthsWithinItsMemory) {
  const Result result =
      run(here + "env time -f %M -o peak chomp table build 17x18 t --lengths --memory 80M --format json");
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_LT(peak_bytes(root.path() / "peak"), 80e6);
}
#endif

#ifdef CHOMP_MPIRUN
/// The command may use $RANK. Open MPI does not free all that it takes. When one rank dies, it would give the
/// others a second, in which they could finish a small build.
std::string on_ranks(int ranks, const std::string& command) {
  return "ASAN_OPTIONS=detect_leaks=0 " CHOMP_MPIRUN
         " --allow-run-as-root --oversubscribe --bind-to none --mca btl self,vader"
         " --mca odls_base_sigkill_timeout 0 -n " +
         std::to_string(ranks) + " bash -c 'RANK=$OMPI_COMM_WORLD_RANK; echo $$ >process-$RANK; exec " +
         command + "'";
}

TEST_P(AnyTableCommand, OneTwoAndThreeRanksWriteTheSameBytes) {
  const Files whole = undisturbed();
  for (const int ranks : {1, 2, 3}) {
    const Result result = run(here + "rm -rf t && " + on_ranks(ranks, build + " --format json"));
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(Json::parse(result.out)["complete"], true);
    EXPECT_TRUE(files_of(root.path() / "t") == whole) << ranks;
  }
}

TEST_P(AnyTableCommand, AKilledRankEndsTheJobAndOtherRanksResume) {
  Process job(here + on_ranks(3, build));
  await_segments(10);
  ASSERT_EQ(kill(std::stoi(read_file(root.path() / "process-1")), SIGKILL), 0);
  EXPECT_NE(job.finish().status, 0);
  expect_to_resume(here + on_ranks(2, build));
}

TEST_P(AnyTableCommand, RanksWithTheirOwnDisksShareTheStorageAndAnswerTogether) {
  const Result built = run(here + on_ranks(3, build_into + "part-$RANK"));
  ASSERT_EQ(built.status, 0) << built.err;
  const Files whole = undisturbed();
  Files together;
  std::size_t segments_held = 0;
  for (const std::string part : {"part-0", "part-1", "part-2"}) {
    const std::size_t held = Listing::of(root.path() / part).segments.size();
    EXPECT_GT(held, 0U);
    segments_held += held;
    together.merge(files_of(root.path() / part));
  }
  EXPECT_EQ(segments_held + 2, whole.size());
  EXPECT_TRUE(together == whole);
  EXPECT_EQ(run(here + on_ranks(3, "chomp openings 14x15 --table part-$RANK --parts --memory 1k")).out,
            run("chomp openings 14x15").out);
  EXPECT_EQ(run(here + on_ranks(3, "chomp table verify part-$RANK --parts")).status, 0);
  EXPECT_EQ(run(here + on_ranks(2, "chomp table verify part-$RANK --parts")).status, 4);
}

TEST_F(TableCommand, AFailureOfAnyRankGivesTheJobItsStatus) {
  root.write("part-1/notes", "mine");
  expect_refusal(here + on_ranks(2, "chomp table build 9x9 part-$RANK"), 2,
                 "rank 1: part-1 holds other files");
}
#endif

}  // namespace
}  // namespace chomp::testing
