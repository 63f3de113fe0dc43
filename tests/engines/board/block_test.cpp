// The sieves against the plain solver, on every instruction set that this machine can run.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cmath>
#include <map>
#include <utility>

#include "engines/board/block/gap_kernels.hpp"
#include "engines/board/block/outcome_rules.hpp"
#include "engines/board/block/outcome_table.hpp"
#include "rules/counting.hpp"
#include "rules/known_losses.hpp"
#include "support/boards.hpp"
#include "support/each_target.hpp"
#include "support/lengths.hpp"

namespace chomp::testing {
namespace {

using reference::PlainSolver;

INSTANTIATE_TEST_SUITE_P(Sieve, EachTarget, ::testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

/// Tiny pieces give a small shape all the structure of a large one.
SievePlan with_any_grain(SievePlan plan) {
  const auto any_size = [](std::uint64_t most) {
    return std::min(most, static_cast<std::uint64_t>(any_in(1, 1 << any_in(0, 13))));
  };
  plan.grain.leaf_positions = any_size(plan.grain.leaf_positions);
  plan.grain.tile_slots = any_size(plan.grain.tile_slots);
  plan.grain.block_slots = 4 * any_size(plan.grain.block_slots);
  plan.grain.first_block_slots = any_in(0, 5) == 0 ? ~std::uint64_t{0} : 0;
  plan.grain.last_block_slots = any_size(plan.grain.block_slots);
  plan.threads = static_cast<unsigned>(any_in(1, 4));
  return plan;
}

LengthPlan with_any_grain(LengthPlan plan) {
  plan.outcomes = with_any_grain(plan.outcomes);
  plan.block_slots = static_cast<std::uint64_t>(any_in(1, 1 << any_in(0, 15)));
  plan.threads = static_cast<unsigned>(any_in(1, 4));
  plan.keeps_every_length = any_in(0, 1) == 1;
  return plan;
}

bool has_outcomes(const OutcomeTable& table, const std::map<Board, int>& lengths) {
  const auto is_loss = [](const auto& entry) { return entry.second % 2 == 0; };
  return std::cmp_equal(table.count_p(lengths.rbegin()->first.front()),
                        std::ranges::count_if(lengths, is_loss)) &&
         std::ranges::all_of(lengths,
                             [&](const auto& entry) { return table.is_p(entry.first) == is_loss(entry); });
}

bool has_lengths(const LengthTable& table, const std::map<Board, int>& lengths) {
  const auto is_stored = [&](const auto& entry) {
    const auto& [board, length] = entry;
    const Address address = table.addresses().locate(board);
    return table.loss(address) == (length % 2 == 0 ? std::optional(length) : std::nullopt) &&
           (!table.keeps_every_length() || table.kept_length(address) == length);
  };
  return std::ranges::all_of(lengths, is_stored) &&
         std::ranges::equal(lengths_in_order(table), lengths, {}, {}, &std::pair<const Board, int>::second);
}

TEST_P(EachTarget, OutcomesAgreeWithThePlainSolverForAnyGrainAndThreads) {
  EXPECT_TRUE(holds([] {
    const Board shape = any_board();
    const Budget budget({});
    const OutcomeTable table(with_any_grain(plan_outcomes(position_of(shape), budget)), budget);
    CHOMP_REQUIRE(has_outcomes(table, PlainSolver().lengths_below(shape)));
  }));
}

TEST_P(EachTarget, LengthsAgreeWithThePlainSolverForAnyGrainAndThreads) {
  EXPECT_TRUE(holds([] {
    const Board shape = any_board();
    const bool families = any_in(0, 1) == 1;
    const Budget budget({});
    const LengthTable table(with_any_grain(plan_lengths(position_of(shape), budget)),
                            known_below(families ? Known::families() : Known(), position_of(shape)), budget);
    CHOMP_REQUIRE(
        has_lengths(table, PlainSolver(families ? reference::in_families : nullptr).lengths_below(shape)));
  }));
}

TEST_P(EachTarget, FullSizedLeavesAndTilesAgreeWithThePlainSolver) {
  const Board shape{13, 12, 11, 9, 9, 7, 6, 4};
  const auto lengths = PlainSolver().lengths_below(shape);
  const Budget budget({});
  SievePlan outcomes = plan_outcomes(position_of(shape), budget);
  outcomes.threads = 2;
  const OutcomeTable table(outcomes, budget);
  ASSERT_GT(table.layout().tiles().size(), 1U);
  EXPECT_TRUE(has_outcomes(table, lengths));
  LengthPlan plan = plan_lengths(position_of(shape), budget);
  plan.block_slots = 1;
  plan.threads = 2;
  EXPECT_TRUE(has_lengths(LengthTable(plan, {}, budget), lengths));
  EXPECT_TRUE(has_lengths(every_length(position_of(shape)), lengths));
}

TEST_P(EachTarget, ManyBlocksGiveTheLengthsOfOne) {
  const Position box = Position::rectangle({.rows = 11, .cols = 13});
  const Budget budget({.threads = 3});
  LengthPlan plan = plan_lengths(box, budget);
  plan.outcomes.grain.block_slots = plan.block_slots = 1 << 18;
  plan.outcomes.threads = plan.threads = 3;
  const std::vector<int> lengths = lengths_in_order(LengthTable(plan, {}, budget));
  EXPECT_EQ(OutcomeTable(plan.outcomes, budget).count_p(13),
            std::ranges::count_if(lengths, [](int length) { return length % 2 == 0; }));
  // In one block, nothing is pushed.
  plan.block_slots = ~std::uint64_t{0};
  EXPECT_TRUE(lengths == lengths_in_order(LengthTable(plan, {}, budget)));
}

TEST_P(EachTarget, GapListsCloseAndFindExactlyTheirSlots) {
  EXPECT_TRUE(holds([] {
    const int widest_gap = 1 << any_in(0, 15);
    std::vector<std::uint16_t> slots;
    std::vector<Word> expected(kOutcomeTileSlots / kWordBits, ~Word{0});
    for (int slot = any_in(0, widest_gap), left = any_in(0, 2500);
         left > 0 && std::cmp_less(slot, kOutcomeTileSlots); --left) {
      slots.push_back(static_cast<std::uint16_t>(slot));
      expected[slots.back() / 64U] ^= Word{1} << (slot % 64);
      slot += 1 + ((slot + (left * 7919)) % widest_gap);
    }
    std::vector<std::uint8_t> bytes(GapList::max_bytes(slots.size()) + GapList::kSlackBytes, 0xA5);
    const std::size_t size = gap_kernels().encode(slots, bytes.data());
    const GapList list(bytes.data());
    std::vector<Word> marks(expected.size(), ~Word{0});
    std::vector<std::uint16_t> room(kMostUnpackedSlots);
    gap_kernels().close_listed({&list, 1}, marks.data(), room.data());
    CHOMP_REQUIRE(marks == expected);

    // With no slack, so that the sanitizer sees any read past the end.
    const std::vector<std::uint8_t> exact(bytes.data(), bytes.data() + size);
    std::vector<std::uint32_t> starts(2);
    CHOMP_REQUIRE(gap_kernels().find_lists(exact, 0, starts));
    CHOMP_REQUIRE(!gap_kernels().find_lists(std::span(exact).first(size - 1), 0, starts));
    for (int round = 0; round < 50; ++round) {
      const int near =
          slots.empty() ? 0 : slots[static_cast<std::size_t>(any_in(1, static_cast<int>(slots.size())) - 1)];
      const auto wanted = static_cast<std::uint16_t>(near + any_in(-1, 1));
      const auto found = std::ranges::find(slots, wanted);
      CHOMP_REQUIRE(gap_kernels().find_slot(GapList(exact.data()), wanted) ==
                    (found == slots.end() ? -1 : found - slots.begin()));
    }
  }));
}

TEST_P(EachTarget, OnlyTheBlocksWhoseGamesOutlastAByteTakeTwo) {
  const Board shape{135, 135, 1};
  const auto lengths = PlainSolver().lengths_below(shape);
  const Budget budget({});
  LengthPlan plan = plan_lengths(position_of(shape), budget);
  plan.outcomes.grain.leaf_positions = plan.outcomes.grain.tile_slots = 64;
  for (const std::uint64_t block_slots : {64U, 2000U, 20'000U, 1'000'000U}) {
    plan.block_slots = block_slots;
    plan.threads = 1;
    plan.keeps_every_length = !plan.keeps_every_length;
    std::array<int, 2> blocks{};
    const LengthTable table(plan, {}, budget, [&](unsigned /*thread*/, const BlockScores& block) {
      ++blocks.at(block.is_wide ? 1 : 0);
    });
    EXPECT_TRUE(has_lengths(table, lengths)) << block_slots;
    EXPECT_GT(blocks[1], 0);
    EXPECT_TRUE(block_slots > 2000 || blocks[0] > blocks[1]);
  }
}

TEST(Sieve, TakesRowsLongerThanALeafAndColumnsTallerThanAWord) {
  Board tall{3, 3, 2};
  tall.resize(300, 1);
  const Budget budget({});
  for (const Board& shape : {Board{1100}, Board{1100, 1}, tall}) {
    const auto lengths = PlainSolver().lengths_below(shape);
    EXPECT_TRUE(has_outcomes(OutcomeTable(plan_outcomes(position_of(shape), budget), budget), lengths));
    EXPECT_TRUE(has_lengths(every_length(position_of(shape)), lengths));
  }
}

TEST(Sieve, ReadsNoSourcesWhereRowsAreVeryLong) {
  const auto is_one_block = [](const SievePlan& plan) { return approved_layout(plan).blocks().size() == 1; };
  const Budget budget({.threads = 2, .memory_bytes = 8'000'000'000});
  EXPECT_TRUE(is_one_block(plan_outcomes(position_of({20000, 19000, 3}), budget)));
  EXPECT_FALSE(is_one_block(plan_outcomes(position_of(Board(10, 42)), budget)));
}

TEST(Layout, RanksAndSlotsFollowLexicographicOrder) {
  EXPECT_TRUE(holds([] {
    const Board shape = any_board();
    const SievePlan plan = with_any_grain(plan_outcomes(position_of(shape), Budget({})));
    const Layout layout(plan.shape, plan.grain);
    std::uint64_t rank = 0;
    std::uint64_t last_slot = 0;
    Rows rows(shape.size());
    for (const auto& [board, length] : PlainSolver().lengths_below(shape)) {
      CHOMP_REQUIRE(layout.ranking().rank(board) == ++rank);
      CHOMP_REQUIRE(layout.slot(board) > last_slot);
      last_slot = layout.slot(board);
      layout.unslot(last_slot, rows);
      CHOMP_REQUIRE(to_position(rows) == position_of(board));
    }
    CHOMP_REQUIRE(std::llround(count_positions_below(position_of(shape))) == static_cast<long long>(rank));
  }));
}

TEST(Layout, RefusesRanksPast64Bits) {
  EXPECT_EQ(Ranking(Rows(33, 33)).size(), 7219428434016265740U);  // C(66, 33)
  EXPECT_THROW(Ranking(Rows(34, 34)), LimitError);
}

}  // namespace
}  // namespace chomp::testing
