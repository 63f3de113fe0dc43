// What each step of the work takes, in seconds on one core. A name is the thing that is paid for, so
// kLineAndRow is paid once for each line and each row. The estimate that uses it counts those things.
//
// bench/fit_costs.py times some runs of each group, and scales the group's costs to match.
#pragma once

namespace chomp::cost {

namespace block_outcomes {
constexpr double kPosition = 1.1e-10;
constexpr double kLeaf = 2.3e-8;
constexpr double kSourceLoss = 7.0e-10;
constexpr double kTile = 1.8e-7;
constexpr double kSourceTile = 2.3e-8;
constexpr double kRuleByte = 2.9e-9;
constexpr double kLeafAndRow = 3.5e-9;
constexpr double kLookUpAndRow = 1.2e-8;
}  // namespace block_outcomes

namespace block_lengths {
constexpr double kFreshByte = 1.9e-10;
constexpr double kScoreByte = 3.8e-10;
constexpr double kUncachedByte = 3.8e-10;
constexpr double kLeaf = 3.8e-8;
constexpr double kLoss = 3.8e-8;
constexpr double kTileRead = 3.8e-8;
constexpr double kLossRead = 9.5e-10;
constexpr double kLossPushed = 1.9e-9;
constexpr double kPush = 9.5e-7;
constexpr double kRuleByte = 4.7e-9;
constexpr double kBite = 5.7e-8;
constexpr double kPositionInCensus = 1.9e-10;
}  // namespace block_lengths

namespace value_sieve {
constexpr double kSourceOfWins = 2.6e-11;
constexpr double kSourceOfGrundy = 1.5e-10;
constexpr double kValue = 4.1e-9;
constexpr double kTileAndRow = 5.1e-9;
constexpr double kSourceTile = 5.1e-9;
constexpr double kBlockAndCell = 5.1e-8;
constexpr double kShadowByte = 1.0e-11;
constexpr double kOrderByte = 2.6e-9;
}  // namespace value_sieve

namespace three_rows {
constexpr double kStep = 4.2e-9;
constexpr double kColumn = 3.8e-7;
constexpr double kOpening = 2.3e-7;
}  // namespace three_rows

namespace three_row_grundy {
constexpr double kPosition = 7.8e-9;
constexpr double kWordAndBand = 1.2e-8;
constexpr double kLineAndBand = 1.1e-8;
}  // namespace three_row_grundy

namespace plane_sieve {
constexpr double kWord = 1.1e-9;
constexpr double kPlane = 3.6e-8;
constexpr double kPair = 1.2e-7;
}  // namespace plane_sieve

namespace line_outcomes {
constexpr double kWordAndRow = 3.4e-10;
constexpr double kLine = 1.7e-8;
}  // namespace line_outcomes

namespace line_lengths {
constexpr double kPosition = 3.2e-10;
constexpr double kLineAndRow = 2.5e-9;
constexpr double kBiteAndCellOfBestPlay = 1.7e-9;
}  // namespace line_lengths

namespace hook_sieve {
constexpr double kLine = 2.1e-9;
constexpr double kShortWord = 4.4e-10;
constexpr double kLongLine = 1.8e-8;
constexpr double kLongWord = 4.4e-10;
constexpr double kRun = 5.3e-8;
constexpr double kRunWord = 1.8e-9;
constexpr double kFreshByte = 5.3e-10;
constexpr double kLookUp = 1.8e-7;
constexpr double kCore = 1.8e-4;
}  // namespace hook_sieve

namespace cell_sieve {
constexpr double kOutcome = 1.7e-9;
constexpr double kLength = 1.3e-8;
constexpr double kGrundy = 8.5e-8;
constexpr double kWinningMoves = 3.2e-8;
}  // namespace cell_sieve

namespace stack_sieve {
constexpr double kPositionOfFewStacks = 3.2e-9;
constexpr double kPosition = 1.1e-8;
}  // namespace stack_sieve

namespace stack_table {
constexpr double kValue = 4.5e-8;
constexpr double kBite = 1.3e-9;
}  // namespace stack_table

namespace diagonal_sieve {
constexpr double kPositionTimesCells = 1.8e-7;
constexpr double kPositionAndSource = 1.8e-12;
constexpr double kLineAndCell = 1.2e-9;
constexpr double kTest = 6.0e-10;
constexpr double kDiagonal = 3.0e-7;
constexpr double kBlock = 3.0e-5;
}  // namespace diagonal_sieve

namespace diagonal_lengths {
constexpr double kPosition = 1.0e-8;
constexpr double kScoreAndSource = 6.0e-11;
constexpr double kLineAndCell = 3.0e-9;
}  // namespace diagonal_lengths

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
constexpr double kSegment = 1.0e-4;
constexpr double kFilePush = 6e-5;
constexpr double kTile = 3e-8;
constexpr double kStoredByte = 1.5e-8;
constexpr double kLookUp = 5e-8;
}  // namespace table

namespace one_position {
constexpr double kMove = 1e-6;
}  // namespace one_position

namespace counting {
constexpr double kPosition = 6.3e-9;
constexpr double kPositionWithShape = 1.7e-8;
constexpr double kLoss = 6e-8;
}  // namespace counting

namespace listing {
constexpr double kLine = 3.5e-8;
constexpr double kNumber = 4.6e-9;
constexpr double kSolid = 2.3e-6;
}  // namespace listing

namespace data_set {
constexpr double kNumber = 2.9e-8;
constexpr double kLine = 9.6e-10;
constexpr double kFilter = 1e-7;  // To tell whether a sample admits a position.
}  // namespace data_set

}  // namespace chomp::cost
