// Builds against the plain solver: whatever the plan, the ranks and the interruptions, the bytes are the
// same.
#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <atomic>
#include <fstream>
#include <random>

#include "chomp/box.hpp"
#include "store/table/folder.hpp"
#include "store/table/parts.hpp"
#include "store/table/table.hpp"
#include "support/tables.hpp"

namespace chomp::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Files expected_files(const BuildRequest& request) { return forge_table(request, plain_lengths(request)); }

/// What a build that is cut short may leave: the header, and any of the segments.
Files any_remains(Files files) {
  files.erase(kIndexFile);
  const int kept = any_in(0, 10);
  std::erase_if(files, [&](const auto& file) { return file.first != kHeaderFile && any_in(1, 10) > kept; });
  return files;
}

TEST(TableBuild, TheBytesAreThePlainSolversForAnyPlanAndInstructionSet) {
  const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  EXPECT_TRUE(holds([&] {
    const ScratchFolder folder;
    BuildRequest request = any_request(folder.path());
    vary_the_plan(request);
    const Files expected = expected_files(request);
    hwy::SetSupportedTargetsForTest(any_item(targets));
    const TableInfo info = build_alone(request).table;
    hwy::SetSupportedTargetsForTest(0);
    CHOMP_REQUIRE(files_of(folder.path()) == expected);
    std::uint64_t bytes = 0;
    for (const auto& file : expected) bytes += file.second.size();
    CHOMP_REQUIRE(info.bytes == bytes);
  }));
}

TEST(TableBuild, ItGoesOnFromAnySegmentsAndSolvesOnlyTheRest) {
  EXPECT_TRUE(holds([] {
    const ScratchFolder folder;
    BuildRequest request = any_request(folder.path());
    const Files expected = expected_files(request);
    Files remains = any_remains(expected);
    const std::size_t missing = expected.size() - remains.size() - 1;
    remains["000001.segment.1234abcd" + std::string(kUnfinishedEnding)] = "half a file";
    write_files(folder.path(), remains);
    vary_the_plan(request);
    CHOMP_REQUIRE(build_alone(request).segments_solved == missing);
    CHOMP_REQUIRE(files_of(folder.path()) == expected);
  }));
}

TEST(TableBuild, RanksInAnyFoldersGiveTheSameBytesAndAnswerTogether) {
  EXPECT_TRUE(holds([] {
    const ScratchFolder root;
    BuildRequest request = any_request({});
    vary_the_plan(request);
    const Files expected = expected_files(request);
    const int ranks = any_in(2, 4);
    const int folders = any_in(1, ranks);
    const auto folder_of = [&](int rank) { return root.path() / std::to_string(rank % folders); };
    for (int rank = 0; rank < folders; ++rank) {
      if (any_in(0, 1) == 0) write_files(folder_of(rank), any_remains(expected));
    }
    Verification verification;
    run_ranks(ranks, [&](Cluster& cluster) {
      BuildRequest own = request;
      own.folder = folder_of(cluster.rank());
      build_table(own, cluster, Budget({.threads = 1}));
      TableParts parts(own.folder, cluster);
      if (cluster.rank() == 0)
        verification = verify_files(parts.files(), {.logic = true, .samples = 20}, Budget({}));
      parts.finish(Budget({}));
    });
    Files together;
    for (int rank = 0; rank < folders; ++rank) {
      for (const auto& [name, bytes] : files_of(folder_of(rank)))
        CHOMP_REQUIRE(together.emplace(name, bytes).first->second == bytes);
    }
    CHOMP_REQUIRE(together == expected);
    CHOMP_REQUIRE(verification.faults.empty() && verification.positions_checked > 0U);
  }));
}

TEST(TableBuild, LengthsPastAByteAreKept) {
  const ScratchFolder folder;
  build_table({2, 300}, folder.path(), {.lengths = true});
  // [a, a-1] is lost in 2(a-1): docs/reference/game.md.
  std::vector<int> lengths;
  list_positions({2, 300}, {.outcome = Outcome::kP, .min_length = 596},
                 [&](const ListedPosition& position) {
                   lengths.push_back(position.length.value_or(-1));
                   return true;
                 },
                 {.memory_bytes = 1, .table = open_table(folder.path())});
  EXPECT_THAT(lengths, ::testing::ElementsAre(596, 598));
}

/// Whether the build was stopped by the thread that solved the segment of this number, or else the table's
/// last. A signal would come too late for so small a build. The other threads stop wherever they are.
bool stops_at_segment(BuildRequest request, int number, std::size_t all_segments) {
  std::atomic<int> solved = 0;
  request.on_segment = [&] {
    if (++solved == number || Listing::of(request.folder).segments.size() == all_segments)
      throw Interrupted();
  };
  try {
    build_alone(request);
  } catch (const Interrupted&) {
    return !Listing::of(request.folder).has_index;
  }
  return false;
}

/// Removes some of the files in a folder and those within it, and changes a bit of others.
void spoil_some_files(const fs::path& folder) {
  std::vector<fs::directory_entry> entries(fs::recursive_directory_iterator(folder), {});
  std::ranges::sort(entries);  // Each file system has an order of its own.
  const auto rarity = static_cast<unsigned>(any_in(2, 21));
  // Which files are there depends on timing, and the draws of later cases must not.
  std::mt19937 random(static_cast<unsigned>(any_in(0, 1 << 20)));
  for (const fs::directory_entry& entry : entries) {
    if (!entry.is_regular_file() || entry.path() == folder / kHeaderFile || random() % rarity > 0) continue;
    std::string bytes = read_file(entry.path());
    fs::remove(entry.path());
    if (bytes.empty() || random() % 2 == 0) continue;
    bytes[random() % bytes.size()] ^= 1;
    std::ofstream(entry.path(), std::ios::binary) << bytes;
  }
}

TEST(TableBuild, AStoppedBuildGoesOnFromWhateverIsSoundInItsWorkFolder) {
  EXPECT_TRUE(holds([] {
    const ScratchFolder folder;
    BuildRequest request = any_request(folder.path());
    request.options.lengths = any_in(0, 4) > 0;
    const Files expected = expected_files(request);
    const int segments = static_cast<int>(expected.size()) - 2;
    for (int round = 0; round < 3; ++round) {
      vary_the_plan(request);
      request.streams = any_in(0, 3) == 0;
      fs::remove(folder.path() / segment_file(static_cast<std::uint64_t>(any_in(0, segments - 1))));
      const int stages = request.options.lengths ? 2 : 1;
      CHOMP_REQUIRE(stops_at_segment(request, any_in(1, stages * segments), expected.size() - 2));
      spoil_some_files(folder.path());
    }
    build_alone(request);
    CHOMP_REQUIRE(files_of(folder.path()) == expected);
  }));
}

TEST(TableBuild, ACutHeaderIsWorkedOutAgainBeforeAnySegmentIsThere) {
  for (const fs::path& header : {fs::path(kHeaderFile), fs::path(kWorkFolder) / "outcomes" / kHeaderFile}) {
    const ScratchFolder folder;
    const BuildRequest request{
        .box = {5, 6}, .folder = folder.path(), .options = {.lengths = true}, .streams = false};
    const Files expected = expected_files(request);
    ASSERT_TRUE(stops_at_segment(request, 1, expected.size() - 2));
    fs::remove(folder.path() / kWorkFolder / "outcomes" / segment_file(0));
    fs::resize_file(folder.path() / header, 10);
    build_alone(request);
    EXPECT_EQ(files_of(folder.path()), expected);
  }
}

TEST(TableBuild, ALineSieveGoesOnFromItsSavedState) {
  for (const bool lengths : {false, true}) {
    const ScratchFolder folder;
    const BuildRequest request{.box = {3, 40},
                               .folder = folder.path(),
                               .options = {.lengths = lengths},
                               .grain = kFineGrain,
                               .streams = true,
                               .adjust = [](BuildPlan& plan) { plan.save_seconds = 0; }};
    std::stop_source source;  // NOLINT(misc-const-correctness): libc++ needs it so
    int rows_solved = 0;
    const auto count_rows = [&](const Progress& progress) {
      if (progress.fraction < 1 && ++rows_solved == 30) source.request_stop();
    };
    Alone alone;
    EXPECT_THROW(build_table(request, alone, Budget({.stop = source.get_token(), .on_progress = count_rows})),
                 Interrupted);
    build_table(request, alone, Budget({.on_progress = count_rows}));
    EXPECT_EQ(rows_solved, 39);  // All but the last, and none twice.
    EXPECT_EQ(files_of(folder.path()), expected_files(request));
  }
}

TEST(TableBuild, ALineSieveWritesASegmentThatHoldsOnlyTheEmptyBoard) {
  const ScratchFolder folder;
  const BuildRequest request{
      .box = {6, 6},
      .folder = folder.path(),
      .grain = TableGrain{.leaf_positions = 5, .tile_slots = 64, .chunk_tiles = 1, .segment_slots = 128},
      .streams = true};
  build_alone(request);
  EXPECT_EQ(files_of(folder.path()), expected_files(request));
}

TEST(TableBuild, AFolderThatHoldsAnythingElseIsLeftAsItIs) {
  const ScratchFolder folder;
  const auto expect_refused = [&](const Files& files, const TableOptions& options, const std::string& cause) {
    write_files(folder.path(), files);
    EXPECT_THAT([&] { build_table({5, 6}, folder.path(), options); },
                ThrowsMessage<InputError>(HasSubstr(cause)));
    EXPECT_EQ(files_of(folder.path()), files);
  };
  expect_refused({{"thesis.tex", "years of work"}}, {}, "other files, such as thesis.tex");
  expect_refused({{"000000.segment", "a video"}}, {}, "not of this table");
  expect_refused({{"a" + std::string(kCheckpointEnding), "scores"}}, {}, "not of this table");
  Files other = expected_files({.box = {6, 5}});
  expect_refused(other, {}, "another table (6x5, outcomes only)");
  other.erase(kHeaderFile);
  expect_refused(other, {}, "not of this table");
  const Files lengths = expected_files({.box = {5, 6}, .options = {.lengths = true}});
  expect_refused(lengths, {}, "another table");
  expect_refused(lengths, {.lengths = true, .known = Known::families()}, "another table");
}

TEST(TableBuild, FilesBesideItsOwnTableAreKept) {
  const ScratchFolder folder;
  Files files = expected_files({.box = {5, 6}});
  files["notes.txt"] = "built on Tuesday";
  write_files(folder.path(), files);
  fs::remove(folder.path() / segment_file(0));
  build_table({5, 6}, folder.path());
  EXPECT_EQ(files_of(folder.path()), files);
}

TEST(TableBuild, WhatCannotFitIsRefusedBeforeAnythingIsWritten) {
  const ScratchFolder root;
  const fs::path folder = root.path() / "new";
  EXPECT_THAT([&] { build_table({33, 33}, folder); },
              ThrowsMessage<LimitError>(HasSubstr("PB more of disk")));
  EXPECT_THAT([&] { build_table({16, 16}, folder, {}, {.memory_bytes = 1'000'000}); },
              ThrowsMessage<LimitError>(HasSubstr("--memory")));
  EXPECT_THAT([&] { build_table({16, 16}, folder, {.lengths = true}, {.memory_bytes = 10'000'000}); },
              ThrowsMessage<LimitError>(HasSubstr("the limit is 10")));
  for (const Box box : {Box{3, 100'000'000'000}, Box{1'000'000, 1'000'000}, Box{1, 2'000'000}})
    EXPECT_THROW(build_table(box, folder), LimitError);
  EXPECT_FALSE(fs::exists(folder));
}

TEST(TableBuild, LongRowsDoNotMakeAFloodOfFiles) {
  for (const Box box : {Box{1, 1'000'000}, Box{3, 1000}, Box{4, 1000}, Box{5, 400}, Box{6, 200}}) {
    const TableSubject subject{.box = box};
    EXPECT_LT(TableLayout({.subject = subject, .grain = TableGrain::standard(subject)}).segments(), 4500U)
        << box.rows << 'x' << box.cols;
  }
}

TEST(TableBuild, TheEstimateOfDiskErrsALittleOnTheHighSide) {
  for (const Box box : {Box{14, 14}, Box{6, 50}, Box{3, 400}}) {
    const ScratchFolder folder;
    const double estimate = estimate_table(box, folder.path()).disk_bytes;
    build_table(box, folder.path());
    double bytes = 0;
    for (const auto& file : files_of(folder.path()))
      bytes += static_cast<double>(round_up(file.second.size(), 4096));
    EXPECT_THAT(estimate / bytes, ::testing::AllOf(::testing::Ge(1), ::testing::Le(2))) << box.rows;
  }
}

}  // namespace
}  // namespace chomp::testing
