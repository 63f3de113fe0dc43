#include <gmock/gmock.h>

#include <thread>

#include "chomp/box.hpp"
#include "chomp/error.hpp"
#include "engines/board/block/list_store.hpp"
#include "engines/board/block/outcome_table.hpp"
#include "questions/analysis/analyze.hpp"
#include "runtime/machine.hpp"
#include "runtime/quantities.hpp"
#include "support/program.hpp"

namespace chomp::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr Box kLongSolve{.rows = 19, .cols = 20};

TEST(Limits, WorkThatCannotFitIsRefusedWithWhatItNeeds) {
  EXPECT_THAT([] { solve_openings({40, 40}); }, ThrowsMessage<LimitError>(HasSubstr("PB of memory")));
  EXPECT_THAT([] { solve_lengths({18, 19}, {}, {.memory_bytes = 100'000'000}); },
              ThrowsMessage<LimitError>(HasSubstr("for 17,672,631,899 positions, and the limit is 100 MB")));
  EXPECT_THAT([] { solve_openings(kLongSolve, {.threads = 2, .time_limit_seconds = 0.5}); },
              ThrowsMessage<LimitError>(HasSubstr("would take about")));
}

TEST(Limits, TheReasonIsTheLimitThatTheUserCanRaise) {
  EXPECT_THAT(run("chomp count 2x9000 --by grundy --time-limit 0.1").err, HasSubstr("(--time-limit)"));
  EXPECT_THAT(run("chomp count 2x9000 --by grundy --memory 50M").err, HasSubstr("(--memory)"));
}

TEST(Limits, NoAmountOfMemoryAdmitsWhatWouldOverflow) {
  const Context boundless{.memory_bytes = ~std::uint64_t{0}};
  for (const Box box :
       {Box{34, 34}, Box{3, 100'000'000'000}, Box{2, 100'000'000'000}, Box{1'000'000, 1'000'000}}) {
    EXPECT_THROW(solve_openings(box, boundless), LimitError);
    EXPECT_THROW(solve_lengths(box, {}, boundless), LimitError);
  }
}

TEST(Limits, ShortMemoryMakesBlocksSmaller) {
  const Estimate roomy = estimate_openings({10, 42}, {.threads = 2, .memory_bytes = 10'000'000'000});
  const Estimate tight = estimate_openings({10, 42}, {.threads = 2, .memory_bytes = 200'000'000});
  EXPECT_GT(roomy.memory_bytes, 200e6);
  EXPECT_LE(tight.memory_bytes, 200e6);
  EXPECT_FALSE(tight.refusal);
}

TEST(Limits, ListsThatOutgrowTheirEstimateStopAtTheLimit) {
  ListStore store(10'000, 2 * ListStore::kSlabBytes);
  ListStore::Access writer(store);
  const std::vector<std::uint16_t> slots(1000);
  const auto fill = [&] {
    for (std::uint64_t tile = 0; tile < 10'000; ++tile) writer.add(tile, slots);
  };
  EXPECT_THAT(fill, ThrowsMessage<LimitError>(HasSubstr("outgrew")));
  EXPECT_LE(store.bytes(), 2 * ListStore::kSlabBytes);
}

TEST(Limits, AStopEndsASolveThatIsUnderWay) {
  std::jthread owner([] {});
  std::vector<double> fractions;
  const auto caller = std::this_thread::get_id();
  const auto stop_at_first_report = [&](const Progress& progress) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    fractions.push_back(progress.fraction);
    owner.request_stop();
  };
  EXPECT_THROW(
      solve_openings(kLongSolve,
                     {.threads = 2, .stop = owner.get_stop_token(), .on_progress = stop_at_first_report}),
      Interrupted);
  EXPECT_THAT(fractions, ::testing::ElementsAre(::testing::Lt(1.0)));
}

TEST(Limits, ASolveThatOutlastsItsEstimateStopsAtTheTimeLimit) {
  const SievePlan plan = plan_outcomes(Position::rectangle(kLongSolve), Budget({.threads = 2}));
  EXPECT_THAT([&] { OutcomeTable(plan, Budget({.time_limit_seconds = 0.2})); },
              ThrowsMessage<LimitError>(HasSubstr("ran out")));
}

/// As on a machine so busy that the work whose name starts so outlasts the time limit.
GameAnalysis analyze_with_stalled(const std::string& task, const Solid& solid, const Wanted& wanted) {
  constexpr std::chrono::seconds kLimit{3};
  const auto start = std::chrono::steady_clock::now();
  const auto stall = [&](const Progress& progress) {
    if (!progress.task.starts_with(task)) return;
    std::this_thread::sleep_until(start + kLimit + std::chrono::milliseconds(100));
    throw LimitError("stalled");
  };
  Solver solver;
  return analyze(solver, solid, wanted,
                 Budget({.threads = 1, .time_limit_seconds = kLimit.count(), .on_progress = stall}));
}

TEST(Limits, ABoardKeepsItsOutcomesWhenItsLengthsMissTheLimit) {
  const GameAnalysis analysis = analyze_with_stalled("lengths", Solid({12, 18}), {});
  EXPECT_FALSE(analysis.length);
  EXPECT_TRUE(analysis.winning_moves_complete);
  EXPECT_THAT(analysis.winning_bites(), ::testing::ElementsAre(Bite{2, 3}));  // tests/data/openings-20x20.tsv
}

TEST(Limits, ASolidKeepsItsOutcomesWhenItsLengthsMissTheLimit) {
  const GameAnalysis analysis = analyze_with_stalled("lengths", Solid({3, 3, 11}), {});
  EXPECT_FALSE(analysis.length);
  EXPECT_TRUE(analysis.winning_moves_complete);
}

TEST(Limits, ABoardKeepsACheapWinWhenItsOutcomesMissTheLimit) {
  const GameAnalysis analysis = analyze_with_stalled("outcomes of 15x22", Solid({15, 22}),
                                                     {.outcome_only = true, .search = Search::kBrief});
  EXPECT_THAT(analysis.winning_bites(), ::testing::ElementsAre(Bite{2, 3}));  // results/openings-24x24.tsv
}

TEST(Limits, TheLimitsOfAContainerCount) {
  ScratchFolder v2;
  v2.write("proc/meminfo", "MemTotal: 9000000 kB\nMemAvailable: 8000000 kB\n");
  EXPECT_EQ(available_memory(v2.path()), 8'192'000'000U);
  v2.write("proc/self/cgroup", "0::/jobs/mine\n");
  v2.write("sys/fs/cgroup/jobs/mine/memory.max", "max\n");
  v2.write("sys/fs/cgroup/jobs/memory.max", "3000000\n");
  v2.write("sys/fs/cgroup/jobs/memory.stat", "anon 1000000\nfile 1500000\n");
  v2.write("sys/fs/cgroup/jobs/mine/cpu.max", "50000 100000\n");
  EXPECT_EQ(available_memory(v2.path()), 2'000'000U);
  EXPECT_EQ(available_cores(v2.path()), 1U);
  v2.write("sys/fs/cgroup/jobs/memory.high", "2500000\n");
  EXPECT_EQ(available_memory(v2.path()), 1'500'000U);

  ScratchFolder v1;
  v1.write("proc/self/cgroup", "4:cpu,cpuacct:/box\n3:memory:/box\n");
  v1.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "5000000\n");
  v1.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "100000\n");
  v1.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(available_memory(v1.path()), 5'000'000U);
  EXPECT_EQ(available_cores(v1.path()), 1U);
}

TEST(Limits, QuantitiesReadWell) {
  EXPECT_EQ(describe_bytes(999.7e6), "1 GB");
  EXPECT_EQ(describe_bytes(2.34e9), "2.3 GB");
  EXPECT_EQ(describe_seconds(840), "14 min");
  EXPECT_EQ(describe_count(10'400'599), "10,400,599");
  EXPECT_EQ(describe_count(1.07e23), "1.1e+23");
}

}  // namespace
}  // namespace chomp::testing
