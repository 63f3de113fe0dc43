// What each step of the work takes, in seconds on one core. A name is the thing that is paid for, so
// kLineAndRow is paid once for each line and each row. The estimate that uses it counts those things.
//
// bench/fit_costs.py times some runs of each group, and scales the group's costs to match.
#pragma once

namespace chomp::cost {

namespace block_outcomes {
constexpr double kPosition = 9e-11;
constexpr double kLeaf = 2e-8;
constexpr double kSourceLoss = 6e-10;
constexpr double kTile = 1.5e-7;
constexpr double kSourceTile = 2e-8;
constexpr double kRuleByte = 2.5e-9;
constexpr double kLeafAndRow = 3e-9;
constexpr double kLookUpAndRow = 1e-8;
}  // namespace block_outcomes

namespace block_lengths {
constexpr double kFreshByte = 2e-10;
constexpr double kScoreByte = 4e-10;
constexpr double kUncachedByte = 4e-10;
constexpr double kLeaf = 4e-8;
constexpr double kLoss = 4e-8;
constexpr double kTileRead = 4e-8;
constexpr double kLossRead = 1e-9;
constexpr double kLossPushed = 2e-9;
constexpr double kPush = 1e-6;
constexpr double kRuleByte = 5e-9;
constexpr double kBite = 6e-8;
constexpr double kPositionInCensus = 2e-10;
}  // namespace block_lengths

namespace value_sieve {
constexpr double kSourceOfWins = 5e-11;
constexpr double kSourceOfGrundy = 3e-10;
constexpr double kValue = 8e-9;
constexpr double kTileAndRow = 1e-8;
constexpr double kSourceTile = 1e-8;
constexpr double kBlockAndCell = 1e-7;
constexpr double kShadowByte = 2e-11;
constexpr double kOrderByte = 5e-9;
}  // namespace value_sieve

namespace three_rows {
constexpr double kStep = 5.5e-9;
constexpr double kColumn = 5e-7;
constexpr double kOpening = 3e-7;
}  // namespace three_rows

namespace three_row_grundy {
constexpr double kPosition = 7e-9;
constexpr double kWordAndBand = 1.1e-8;
constexpr double kLineAndBand = 1e-8;
}  // namespace three_row_grundy

namespace plane_sieve {
constexpr double kWord = 1.6e-9;
constexpr double kPlane = 5.5e-8;
constexpr double kPair = 1.2e-7;
}  // namespace plane_sieve

namespace line_outcomes {
constexpr double kWordAndRow = 3e-10;
constexpr double kLine = 1.5e-8;
}  // namespace line_outcomes

namespace line_lengths {
constexpr double kPosition = 1.3e-9;
constexpr double kLineAndRow = 1e-8;
constexpr double kBiteAndCellOfBestPlay = 5e-9;
}  // namespace line_lengths

namespace hook_sieve {
constexpr double kLine = 1.2e-9;
constexpr double kShortWord = 2.5e-10;
constexpr double kLongLine = 1e-8;
constexpr double kLongWord = 2.5e-10;
constexpr double kRun = 3e-8;
constexpr double kRunWord = 1e-9;
constexpr double kFreshByte = 3e-10;
constexpr double kLookUp = 1e-7;
constexpr double kCore = 1e-4;
}  // namespace hook_sieve

namespace cell_sieve {
constexpr double kOutcome = 2.3e-9;
constexpr double kLength = 1.2e-8;
constexpr double kGrundy = 8e-8;
constexpr double kWinningMoves = 3e-8;
}  // namespace cell_sieve

namespace stack_sieve {
constexpr double kPositionOfFewStacks = 4e-9;
constexpr double kPosition = 8e-9;
}  // namespace stack_sieve

namespace stack_table {
constexpr double kValue = 5e-8;
constexpr double kBite = 1.5e-9;
}  // namespace stack_table

namespace diagonal_sieve {
constexpr double kPositionTimesCells = 3e-7;
constexpr double kPositionAndSource = 3e-12;
constexpr double kLineAndCell = 2e-9;
constexpr double kTest = 1e-9;
constexpr double kDiagonal = 5e-7;
constexpr double kBlock = 5e-5;
}  // namespace diagonal_sieve

namespace poset {
constexpr double kPosition = 1e-5;
}  // namespace poset

namespace family {
constexpr double kStep = 1e-7;
constexpr double kStepAndCell = 5e-10;
}  // namespace family

namespace book {
constexpr double kPosition = 4e-8;
constexpr double kReplyAndCell = 2e-9;
}  // namespace book

namespace table {
constexpr double kFilePush = 6e-5;
constexpr double kTile = 3e-8;
constexpr double kStoredByte = 1.5e-8;
constexpr double kLookUp = 5e-8;
}  // namespace table

namespace one_position {
constexpr double kMove = 1e-6;
}  // namespace one_position

namespace counting {
constexpr double kPosition = 3e-9;
constexpr double kPositionWithShape = 8e-9;
}  // namespace counting

namespace listing {
constexpr double kLine = 6e-8;
constexpr double kNumber = 8e-9;
constexpr double kSolid = 4e-6;
}  // namespace listing

namespace data_set {
constexpr double kNumber = 3e-8;
constexpr double kLine = 1e-9;
}  // namespace data_set

}  // namespace chomp::cost
