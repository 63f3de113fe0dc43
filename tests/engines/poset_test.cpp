// Posets and graphs, against the plain solver.
#include <fmt/format.h>

#include "engines/poset/labelling.hpp"
#include "engines/reference/poset_solver.hpp"
#include "questions/analysis/analyze.hpp"
#include "support/boards.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

using ::testing::HasSubstr;

Json poset_reply(const std::string& option, const std::string& text) {
  ScratchFolder folder;
  return reply(fmt::format("chomp analyze --grundy {} {}", option, folder.write("file", text)));
}

TEST(Poset, ABoardAsAPosetHasItsLengths) {
  reference::PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    const Board board = any_board();
    assume(position_of(board).cells() <= 30);
    std::vector<std::pair<int, int>> cells;
    for (int row = 0; const int length : board) {
      for (int column = row == 0 ? 1 : 0; column < length; ++column) cells.emplace_back(row, column);
      ++row;
    }
    reference::PosetSolver solver(cells.size(), [&](std::size_t low, std::size_t high) {
      return cells[low].first <= cells[high].first && cells[low].second <= cells[high].second;
    });
    const std::vector<bool> whole(cells.size(), true);
    CHOMP_REQUIRE(solver.length(whole) == plain.length(board));
    CHOMP_REQUIRE((solver.grundy(whole) == 0) == (plain.length(board) % 2 == 0));
  }));
}

TEST(Poset, RelationsAreReadInManySpellings) {
  // Two chains are heaps of Nim, of 3 and 1.
  for (const char* text : {"a < b < c\nd\n", "# mine\r\nc > b\r\na<=a\r\na -> b\r\nd",
                           "sep=,\nto,from\nb,a\n\"c\",\"b\"\nd,\n", "a b\nb c\n// why\na c\nd d\n"}) {
    const Json answer = poset_reply("--poset", text);
    EXPECT_EQ(answer["grundy"], 2) << text;
    EXPECT_EQ(answer["winning_moves"].dump(), R"(["b"])") << text;
  }
  EXPECT_EQ(poset_reply("--bite b --poset", "a<b<c\nd")["outcome"], "P");
}

TEST(Poset, ManySmallPartsAreSolvedApart) {
  std::string text;
  for (int chain = 0; chain < 101; ++chain) text += fmt::format("a{0} < b{0} < c{0}\n", chain);
  EXPECT_EQ(poset_reply("--outcome-only --poset", text)["grundy"], 3);
}

TEST(Poset, TheSolverStopsAtTheMemoryLimit) {
  const Result stopped =
      run("for n in {1..13}; do echo hub $n; echo $n $((n % 13 + 1)); done | chomp analyze --graph - "
          "--memory 1M");
  EXPECT_EQ(stopped.status, 3);
  EXPECT_THAT(stopped.err, HasSubstr("outgrew"));
}

// The published values: n modulo 3 for the complete graph, and for a bipartite one the parities of its points
// and edges.
TEST(Graph, MatchesThePublishedValues) {
  const Json complete = poset_reply("--outcome-only --graph", ">>graph6<<@\nA_\nBw\nC~\nD~{\n");
  ASSERT_EQ(complete.size(), 5U);
  for (std::size_t points = 1; points <= 5; ++points) EXPECT_EQ(complete[points - 1]["grundy"], points % 3);
  EXPECT_EQ(poset_reply("--graph", "a x\na y\nb x\nb y\nb z {}\nlone\n")["grundy"], 2);
  // By hand: Q and c are the bits 010010 and 100100.
  EXPECT_EQ(poset_reply("--graph", "DQc")["position"].dump(),
            R"(["0","1","2","3","4","0-2","1-3","0-4","3-4"])");
}

/// By element, those just below it, which come before it.
Poset poset_above(const std::vector<std::vector<std::size_t>>& lower) {
  Poset poset;
  poset.takes.assign(lower.size(), std::vector<bool>(lower.size()));
  for (std::size_t high = 0; high < lower.size(); ++high) {
    for (std::size_t low = 0; low < lower.size(); ++low) {
      poset.takes[low][high] = low == high || std::ranges::any_of(lower[high], [&](std::size_t between) {
                                 return poset.takes[low][between];
                               });
    }
  }
  return poset;
}

/// A graph, a complete multipartite one, or any poset. Those of few kinds of element have many symmetries.
Poset any_poset() {
  const int form = any_in(0, 2);
  std::vector<std::vector<std::size_t>> lower(
      static_cast<std::size_t>(any_in(1, form == 2 ? 4 : 5 + any_in(0, 1 - form))));
  std::vector<int> parts;
  for (std::size_t high = 0, points = lower.size(); form < 2 && high < points; ++high) {
    parts.push_back(any_in(0, 3));
    for (std::size_t low = 0; low < high; ++low) {
      if (form == 0 ? any_in(0, 2) > 0 && lower.size() < 15 : parts[low] != parts[high])
        lower.push_back({low, high});
    }
  }
  while (form == 2 && lower.size() < 12) {
    std::vector<std::size_t> own;
    for (int count = any_in(0, 3); count > 0; --count)
      own.push_back(static_cast<std::size_t>(any_in(0, static_cast<int>(lower.size()) - 1)));
    lower.insert(lower.end(), static_cast<std::size_t>(any_in(1, 2)), own);
  }
  return poset_above(lower);
}

TEST(Poset, TheSearchAgreesWithThePlainSolverWithNautyAndWithout) {
  EXPECT_TRUE(holds([] {
    const Poset poset = any_poset();
    reference::PosetSolver plain(poset.takes.size(),
                                 [&](std::size_t low, std::size_t high) { return poset.takes[low][high]; });
    const auto after = [&](const std::vector<bool>& state, const Cell& move) {
      return plain.after(state, static_cast<std::size_t>(move.front()));
    };
    std::vector<bool> left(poset.takes.size(), true);
    if (any_in(0, 3) == 0) left = after(left, {any_in(0, static_cast<int>(left.size()) - 1)});
    for (const Labeller labeller : {Labeller(label_with_nauty), Labeller()}) {
      Solver solver;
      const GameAnalysis analysis =
          analyze_poset(solver, {.poset = &poset, .left = &left, .labeller = labeller}, {.grundy = true},
                        Budget({.time_limit_seconds = 100}));
      CHOMP_REQUIRE(analysis.grundy == plain.grundy(left) && analysis.length == plain.length(left));
      CHOMP_REQUIRE(analysis.moves && std::ssize(*analysis.moves) == std::ranges::count(left, true));
      for (const GameMove& move : *analysis.moves)
        CHOMP_REQUIRE(move.grundy == plain.grundy(after(left, move.cell)) &&
                      move.length == plain.length(after(left, move.cell)));
      std::vector<bool> played = left;
      for (const Cell& move : analysis.line.value_or(std::vector<Cell>())) {
        CHOMP_REQUIRE(plain.length(after(played, move)) == plain.length(played) - 1);
        played = after(played, move);
      }
      CHOMP_REQUIRE(std::ranges::count(played, true) == 0);
    }
  }));
}

// Khandhawit and Ye, arXiv 1101.2718. The last is the Petersen graph.
TEST(Graph, LargeGraphsAreSolvedByFormulaOrBySymmetry) {
  const auto graph = [](const std::string& edges) {
    return reply(edges + " | chomp analyze --graph - --grundy --outcome-only");
  };
  const Json complete = graph("for a in {2..40}; do seq -f \"$a %g\" $((a - 1)); done");
  EXPECT_EQ(complete["grundy"], 1);
  EXPECT_EQ(complete["method"], "formula for complete multipartite graphs");
  const Json tree = graph("for a in {2..64}; do echo $a $((a / 2)); done");
  EXPECT_EQ(tree["grundy"], 2);
  EXPECT_EQ(tree["method"], "formula for bipartite graphs");
  EXPECT_EQ(graph("echo 'IheA@GUAo'")["grundy"], 2);
}

// Without its hub, a wheel with 14 spokes is a bipartite graph with even numbers of vertices and edges, and
// so P.
TEST(Graph, AQuickWinIsGivenThoughOtherMovesPassTheLimit) {
  const Json wheel = reply(
      "(for n in {1..14}; do echo $n $((n % 14 + 1)); done; seq -f '%g hub' 14) | chomp analyze --graph - "
      "--memory 4M");
  EXPECT_EQ(wheel["outcome"], "N");
  EXPECT_THAT(wheel["winning_moves"], ::testing::Contains("hub"));
  EXPECT_EQ(wheel["winning_moves_complete"], false);
}

// Each move takes one element, and a fan's root with an even number of leaves is like the root alone.
TEST(Poset, ManyLikeElementsCostLittle) {
  EXPECT_EQ(reply("seq 600 | chomp analyze --poset - --time-limit 100")["length"], 600);
  EXPECT_EQ(reply("seq -f 'root < %g' 600 | chomp analyze --poset - --outcome-only --grundy")["grundy"], 1);
}

}  // namespace
}  // namespace chomp::testing
