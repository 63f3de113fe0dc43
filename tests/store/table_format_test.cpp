// The files of every released format still open, and docs/reference/formats.md is enough to read them.
#include <gmock/gmock.h>
#include <xxhash.h>

#include <cstring>

#include "store/table/reader.hpp"
#include "support/tables.hpp"

namespace chomp::testing {
namespace {

namespace fs = std::filesystem;

/// A reader that follows the document, and uses nothing of the library.
class PlainReader {
 public:
  explicit PlainReader(Files files) : files_(std::move(files)) {
    const std::vector<std::uint64_t> header = record(files_.at("chomp-table.header"), "CHOMPHDR");
    rows_ = std::min(header[0], header[1]);
    leaf_positions_ = header[2];
    tile_slots_ = header[3];
    chunk_tiles_ = header[4];
    if (header[6] == 1) length_bytes_ = header[0] * header[1] <= 512 ? 1 : 2;
    const Part whole{.head = {}, .width = static_cast<int>(std::max(header[0], header[1]))};
    std::size_t number = 0;
    for (const Part& segment :
         cut(whole, [&](const Part& part) { return slots(part).size() <= header[5]; })) {
      const std::string digits = std::to_string(number++);
      read_segment(files_.at(std::string(6 - digits.size(), '0') + digits + ".segment"), segment);
    }
  }

  [[nodiscard]] const std::map<Board, int>& losses() const { return losses_; }

 private:
  struct Part {
    Board head;
    int width = 0;
  };

  static std::uint64_t take(std::string_view& bytes, std::size_t size) {
    std::uint64_t number = 0;
    std::memcpy(&number, bytes.data(), size);
    bytes.remove_prefix(size);
    return number;
  }

  static std::vector<std::uint64_t> record(std::string_view bytes, std::string_view kind) {
    const char* start = bytes.data();
    EXPECT_EQ(bytes.substr(0, 8), kind);
    bytes.remove_prefix(8);
    EXPECT_LE(take(bytes, 8), kind == "CHOMPHDR" ? 2U : 1U);
    std::vector<std::uint64_t> words(take(bytes, 8));
    for (std::uint64_t& word : words) word = take(bytes, 8);
    EXPECT_EQ(take(bytes, 8), XXH3_64bits(start, 8 * (words.size() + 3)));
    return words;
  }

  [[nodiscard]] std::vector<Part> cut(const Part& part,
                                      const std::function<bool(const Part&)>& is_small) const {
    if (part.width == 0 || part.head.size() == rows_ || is_small(part)) return {part};
    std::vector<Part> parts = cut({.head = part.head, .width = part.width - 1}, is_small);
    Part second = part;
    second.head.push_back(part.width);
    std::ranges::move(cut(second, is_small), std::back_inserter(parts));
    return parts;
  }

  [[nodiscard]] std::vector<Part> positions(const Part& part) const {
    return cut(part, [](const Part& /*any*/) { return false; });
  }

  /// Padding is an empty board.
  [[nodiscard]] std::vector<Board> slots(const Part& part) const {
    std::vector<Board> all;
    for (const Part& leaf :
         cut(part, [&](const Part& small) { return positions(small).size() <= leaf_positions_; })) {
      for (const Part& position : positions(leaf)) all.push_back(position.head);
      all.resize((all.size() + 63) / 64 * 64);
    }
    return all;
  }

  void read_segment(std::string_view bytes, const Part& segment) {
    const std::vector<std::uint64_t> head = record(bytes, "CHOMPSEG");
    bytes.remove_prefix(8 * (head.size() + 4));
    std::size_t number = 0;
    for (const Part& tile :
         cut(segment, [&](const Part& part) { return slots(part).size() <= tile_slots_; })) {
      if (const std::size_t entry = 2 + (3 * (number / chunk_tiles_)); number++ % chunk_tiles_ == 0) {
        EXPECT_EQ(XXH3_64bits(bytes.data(), head.at(entry)), head.at(entry + 2));
      }
      read_list(bytes, slots(tile));
    }
    EXPECT_TRUE(bytes.empty());
  }

  void read_list(std::string_view& bytes, const std::vector<Board>& boards) {
    std::vector<std::uint64_t> listed(take(bytes, 2));
    const std::string_view flags = bytes.substr(0, (listed.size() + 7) / 8);
    bytes.remove_prefix(flags.size());
    std::uint64_t slot = 0;
    for (std::size_t i = 0; i < listed.size(); ++i)
      listed[i] = slot += take(bytes, ((flags[i / 8] >> (i % 8)) & 1) != 0 ? 2 : 1);
    for (const std::uint64_t place : listed)
      losses_[boards.at(place)] = 2 * static_cast<int>(take(bytes, length_bytes_));
  }

  Files files_;
  std::uint64_t rows_ = 0;
  std::uint64_t leaf_positions_ = 0;
  std::uint64_t tile_slots_ = 0;
  std::uint64_t chunk_tiles_ = 0;
  std::size_t length_bytes_ = 0;
  std::map<Board, int> losses_;
};

fs::path released(const std::string& name) { return fs::path(CHOMP_SOURCE_DIR) / "tests/data/tables" / name; }

/// What the folders of tests/data/tables were built from.
std::map<std::string, BuildRequest> released_tables() {
  Known known = Known::families();
  known.add(std::vector{Position({5, 5, 3})});
  return {{"1-outcomes", {.box = {7, 8}}},
          {"1-lengths", {.box = {6, 5}, .options = {.lengths = true, .known = known}}},
          {"2-lengths",
           {.box = {2, 50},
            .options = {.lengths = true},
            .grain = TableGrain{
                .leaf_positions = 1100, .tile_slots = 1152, .chunk_tiles = 2, .segment_slots = 1152}}}};
}

TEST(TableFormat, TheDocumentIsEnoughToReadATable) {
  for (const auto& [name, request] : released_tables()) {
    std::map<Board, int> losses;
    for (const auto& [board, length] : plain_lengths(request)) {
      if (length % 2 == 0) losses[board] = request.options.lengths ? length : 0;
    }
    EXPECT_EQ(PlainReader(files_of(released(name))).losses(), losses) << name;
  }
}

TEST(TableFormat, ReleasedTablesOpenWholeAndCanBeMended) {
  for (auto [name, request] : released_tables()) {
    TableReader reader(open_table(released(name)), Budget({}));
    for (const auto& [board, length] : plain_lengths(request)) {
      EXPECT_EQ(reader.loss(board).has_value(), length % 2 == 0);
      EXPECT_TRUE(!request.options.lengths || stored_length(reader, board) == length);
    }
    EXPECT_TRUE(verify_table(released(name), {.logic = true}).faults.empty());

    const ScratchFolder folder;
    Files files = files_of(released(name));
    files.erase(segment_file(0));
    write_files(request.folder = folder.path(), files);
    build_alone(request);
    EXPECT_EQ(files_of(folder.path()), files_of(released(name)));
  }
}

TEST(TableFormat, AReleasedCheckpointIsRestored) {
  const ScratchFolder folder;
  write_files(folder.path(), files_of(released("1-checkpoint")));
  const BuildRequest request{.box = {5, 6}, .folder = folder.path(), .options = {.lengths = true}};
  const auto lengths = plain_lengths(request);
  EXPECT_EQ(build_alone(request).segments_solved, 0U);
  EXPECT_EQ(files_of(folder.path()), forge_table(request, lengths));
}

/// Finishes a copy of a half-built table, less one entry of its work folder if one is named.
BuildReport resume(const std::string& name, bool streams, const std::string& lost, Context context = {}) {
  const ScratchFolder folder;
  fs::copy(released(name), folder.path(), fs::copy_options::recursive);
  if (!lost.empty()) fs::remove_all(folder.path() / kWorkFolder / lost);
  const BuildRequest request{
      .box = {7, 7},
      .folder = folder.path(),
      .options = {.lengths = true},
      .grain = TableGrain{.leaf_positions = 256, .tile_slots = 512, .chunk_tiles = 2, .segment_slots = 768},
      .streams = streams,
      .adjust = [](BuildPlan& plan) { plan.save_seconds = 0; }};
  Alone alone;
  context.threads = 1;
  BuildReport report = build_table(request, alone, Budget(std::move(context)));
  EXPECT_EQ(files_of(folder.path()), forge_table(request, plain_lengths(request))) << name << ' ' << lost;
  EXPECT_EQ(report.table.hash, "560cf6e6bfd15f3a");  // From the release that began it.
  return report;
}

TEST(TableFormat, AHalfBuiltTableGoesOnFromItsOutcomesAndPushes) {
  const BuildReport whole = resume("1-half-blocks", false, "");
  EXPECT_EQ(whole.segments_solved, 4U);
  for (const std::string lost : {"outcomes", "pushed"})
    EXPECT_LT(whole.bytes_read, resume("1-half-blocks", false, lost).bytes_read) << lost;
}

TEST(TableFormat, AHalfBuiltTableGoesOnFromTheStateOfItsLineSieve) {
  const auto rows_solved = [](const std::string& lost) {
    int rows = 0;
    const auto count = [&](const Progress& progress) {
      rows += progress.task.starts_with("lengths") ? 1 : 0;
    };
    resume("1-half-lines", true, lost, {.on_progress = count});
    return rows;
  };
  EXPECT_EQ(rows_solved(""), 2);  // It was saved after a first row of 5.
  EXPECT_EQ(rows_solved("stream"), 7);
}

// The hash is that of the first release of format 1, and the count is the baseline sieve's.
TEST(TableFormat, ANewTableHasTheBytesThatItAlwaysHad) {
  const ScratchFolder folder;
  const TableInfo info = build_table({15, 15}, folder.path());
  EXPECT_EQ(info.p_positions, 829'383U);
  EXPECT_EQ(info.hash, "e873f03d2437694d");
}

TEST(TableFormat, ALaterFormatIsRefusedByNameAndLeftAlone) {
  const ScratchFolder folder;
  Files files = files_of(released("1-outcomes"));
  std::string& header = files[kHeaderFile];
  header[8] = 3;
  const std::uint64_t seal = XXH3_64bits(header.data(), header.size() - 8);
  std::memcpy(&header[header.size() - 8], &seal, sizeof seal);
  write_files(folder.path(), files);
  const auto says_so = ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("table format 3"));
  EXPECT_THAT([&] { open_table(folder.path()); }, says_so);
  EXPECT_THAT([&] { build_table({7, 8}, folder.path()); }, says_so);
  EXPECT_EQ(files_of(folder.path()), files);
}

}  // namespace
}  // namespace chomp::testing
