// Lists, counts and lengths of every kind of set, with every filter, against plain enumeration.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <mutex>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "questions/census/census.hpp"
#include "questions/sets/set_count.hpp"
#include "questions/sets/set_list.hpp"
#include "read/row_pattern.hpp"
#include "rules/score.hpp"
#include "support/boards.hpp"
#include "support/offers.hpp"
#include "support/plain_measures.hpp"
#include "support/replies.hpp"

namespace chomp::testing {
namespace {

/// In the order of GroupKey.
using Facts = std::array<int, kGroupKeys>;
int fact(const Facts& facts, GroupKey key) { return facts.at(static_cast<std::size_t>(key)); }

class PlainSets {
 public:
  /// Every board below the shape, or else with at most so many cells.
  std::map<Board, Facts> all_of(const Board& shape, int cells) {
    std::map<Board, Facts> all;
    Board board;
    const std::function<void(int)> add_rows = [&](int used) {
      if (used > 0) {
        const auto [grundy, wins] = measures_(board);
        all[board] = {used, static_cast<int>(board.size()), board.front(), lengths_.length(board), grundy,
                      wins};
      }
      int most = shape.empty() ? cells - used : 0;
      if (board.size() < shape.size()) most = shape[board.size()];
      if (used > 0) most = std::min(most, board.back());
      for (int length = 1; length <= most; ++length) {
        board.push_back(length);
        add_rows(used + length);
        board.pop_back();
      }
    };
    add_rows(0);
    return all;
  }

 private:
  reference::PlainSolver lengths_;
  PlainMeasures measures_;
};

int row_of(const Board& board, std::size_t row) { return row < board.size() ? board[row] : 0; }

/// Each with the same rule in C++.
const std::vector<std::pair<std::string, bool (*)(const Board&)>>& sample_patterns() {
  static const std::vector<std::pair<std::string, bool (*)(const Board&)>> kAll{
      {"a,a,*", [](const Board& b) { return b[0] == row_of(b, 1); }},
      {"a+2,a,2", [](const Board& b) { return b.size() == 3 && b[0] == b[1] + 2 && b[2] == 2; }},
      {"a,2^2,(1)^{0}", [](const Board& b) { return b.size() == 3 && b[1] == 2 && b[2] == 2; }},
      {"[A, a - 1]", [](const Board& b) { return b.size() <= 2 && b[0] == row_of(b, 1) + 1; }},
      {"a+b,a,b,*", [](const Board& b) { return b[0] == row_of(b, 1) + row_of(b, 2); }},
      {"2a+1,b,a+a,*", [](const Board& b) { return b[0] % 2 == 1 && row_of(b, 2) == b[0] - 1; }},
      {"a,2,*", [](const Board& b) { return row_of(b, 1) == 2; }},
      {"3,a,1,b", [](const Board& b) { return b.size() <= 4 && b[0] == 3 && row_of(b, 2) == 1; }},
      {"a,b,0,*", [](const Board& b) { return b.size() <= 2; }},
      {"a", [](const Board& b) { return b.size() == 1; }},
      {"*", [](const Board& /*any*/) { return true; }}};
  return kAll;
}

struct DrawnQuestion {
  SetQuestion question;
  std::map<Board, Facts> admitted;
};

/// Inside a property.
DrawnQuestion any_question(PlainSets& plain) {
  const auto sometimes = [] { return any_in(0, 4) == 0; };
  SetQuestion question;
  Board shape;
  if (const int kind = any_in(0, 3); kind == 0) {
    question.set.cells = any_in(1, 18);
  } else {
    const int side = any_in(1, 7);
    shape = kind == 1 ? Board(static_cast<std::size_t>(side), side) : any_board();
    question.set = PositionSet::below(Solid(position_of(shape)));
  }
  const std::map<Board, Facts> all = plain.all_of(shape, question.set.cells);
  ListOptions& options = question.options;
  if (any_in(0, 2) == 0) options.outcome = any_in(0, 1) == 0 ? Outcome::kP : Outcome::kN;
  if (sometimes()) options.min_length = any_in(0, 9);
  options.up_to_transpose = sometimes();
  question.shapes.symmetric = sometimes();
  if (sometimes()) question.grundy = any_in(0, 4);
  if (sometimes()) question.winning_moves = any_in(0, 3);
  const auto& [pattern, matches] =
      sample_patterns().at(any_in(0, 2) == 0 ? static_cast<std::size_t>(any_in(0, 9)) : 10);
  if (pattern != "*") question.shapes.pattern = parse_row_pattern(pattern);
  DrawnQuestion drawn{.question = question};
  for (const auto& [board, facts] : all) {
    const int length = fact(facts, GroupKey::kLength);
    const Board transposed = reference::transpose(board);
    if (matches(board) && (!options.outcome || (options.outcome == Outcome::kP) == (length % 2 == 0)) &&
        length >= options.min_length.value_or(0) && (!question.shapes.symmetric || board == transposed) &&
        (!options.up_to_transpose || board >= transposed || !all.contains(transposed)) &&
        (!question.grundy || question.grundy == fact(facts, GroupKey::kGrundy)) &&
        (!question.winning_moves || question.winning_moves == fact(facts, GroupKey::kWinningMoves)))
      drawn.admitted.emplace(board, facts);
  }
  return drawn;
}

/// There are many ways to combine the filters, so each property takes several questions at a time.
constexpr int kQuestionsAtOnce = 4;

TEST(Sets, AListAgreesWithPlainEnumeration) {
  PlainSets plain;
  EXPECT_TRUE(holds([&] {
    for (int round = 0; round < kQuestionsAtOnce; ++round) {
      DrawnQuestion drawn = any_question(plain);
      SetQuestion& question = drawn.question;
      question.options.outcome_only = !question.options.min_length && any_in(0, 1) == 0;
      question.shows_grundy = any_in(0, 2) == 0;
      question.shows_winning_moves = any_in(0, 2) == 0;
      const auto shown = [&](int length, int grundy, int wins) {
        return std::array{question.options.outcome_only ? length % 2 : length,
                          question.shows_grundy ? grundy : 0, question.shows_winning_moves ? wins : 0};
      };
      std::vector<std::pair<Board, std::array<int, 3>>> expected;
      expected.reserve(drawn.admitted.size());
      for (const auto& [board, facts] : drawn.admitted)
        expected.emplace_back(board, shown(facts[3], facts[4], facts[5]));
      decltype(expected) listed;
      Solver solver;
      plan_list(
          solver, question,
          [&](const ListedPosition& one, Measures measures) {
            listed.emplace_back(Board(one.row_lengths.begin(), one.row_lengths.end()),
                                shown(one.length.value_or(one.outcome == Outcome::kN), measures.grundy,
                                      measures.winning_moves));
            return true;
          },
          Budget({}))
          .run();
      const bool agrees = listed == expected;
      CHOMP_REQUIRE(agrees);
    }
  }));
}

TEST(Sets, APatternCostsOnlyWhatItCanReach) {
  const auto positions = [](const std::string& question) {
    return reply("chomp " + question + " --dry-run")["positions"];
  };
  const Json three_rows = positions("list 3x20 --outcome P --outcome-only");
  EXPECT_EQ(positions("list 20x20 --outcome P --outcome-only --pattern a+1,a+1,a"), three_rows);
  EXPECT_EQ(positions("count 20x20 --by length --pattern 'a,2,*'"), positions("count 20,2^19 --by length"));
  EXPECT_EQ(positions("list --cells 300 --pattern a,b,c"), positions("list 300,150,100"));
}

TEST(Sets, ACountAgreesWithPlainEnumeration) {
  PlainSets plain;
  EXPECT_TRUE(holds([&] {
    for (int round = 0; round < 2 * kQuestionsAtOnce; ++round) {
      const DrawnQuestion drawn = any_question(plain);
      std::vector<GroupKey> keys;
      for (int tries = any_in(1, 3); tries > 0; --tries) {
        const auto key = static_cast<GroupKey>(any_in(0, any_in(0, 1) == 0 ? 2 : 5));
        if (std::ranges::count(keys, key) == 0) keys.push_back(key);
      }
      std::map<Facts, std::array<std::uint64_t, 2>> expected;
      for (const auto& [board, facts] : drawn.admitted) {
        Facts values{};
        std::ranges::transform(keys, values.begin(), std::bind_front(fact, facts));
        ++expected[values][0];
        if (fact(facts, GroupKey::kGrundy) == 0) ++expected[values][1];
      }
      decltype(expected) counted;
      Solver solver;
      for (const CountedGroup& group : plan_count(solver, drawn.question, keys, Budget({.threads = 3})).run())
        counted[group.values] = {group.positions, group.p_positions};
      const bool agrees = counted == expected;
      CHOMP_REQUIRE(agrees);
    }
  }));
}

template <typename Ask, typename Compare>
void expect_of_each_offer(std::set<std::string>& methods, const Ask& request, const Compare& compare) {
  const Budget budget({.threads = 2});
  for (const Engine& engine : all_engines()) {
    Solver solver = solver_of(engine);
    const auto offer = solver.choose(request, budget);
    if (!offer) continue;
    methods.insert(offer->plan.estimate.method);
    EXPECT_TRUE(compare(offer->run())) << offer->plan.estimate.method << ": " << offer->plan.task;
  }
}

TEST(Sets, EveryOfferOfScoresLossesAndMeasuresAgreesWithPlainEnumeration) {
  PlainSets plain;
  std::set<std::string> methods;
  for (const Board& shape : {Board{70, 66}, Board{40, 31, 9}, Board{9, 9, 7, 4}, Board(7, 7), Board()}) {
    const PositionSet set =
        shape.empty() ? PositionSet{.cells = 21} : PositionSet::below(Solid(position_of(shape)));
    std::vector<Facts> expected{{}};
    std::set<Board> expected_losses;
    for (const auto& [board, facts] : plain.all_of(shape, set.cells)) {
      expected.push_back(facts);
      if (fact(facts, GroupKey::kGrundy) == 0) expected_losses.insert(board);
    }
    std::mutex mutex;
    std::vector<Facts> found = expected;
    std::set<Board> losses;
    const auto note_scores = [&](const chomp::Run& run) {
      std::visit(
          [&, rank = run.first](auto scores) mutable {
            for (const auto score : scores) found.at(rank++)[3] = length_of(score);
          },
          run.scores);
      return true;
    };
    const auto note_loss = [&](unsigned /*thread*/, const Rows& rows, int /*length*/) {
      const std::scoped_lock lock(mutex);
      losses.emplace(rows.begin(), std::ranges::find(rows, 0));
      return true;
    };
    for (const auto order : {Stream::Order::kRanks, Stream::Order::kSorted}) {
      const Stream all{.set = set, .value = Value::kLength, .of = Stream::Of::kAll, .order = order};
      expect_of_each_offer(methods, all, [&](const Streamer& stream) {
        for (Facts& facts : std::span(found).subspan(1)) facts[3] = -1;
        stream({.run = note_scores});
        found.front() = expected.front();  // The empty board has no length.
        return found == expected;
      });
      expect_of_each_offer(methods, Stream{.set = set, .order = order}, [&](const Streamer& stream) {
        losses.clear();
        stream({.loss = note_loss});
        return losses == expected_losses;
      });
    }
    for (const auto& kind : {std::pair(Value::kGrundy, 4U), {Value::kWinningMoves, 5U}}) {
      const Values request{.set = set, .value = kind.first, .asked = asked::ByRank{}};
      expect_of_each_offer(methods, request, [&](const SharedLookUps& values) {
        for (std::size_t rank = 1; rank < found.size(); ++rank)
          found[rank].at(kind.second) = values->at_rank(rank);
        return found == expected;
      });
    }
  }
  EXPECT_THAT(methods,
              ::testing::UnorderedElementsAre("block sieve", "line sieve", "line sieve, outcomes only",
                                              "cell sieve", "value sieve", "stack table"));
}

TEST(Sets, TheLengthsOfAShapeAgreeWithPlainEnumeration) {
  PlainSets plain;
  EXPECT_TRUE(holds([&] {
    const Board shape = any_board();
    std::map<int, std::uint64_t> histogram;
    std::vector boards(shape.size() * static_cast<std::size_t>(shape.front()), Census::kNoBoard);
    for (const auto& [board, facts] : plain.all_of(shape, 0)) {
      ++histogram[facts[3]];
      if (board.front() == board.back())
        boards[((board.size() - 1) * static_cast<std::size_t>(shape.front())) +
               static_cast<std::size_t>(board.front() - 1)] = facts[3];
    }
    Solver solver;
    const Census census =
        plan_census(solver, PositionSet::below(Solid(position_of(shape))), nothing_known(), Budget({})).run();
    CHOMP_REQUIRE(census.boards == boards && census.histogram.size() == histogram.size());
    for (const Census::Group& group : census.histogram)
      CHOMP_REQUIRE(group.positions == histogram[group.length]);
    for (const Solid& example : census.longest.examples)
      CHOMP_REQUIRE(plain.all_of(shape, 0).at(board_of(example.position()))[3] == histogram.rbegin()->first);
  }));
}

// Large enough for several tiles, blocks and threads. The two paths share no engine.
TEST(Sets, ACountOfLossesAloneAgreesWithACountOfAllValues) {
  for (const std::string set : {"12x12", "14,14,14,9^4,2^9", "200x3", "--cells 50", "4x4x4"}) {
    const std::string count = "chomp count --threads 2 --format tsv " + set + " --by cells";
    EXPECT_EQ(run(count + " | tail -n +2").out,
              run(count + ",winning-moves | awk -v 'OFS=\t' 'NR > 1 { all[$1] += $3; lost[$1] += $4 } "
                          "END { for (n = 1; n in all; ++n) print n, all[n], lost[n] }'")
                  .out)
        << set;
  }
}

// `analyze` is held against the plain solver of posets, for solids too.
TEST(Sets, ASolidsListHasWhatAnalyzeGives) {
  for (const std::string set : {"2x2x3", "'3x3x3 bitten at (2,2,1) (1,3,2)'", "'3x1x4 bitten at (2,1,3)'"}) {
    const Json listed = reply("chomp list " + set + " --with grundy,winning-moves");
    const Json analysed = reply("chomp list " + set + " --format csv | chomp analyze --grundy --input -");
    ASSERT_EQ(listed.size(), analysed.size()) << set;
    std::map<int, int> by_grundy;
    for (std::size_t index = 0; index < listed.size(); ++index) {
      const Json& one = analysed[index];
      EXPECT_TRUE(listed[index]["grundy"] == one["grundy"] && listed[index]["length"] == one["length"] &&
                  listed[index]["winning_moves"] == one["winning_moves"].size());
      ++by_grundy[one["grundy"]];
    }
    for (const Json groups = reply("chomp count " + set + " --by grundy")["groups"];
         const Json& group : groups)
      EXPECT_EQ(group["positions"], by_grundy[group["grundy"]]);
    EXPECT_EQ(reply("chomp lengths " + set)["positions"], listed.size());
  }
  // The totally symmetric plane partitions (OEIS A005157) in a cube of side 4, less the empty one.
  EXPECT_EQ(reply("chomp count 4x4x4 --symmetric")["positions"], 65);
}

TEST(Sets, BadQuestionsNameTheirFault) {
  expect_refusal("chomp count 4x4 --by colour", 2, "winning-moves");
  expect_refusal("chomp count 4x4 --by cells,cells", 2, "twice");
  expect_refusal("chomp count 3x3x3 --by rows", 2, "two sides");
  expect_refusal("chomp count 4x4 --by grundy --format oeis", 2, "chomp sequence");
  expect_refusal("chomp count 2xw", 2, "finite");
  expect_refusal("chomp list 4x4 --with length", 2, "grundy, winning-moves");
  for (const auto& [pattern, cause] :
       {std::pair("a,*,1", "comes last"), std::pair("a+b,c", "one at a time"),
        std::pair("a,a-b", "only be added"), std::pair("a,,b", "none of a number")})
    expect_refusal(fmt::format("chomp list 4x4 --pattern '{}'", pattern), 2, cause);
  expect_refusal("chomp count 16x16 --by grundy,winning-moves --memory 1G", 3, "winning moves of 16x16");
  expect_refusal("chomp count 3x2000 --by cells,cols --memory 20M", 3, "fewer keys");
}

TEST(Sets, ThinSetsStream) {
  for (const std::string question :
       {"list 3x10000 --outcome P", "list 3x10000 --outcome P --outcome-only --with grundy",
        "count 10000x3 --by cells", "count 3x10000 --by length"}) {
    const Json plan = reply("chomp " + question + " --memory 200M --dry-run");
    EXPECT_THAT(plan["method"].get<std::string>(), ::testing::StartsWith("line sieve")) << question;
    EXPECT_TRUE(plan["refusal"].is_null()) << question;
  }
}

}  // namespace
}  // namespace chomp::testing
