// Positions bounded by their cells.
#include "chomp/cells.hpp"

#include <map>
#include <numeric>
#include <thread>

#include "chomp/error.hpp"
#include "support/boards.hpp"
#include "support/each_target.hpp"
#include "support/lengths.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

using reference::PlainSolver;
using Lengths = std::map<Board, int>;

void add_boards(Board& board, int cells, PlainSolver& plain, Lengths& lengths) {
  for (int row = 1; row <= std::min(cells, board.empty() ? cells : board.back()); ++row) {
    board.push_back(row);
    lengths[board] = plain.length(board);
    add_boards(board, cells - row, plain, lengths);
    board.pop_back();
  }
}

Lengths plain_lengths_within(int cells, bool families) {
  PlainSolver plain(families ? reference::in_families : nullptr);
  Lengths lengths;
  Board board;
  add_boards(board, cells, plain, lengths);
  return lengths;
}

/// Outcomes alone count as lengths of 0 and 1.
std::vector<std::pair<Board, int>> listed(int cells, const ListOptions& options) {
  std::vector<std::pair<Board, int>> entries;
  list_by_cells(cells, options, [&](const ListedPosition& position) {
    entries.emplace_back(Board(position.row_lengths.begin(), position.row_lengths.end()),
                         position.length.value_or(position.outcome == Outcome::kP ? 0 : 1));
    return true;
  });
  return entries;
}

TEST(Cells, ListsAgreeWithThePlainSolver) {
  const std::array all{plain_lengths_within(20, false), plain_lengths_within(20, true)};
  EXPECT_TRUE(holds([&] {
    const int cells = any_in(1, 20);
    const bool families = any_in(0, 1) == 1;
    ListOptions options{.known = families ? Known::families() : Known(),
                        .outcome_only = any_in(0, 1) == 1,
                        .up_to_transpose = any_in(0, 1) == 1};
    if (any_in(0, 1) == 1) options.outcome = Outcome::kP;
    std::vector<std::pair<Board, int>> expected;
    for (const auto& [board, length] : all.at(families ? 1 : 0)) {
      if (std::reduce(board.begin(), board.end()) > cells || (options.outcome && length % 2 != 0)) continue;
      if (!options.up_to_transpose || board >= reference::transpose(board))
        expected.emplace_back(board, options.outcome_only ? length % 2 : length);
    }
    CHOMP_REQUIRE(listed(cells, options) == expected);
  }));
}

TEST(Cells, TheLongestGamesAgreeWithThePlainSolver) {
  constexpr int kCells = 22;
  const CellLengths result = solve_lengths_by_cells(kCells, Known::families());
  std::map<int, std::uint64_t> histogram;
  std::map<int, std::pair<int, Board>> longest;
  for (const auto& [board, length] : plain_lengths_within(kCells, true)) {
    ++histogram[length];
    auto& best = longest.try_emplace(std::reduce(board.begin(), board.end()), length, board).first->second;
    if (length > best.first) best = {length, board};
  }
  ASSERT_EQ(result.histogram.size(), histogram.size());
  for (const auto& group : result.histogram) EXPECT_EQ(group.positions, histogram[group.length]);
  ASSERT_EQ(std::ssize(result.longest_by_cells), kCells);
  int cells = 0;
  for (const auto& [length, example] : result.longest_by_cells)
    EXPECT_EQ(std::pair(length, board_of(example)), longest[++cells]);
}

// Only at such sizes are there boxes within boxes above the leaves.
TEST_P(EachTarget, LengthsByCellsAgreeWithTheBlockSieve) {
  constexpr Box kBox{.rows = 12, .cols = 12};
  const auto table = every_length(Position::rectangle(kBox), Known::families());
  std::uint64_t compared = 0;
  list_by_cells(48, {.known = Known::families()}, [&](const ListedPosition& position) {
    const auto rows = position.row_lengths;
    if (std::ssize(rows) > kBox.rows || rows.front() > kBox.cols) return true;
    ++compared;
    EXPECT_EQ(position.length, table.kept_length(table.addresses().locate(rows)));
    return !HasFailure();
  });
  EXPECT_GT(compared, 100'000U);
}

void expect_published_counts(int cells, unsigned threads) {
  const auto published = lines_of(read_file(CHOMP_SOURCE_DIR "/tests/data/A112470.txt"));
  const auto counts = count_by_cells(cells, {.threads = threads});
  ASSERT_EQ(std::ssize(counts), cells);
  for (std::size_t i = 0; i < counts.size(); ++i)
    EXPECT_EQ(std::to_string(i + 1) + " " + std::to_string(counts[i]), published[i]);
}

TEST_P(EachTarget, CountsByCellsAreThoseOfTheOeis) { expect_published_counts(60, 1); }
TEST(Cells, CountsAreThoseOfTheOeisOnSeveralThreads) { expect_published_counts(80, 3); }
TEST(SlowCells, CountsAreThoseOfTheOeisAsFarAsItGoes) { expect_published_counts(130, 0); }

TEST(Cells, LengthsAreTheSameOnAnyThreads) {
  const std::string lengths = "chomp lengths --cells 64 --known families --threads ";
  EXPECT_EQ(reply(lengths + "1"), reply(lengths + "3"));
}

TEST(Cells, SequencesAreWrittenAsBFiles) {
  EXPECT_EQ(run("chomp count --cells 30 --format oeis").out,
            run("head -30 " CHOMP_SOURCE_DIR "/tests/data/A112470.txt").out);
  EXPECT_EQ(run("chomp list --cells 3 --outcome P --format oeis | tail -n +2").out,
            "1 1\n2 0\n3 2\n4 1\n5 0\n");
  // With five cells, the families have [3,2], its transpose, and the L.
  EXPECT_EQ(reply("chomp count --cells 5 --known families")["known_counts"].back(), 3);
}

TEST(Cells, ABFileThatLostALineGivesNoWrongPosition) {
  const std::string read = " | chomp analyze --input - --no-moves --format jsonl";
  for (const std::string damage : {"sed 5d", "sed '$d'", "sed '5s/ .*/ x/'"}) {
    const Result result = run(("chomp list --cells 5 --outcome P --format oeis | " + damage).append(read));
    EXPECT_EQ(result.status, 2) << damage;
    EXPECT_THAT(result.out, ::testing::HasSubstr("b-file")) << damage;
    EXPECT_THAT(result.out, ::testing::Not(::testing::HasSubstr(R"("outcome":"N")"))) << damage;
  }
}

TEST(Cells, BadBoundsAndWorkPastTheLimitsAreRefused) {
  expect_refusal("chomp count", 2, "--cells");
  expect_refusal("chomp list", 2, "SET or --cells");
  expect_refusal("chomp lengths 3x3 --cells 9", 2, "not both");
  expect_refusal("chomp lengths 3x3 --format oeis", 2, "--cells");
  expect_refusal("chomp count --cells 0", 2, "--cells");
  expect_refusal("chomp count --cells 250", 3, "of memory");
  expect_refusal("chomp list --cells 2000000000 --known families", 3, "at most 254");
  EXPECT_THROW(count_by_cells(-1), InputError);
}

TEST(Cells, SolvesReportProgressAndStop) {
  std::jthread source([] {});
  EXPECT_THROW(count_by_cells(115, {.stop = source.get_stop_token(),
                                    .on_progress = [&](const Progress&) { source.request_stop(); }}),
               Interrupted);
  int visits = 0;
  list_by_cells(100, {}, [&](const ListedPosition&) { return ++visits < 10; });
  EXPECT_EQ(visits, 10);
}

}  // namespace
}  // namespace chomp::testing
