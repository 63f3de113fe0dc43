// Damage is found, named and mended, and no answer comes from it.
#include <gmock/gmock.h>

#include <cstring>

#include "chomp/analysis.hpp"
#include "chomp/box.hpp"
#include "store/table/reader.hpp"
#include "support/tables.hpp"

namespace chomp::testing {
namespace {

using ::testing::HasSubstr;

class TableDamage : public ::testing::Test {
 protected:
  [[nodiscard]] bool is_named(const std::string& file,
                              std::optional<std::uint64_t> chunk = std::nullopt) const {
    return std::ranges::any_of(verify_table(folder.path(), {}, {.threads = 1}).faults,
                               [&](const Verification::Fault& fault) {
                                 return fault.file == file && (!chunk || fault.chunk == chunk);
                               });
  }

  /// Whether every look-up either gives the right value or reports the damage.
  [[nodiscard]] bool never_answers_wrongly() const {
    std::optional<TableReader> reader;
    return std::ranges::all_of(lengths, [&](const auto& entry) {
      try {
        if (!reader) reader.emplace(open_table(folder.path()), Budget({}));
        return stored_length(*reader, entry.first) == entry.second;
      } catch (const DamagedTable&) {
        return true;
      }
    });
  }

  [[nodiscard]] std::string any_file() const {
    return std::next(sound.begin(), any_in(1, static_cast<int>(sound.size())) - 1)->first;
  }

  [[nodiscard]] SegmentHead head_of(std::uint64_t segment) const {
    write_files(folder.path(), sound);
    return SegmentFiles(folder.path()).read_head(read_layout(folder.path()), segment, nullptr);
  }

  ScratchFolder folder;
  BuildRequest request{
      .box = {5, 6}, .folder = folder.path(), .options = {.lengths = true}, .grain = kFineGrain};
  std::map<Board, int> lengths = plain_lengths(request);
  Files sound = forge_table(request, lengths);
};

std::size_t any_place_in(const std::string& bytes) {
  return static_cast<std::size_t>(any_in(1, static_cast<int>(bytes.size())) - 1);
}

TEST_F(TableDamage, AFlipOfAnyByteIsNamed) {
  ASSERT_GE(sound.size(), 5U);
  write_files(folder.path(), sound);
  EXPECT_TRUE(verify_table(folder.path()).faults.empty());
  for (const auto& [name, bytes] : sound) {
    for (std::size_t place = 0; place < bytes.size(); ++place) {
      std::string flipped = bytes;
      flipped[place] = static_cast<char>(flipped[place] ^ (1 << (place % 8)));
      folder.write(name, flipped);
      EXPECT_TRUE(is_named(name)) << name << ' ' << place;
    }
    folder.write(name, bytes);
  }
}

TEST_F(TableDamage, AnyDamageIsNamedAnswersNothingWrongAndIsMended) {
  EXPECT_TRUE(holds([&] {
    Files files = sound;
    const std::string name = any_file();
    std::string& bytes = files[name];
    const int kind = any_in(0, 4);
    if (kind == 0) bytes[any_place_in(bytes)] ^= static_cast<char>(any_in(1, 255));
    if (kind == 1) bytes.resize(any_place_in(bytes));
    if (kind == 2) bytes += std::string(static_cast<std::size_t>(any_in(1, 16)), '\0');
    if (kind == 3) std::swap(bytes, files[any_file()]);
    if (kind == 4) files.erase(name);
    assume(files != sound);
    write_files(folder.path(), files);
    // Without a header nothing else can be judged.
    CHOMP_REQUIRE(is_named(name) ||
                  (kind == 3 && files[kHeaderFile] != sound[kHeaderFile] && is_named(kHeaderFile)));
    CHOMP_REQUIRE(never_answers_wrongly());
    build_alone(request);
    CHOMP_REQUIRE(files_of(folder.path()) == sound);
  }));
}

TEST_F(TableDamage, SwappedChunksAreBothNamed) {
  const SegmentHead head = head_of(0);
  ASSERT_GE(head.chunks.size(), 2U);
  std::string bytes = sound[segment_file(0)];
  const auto at = [&](std::uint64_t offset) { return bytes.begin() + static_cast<std::ptrdiff_t>(offset); };
  std::rotate(at(head.chunks[0].offset), at(head.chunks[1].offset),
              at(head.chunks[1].offset + head.chunks[1].bytes));
  folder.write(segment_file(0), bytes);
  EXPECT_TRUE(is_named(segment_file(0), 0));
  EXPECT_TRUE(is_named(segment_file(0), 1));
  EXPECT_THROW(TableReader(open_table(folder.path()), Budget({})).loss(Board{1}), DamagedTable);
}

TEST_F(TableDamage, ASegmentOfAnotherTableIsNamed) {
  BuildRequest other = request;
  other.options.known = Known::families();
  write_files(folder.path(), sound);
  folder.write(segment_file(1), forge_table(other, plain_lengths(other)).at(segment_file(1)));
  EXPECT_TRUE(is_named(segment_file(1)));
  EXPECT_TRUE(never_answers_wrongly());
}

TEST_F(TableDamage, AChangeWhileItIsOpenGivesTheOldValueOrSaysSo) {
  BuildRequest other = request;
  other.options.known = Known::families();
  const Files others = forge_table(other, plain_lengths(other));
  int refusals = 0;
  EXPECT_TRUE(holds([&] {
    write_files(folder.path(), sound);
    TableReader reader(open_table(folder.path()), std::uint64_t{1} << any_in(0, 16));
    for (int asked = any_in(0, 20); asked > 0; --asked) stored_length(reader, any_item(lengths).first);
    const int kind = any_in(0, 3);
    for (const auto& [name, bytes] : others) {
      if (kind >= 2) std::filesystem::remove(folder.path() / name);
      if (kind < 3) folder.write(name, kind == 1 ? sound[name].substr(0, any_place_in(sound[name])) : bytes);
    }
    for (const auto& [board, length] : lengths) {
      try {
        CHOMP_REQUIRE(stored_length(reader, board) == length);
      } catch (const DamagedTable& error) {
        CHOMP_REQUIRE(std::string(error.what()).starts_with("the table has changed"));
        ++refusals;
      }
    }
  }));
  EXPECT_GT(refusals, 0);
}

TEST(TableLogic, RightTablesPassAndAnyOneWrongValueIsCaughtDespiteItsChecksum) {
  EXPECT_TRUE(holds([] {
    const ScratchFolder folder;
    const BuildRequest request = any_request(folder.path());
    std::map<Board, int> lengths = plain_lengths(request);
    write_files(folder.path(), forge_table(request, lengths));
    const Verification right = verify_table(folder.path(), {.logic = true, .openings = true});
    CHOMP_REQUIRE(right.faults.empty() && right.all_positions_checked &&
                  right.positions_checked == lengths.size());
    CHOMP_REQUIRE(std::cmp_equal(right.boards_checked, request.box.rows * request.box.cols));

    const bool wrong_length = request.options.lengths && any_in(0, 1) == 0;
    const bool among_losses = wrong_length || any_in(0, 1) == 0;
    std::vector<Board> boards;
    for (const auto& [board, length] : lengths) {
      if (!among_losses || length % 2 == 0) boards.push_back(board);
    }
    lengths[any_item(boards)] += wrong_length ? 2 : 1;
    write_files(folder.path(), forge_table(request, lengths));
    CHOMP_REQUIRE(verify_table(folder.path()).faults.empty());
    CHOMP_REQUIRE(!verify_table(folder.path(), {.logic = true}).faults.empty());
  }));
}

TEST(TableLogic, ASampleIsSeededHalfLostAndSaysThatItIsOne) {
  const ScratchFolder folder;
  const BuildRequest request{.box = {7, 8}, .folder = folder.path(), .grain = kFineGrain};
  std::map<Board, int> lengths = plain_lengths(request);
  write_files(folder.path(), forge_table(request, lengths));
  const auto sample = [&](std::uint64_t seed, unsigned threads) {
    return verify_table(folder.path(), {.logic = true, .samples = 2000, .seed = seed}, {.threads = threads});
  };
  const Verification first = sample(1, 1);
  EXPECT_FALSE(first.all_positions_checked);
  EXPECT_EQ(first.positions_checked, 2000U);
  EXPECT_THAT(first.p_positions_checked, ::testing::AllOf(::testing::Ge(1000U), ::testing::Le(1100U)));
  EXPECT_EQ(sample(1, 3).p_positions_checked, first.p_positions_checked);
  EXPECT_NE(sample(2, 1).p_positions_checked, first.p_positions_checked);

  lengths[{8, 8, 7, 5, 5, 2, 1}] = 0;
  write_files(folder.path(), forge_table(request, lengths));
  EXPECT_FALSE(sample(1, 1).faults.empty());
}

// The opening of 4x7 is (3,4), which leaves 7,7,3,3.
TEST(TableLogic, AMissingOrFalseOpeningIsCaught) {
  for (const Board& board : {Board{7, 7, 3, 3}, Board{7, 7, 7, 2}}) {
    const ScratchFolder folder;
    const BuildRequest request{.box = {4, 7}, .folder = folder.path()};
    std::map<Board, int> lengths = plain_lengths(request);
    ++lengths[board];
    write_files(folder.path(), forge_table(request, lengths));
    const Verification result = verify_table(folder.path(), {.openings = true});
    EXPECT_THAT(result.faults,
                ::testing::Contains(::testing::Field(
                    &Verification::Fault::problem,
                    HasSubstr(board[2] == 3 ? "7,7,3,3 is not stored as P" : "7,7,7,2 is stored as P"))));
  }
}

std::uint64_t word_at(const std::string& bytes, std::size_t index) {
  std::uint64_t word = 0;
  std::memcpy(&word, &bytes.at(8 * index), sizeof word);
  return word;
}

void set_word(std::string& bytes, std::size_t index, std::uint64_t word) {
  std::memcpy(&bytes.at(8 * index), &word, sizeof word);
}

std::uint64_t checksum_of(const std::string& bytes, std::size_t start, std::size_t size) {
  return checksum(
      ByteView(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()).subspan(start, size));
}

/// Returns the new checksum of a record of this many words in all.
std::uint64_t reseal(std::string& bytes, std::size_t words) {
  set_word(bytes, words - 1, checksum_of(bytes, 0, 8 * (words - 1)));
  return word_at(bytes, words - 1);
}

void mutate(std::string& bytes, std::size_t record_words) {
  if (any_in(0, 2) > 0) {
    bytes[any_place_in(bytes)] ^= static_cast<char>(any_in(0, 1) == 0 ? 1 << any_in(0, 7) : any_in(1, 255));
    return;
  }
  const auto index = static_cast<std::size_t>(any_in(0, static_cast<int>(record_words) - 1));
  const std::uint64_t word = word_at(bytes, index);
  set_word(bytes, index,
           any_item(std::vector<std::uint64_t>{0U, 1U, word - 1, word + 1, 2 * word, 1U << 31, 1ULL << 61,
                                               ~0ULL}));
}

/// Makes every checksum right for the files as they now are, so that the reader's other guards are reached.
void reseal_all(Files& files, const std::vector<SegmentHead>& heads) {
  std::string& index = files[kIndexFile];
  const std::uint64_t id = reseal(files[kHeaderFile], files[kHeaderFile].size() / 8);
  set_word(index, 3, id);
  for (const SegmentHead& head : heads) {
    std::string& bytes = files[segment_file(head.segment)];
    set_word(bytes, 3, id);
    std::size_t start = head.chunks.front().offset;
    std::uint64_t p_positions = 0;
    for (std::size_t chunk = 0; chunk < head.chunks.size(); ++chunk) {
      const std::size_t size = std::min(word_at(bytes, 5 + (3 * chunk)), bytes.size() - start);
      set_word(bytes, 7 + (3 * chunk), checksum_of(bytes, start, size));
      p_positions += word_at(bytes, 6 + (3 * chunk));
      start += size;
    }
    set_word(index, 5 + (3 * head.segment), p_positions);
    set_word(index, 6 + (3 * head.segment), reseal(bytes, head.chunks.front().offset / 8));
  }
  reseal(index, index.size() / 8);
}

/// The sanitizers watch this one. Any answer may be wrong here, but only chomp's own errors may come of it.
TEST(TableFuzz, NoFilesWithRightChecksumsBreakTheReader) {
  int rejected = 0;
  EXPECT_TRUE(holds([&] {
    const ScratchFolder folder;
    BuildRequest request = any_request(folder.path());
    request.box = {.rows = std::min<std::int64_t>(request.box.rows, 5),
                   .cols = std::min<std::int64_t>(request.box.cols, 6)};
    const Files sound = forge_table(request, plain_lengths(request));
    write_files(folder.path(), sound);
    const TableLayout layout = read_layout(folder.path());
    std::vector<SegmentHead> heads;
    heads.reserve(layout.segments());
    for (std::uint64_t segment = 0; segment < layout.segments(); ++segment)
      heads.push_back(SegmentFiles(folder.path()).read_head(layout, segment, nullptr));

    for (int round = 0; round < 5; ++round) {
      Files files = sound;
      for (int count = any_in(1, 3); count > 0; --count) {
        auto& [name, bytes] = *std::next(files.begin(), any_in(1, static_cast<int>(files.size())) - 1);
        mutate(bytes, word_at(sound.at(name), 2) + 4);
      }
      reseal_all(files, heads);
      write_files(folder.path(), files);
      const auto survives = [&](const std::function<void(const Context&)>& use) {
        try {
          use({.threads = 1,
               .memory_bytes = 100'000'000,
               .time_limit_seconds = 2,
               .table = open_table(folder.path())});
        } catch (const Error&) {
          ++rejected;
        }
      };
      const auto ignore = [](const ListedPosition& /*position*/) { return true; };
      const ListOptions options{.known = request.options.known, .outcome_only = !request.options.lengths};
      survives([&](const Context& /*context*/) { describe_table(folder.path()); });
      survives([&](const Context& context) {
        verify_table(folder.path(), {.logic = true, .samples = 30, .openings = true}, context);
      });
      survives([&](const Context& context) { solve_openings(request.box, context); });
      survives([&](const Context& context) { list_positions(request.box, options, ignore, context); });
      survives([&](const Context& context) {
        Analyzer({.known = options.known}).analyze(Position::rectangle(request.box), context);
      });
      survives([&](const Context& context) {
        std::filesystem::remove(folder.path() / segment_file(layout.segments() - 1));
        build_table(request.box, folder.path(), request.options, context);
      });
    }
  }));
  EXPECT_GT(rejected, 100);
}

}  // namespace
}  // namespace chomp::testing
