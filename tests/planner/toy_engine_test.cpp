// An engine that only streams gets lists, counts and censuses with no other code.
#include <gtest/gtest.h>

#include <array>
#include <map>
#include <vector>

#include "chomp/notation.hpp"
#include "questions/census/census.hpp"
#include "questions/sets/set_count.hpp"
#include "questions/sets/set_list.hpp"
#include "support/boards.hpp"
#include "support/offers.hpp"

namespace chomp::testing {
namespace {

/// The plain solver's lengths, as one run.
Offer<Streamer> toy_stream(const Stream& request, const Terms& /*terms*/) {
  return streaming({{.method = "toy"}}, [&request](const Sink& sink) {
    std::vector<std::uint16_t> scores;
    for (const auto& [board, length] : reference::PlainSolver().lengths_below(board_of(*request.set.shape())))
      scores.push_back(score_of<std::uint16_t>(length));
    sink.run({.first = 1, .scores = scores});
    return CellTotals();
  });
}

/// Expects one answer of the toy and of the real engines. ask(solver, set) gives it.
template <typename Ask>
void expect_toy_to_agree(const Ask& ask) {
  const Engine toy{.stream = toy_stream};
  for (const Board& shape : {Board{5, 5, 5}, Board{3, 3, 3, 3, 3}, Board{6, 4, 4, 1}, Board(8, 8)}) {
    const PositionSet set = PositionSet::below(Solid(position_of(shape)));
    Solver alone = solver_of(toy);
    Solver all;
    const auto expected = ask(all, set);
    EXPECT_FALSE(expected.empty());
    EXPECT_TRUE(ask(alone, set) == expected) << to_string(position_of(shape));
  }
}

TEST(ToyEngine, HasLists) {
  for (const ListOptions& options :
       {ListOptions(), {.outcome_only = true}, {.outcome = Outcome::kP, .up_to_transpose = true}}) {
    expect_toy_to_agree([&](Solver& solver, const PositionSet& set) {
      std::vector<std::tuple<Rows, Outcome, std::optional<int>>> listed;
      const ListVisit add = [&](const ListedPosition& one) {
        listed.emplace_back(Rows(one.row_lengths.begin(), one.row_lengths.end()), one.outcome, one.length);
        return true;
      };
      plan_list(solver, {.set = set, .options = options}, add, Budget({})).run();
      return listed;
    });
  }
}

TEST(ToyEngine, HasCounts) {
  for (const GroupKey key : {GroupKey::kCells, GroupKey::kRows, GroupKey::kLength}) {
    expect_toy_to_agree([&](Solver& solver, const PositionSet& set) {
      std::map<int, std::pair<std::uint64_t, std::uint64_t>> counts;
      for (const CountedGroup& group : plan_count(solver, {.set = set}, std::array{key}, Budget({})).run())
        counts[group.values.front()] = {group.positions, group.p_positions};
      return counts;
    });
  }
}

TEST(ToyEngine, HasCensuses) {
  expect_toy_to_agree([](Solver& solver, const PositionSet& set) {
    const Census census = plan_census(solver, set, nothing_known(), Budget({})).run();
    std::vector<std::tuple<std::vector<int>, std::uint64_t, std::vector<Solid>>> all{
        {census.boards, census.longest.positions, census.longest.examples}};
    for (const auto* groups : {&census.histogram, &census.short_losses}) {
      for (const Census::Group& group : *groups)
        all.push_back({{group.length}, group.positions, group.examples});
    }
    return all;
  });
}

TEST(ToyEngine, RunsNothingUntilItsPlanIsRun) {
  const Engine failing{.stream = [](const Stream&, const Terms&) {
    return streaming({{.method = "toy", .seconds = 7}},
                     [](const Sink&) -> CellTotals { throw Interrupted(); });
  }};
  Solver solver = solver_of(failing);
  const Planned<Census> census = plan_census(solver, {.sides = {4, 5}}, nothing_known(), Budget({}));
  EXPECT_EQ(total_of(census.plans).seconds, 7);
  EXPECT_THROW(census.run(), Interrupted);
}

}  // namespace
}  // namespace chomp::testing
