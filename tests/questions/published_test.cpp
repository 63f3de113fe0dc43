// Values from outside this code; tests/data/README.md names the sources of the files.
// "The study" is the published study of the 13x13 box. "The baseline" is a separate block sieve.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "chomp/analysis.hpp"
#include "chomp/box.hpp"
#include "chomp/notation.hpp"
#include "engines/board/block/outcome_table.hpp"
#include "support/program.hpp"

namespace chomp::testing {
namespace {

using Bites = std::vector<Bite>;
using ::testing::ElementsAre;

std::vector<std::string> data_lines(const std::string& name) {
  return lines_of(read_file(CHOMP_SOURCE_DIR "/tests/data/" + name));
}

/// The header and the boards up to this side.
std::vector<std::string> reference_openings(int side) {
  std::vector<std::string> lines = data_lines("openings-20x20.tsv");
  std::erase_if(lines, [&](const std::string& line) {
    return !line.starts_with("rows") &&
           std::max(std::stoi(line), std::stoi(line.substr(line.find('\t')))) > side;
  });
  return lines;
}

Bites openings_of(Box box) { return solve_openings(box).boards.back().openings; }

TEST(Published, TheRecordsAgreeWithTheBaselineAndWithAFreshSolve) {
  const auto is_recorded_in = [](const std::string& name) {
    return ::testing::IsSubsetOf(lines_of(read_file(CHOMP_SOURCE_DIR "/results/" + name)));
  };
  EXPECT_THAT(reference_openings(20), is_recorded_in("openings-24x24.tsv"));
  const BoxLengths plain = solve_lengths({13, 13});
  const BoxLengths with_families = solve_lengths({13, 13}, Known::families());
  std::vector<std::string> lines;
  lines.reserve(plain.boards.size());
  for (const auto& [box, length] : plain.boards)
    lines.push_back(
        fmt::format("{}\t{}\t{}\t{}", box.rows, box.cols, length, with_families.boards[lines.size()].length));
  EXPECT_THAT(lines, is_recorded_in("lengths-22x22.tsv"));
}

TEST(Published, TheLengthsOfTheStudy) {
  const std::vector<std::string> lines = data_lines("lengths-13x13.tsv");
  ASSERT_EQ(lines.size(), 80U);
  Analyzer analyzer({.known = Known::families()});
  for (const std::string& line : std::span(lines).subspan(1)) {
    const std::size_t tab = line.find('\t');
    EXPECT_EQ(analyzer.analyze(parse_position(line.substr(0, tab))).length, std::stoi(line.substr(tab)))
        << line;
  }
}

TEST(Published, TheSummaryOfTheStudy) {
  const BoxLengths result = solve_lengths({13, 13}, Known::families());
  EXPECT_EQ(result.longest.length, 103);
  std::vector<std::uint64_t> counts;
  counts.reserve(result.short_losses.size());
  for (const auto& group : result.short_losses) counts.push_back(group.positions);
  EXPECT_THAT(counts, ElementsAre(3, 7, 14, 26));
  std::vector<Box> best;
  for (const auto& board : std::span(result.best_boards).subspan(4)) best.push_back(board.box);
  EXPECT_THAT(best, ElementsAre(Box{4, 5}, Box{5, 6}, Box{6, 7}, Box{5, 8}, Box{8, 9}, Box{9, 10}, Box{6, 11},
                                Box{11, 12}, Box{12, 13}));
}

TEST(Published, TheBaselinesCountsAndOpeningsTo15x15) {
  EXPECT_EQ(solve_openings({13, 13}).p_positions, 85'555U);
  const BoxOpenings result = solve_openings({15, 15});
  EXPECT_EQ(result.positions, 155'117'519U);
  EXPECT_EQ(result.p_positions, 829'383U);
  EXPECT_EQ(lines_of(run("chomp openings 15x15 --format tsv").out), reference_openings(15));
}

// Computed by the baseline plain solver.
TEST(Published, TheLongestGamesWithNothingKnown) {
  EXPECT_EQ(solve_lengths({13, 13}).longest.length, 109);
  EXPECT_EQ(solve_lengths({14, 14}).longest.length, 117);
}

// Padhi, arXiv 2608.11290.
TEST(Published, ThinBoardsWithTwoOpenings) {
  EXPECT_EQ(openings_of({7, 29}), (Bites{{6, 25}, {7, 20}}));
  EXPECT_EQ(openings_of({30, 7}), (Bites{{20, 5}, {21, 4}}));
}

// Brouwer: with a third row of 120, from a second row of 170 on, the first is longer by 72 and 70 in turn.
TEST(Published, ThePeriodOfAThirdRowOf120) {
  Analyzer analyzer({.outcome_only = true});
  analyzer.expect(Position({250, 180, 120}));
  for (std::int64_t second = 170; second < 178; ++second) {
    EXPECT_EQ(analyzer.analyze(Position({second + (second % 2 == 0 ? 72 : 70), second, 120})).outcome,
              Outcome::kP);
  }
}

TEST(SlowPublished, TheBaselinesOpeningsTo20x20) {
  EXPECT_EQ(lines_of(run("chomp openings 20x20 --format tsv --memory 900M").out), reference_openings(20));
}

TEST(SlowPublished, TheBaselinesCounts) {
  EXPECT_EQ(solve_openings({18, 18}).p_positions, 37'993'832U);
  const BoxOpenings result = solve_openings({20, 20});
  EXPECT_EQ(result.positions, 137'846'528'819U);
  EXPECT_EQ(result.p_positions, 451'253'296U);
}

TEST(SlowPublished, TheBaselinesCountOf18x18WithoutUsingSymmetry) {
  const Budget budget({});
  EXPECT_EQ(OutcomeTable(plan_outcomes(Position::rectangle({18, 18}), budget), budget).count_p(18),
            37'993'832U);
}

TEST(SlowPublished, TheLengthsOf18x18HaveTheBaselinesCountOfLosses) {
  std::uint64_t losses = 0;
  for (const auto& group : solve_lengths({18, 18}).histogram)
    losses += group.length % 2 == 0 ? group.positions : 0;
  EXPECT_EQ(losses, 37'993'832U);
}

TEST(SlowPublished, TheLengthsOf18x19AreTheBaselines) {
  const BoxLengths solved = solve_lengths({18, 19});
  std::vector<std::string> lines;
  lines.reserve(solved.histogram.size() + solved.boards.size());
  for (const auto& group : solved.histogram)
    lines.push_back(fmt::format("length\t{}\t{}", group.length, group.positions));
  for (const auto& [box, length] : solved.boards)
    lines.push_back(fmt::format("board\t{}\t{}\t{}", box.rows, box.cols, length));
  EXPECT_EQ(lines, data_lines("lengths-18x19.tsv"));
}

// The openings are Padhi's (arXiv 2608.11290), and the counts the baseline's.
TEST(SlowPublished, TheThreeOpeningsOf10x42) {
  const BoxOpenings result = solve_openings({10, 42});
  EXPECT_EQ(result.positions, 15'820'024'219U);
  EXPECT_EQ(result.p_positions, 107'342'199U);
  EXPECT_EQ(result.boards.back().openings, (Bites{{5, 36}, {7, 30}, {8, 26}}));
}

// Garg, arXiv 2604.25952; Padhi, arXiv 2608.11290.
TEST(SlowPublished, ThinBoxes) {
  EXPECT_EQ(solve_openings({4, 500}).p_positions, 4'316'097U);
  EXPECT_EQ(openings_of({6, 93}), (Bites{{2, 52}, {3, 39}}));
  EXPECT_EQ(openings_of({7, 57}), (Bites{{3, 42}, {4, 26}}));
}

}  // namespace
}  // namespace chomp::testing
