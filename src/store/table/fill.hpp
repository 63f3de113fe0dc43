// The three ways to solve the segments that a folder lacks. Every rank calls each.
#pragma once

#include "chomp/known.hpp"
#include "engines/board/block/plan.hpp"
#include "store/table/build_folder.hpp"

namespace chomp {

/// Sieves the blocks that lack a segment, with nothing of the table in memory but a window on each source.
/// All ranks have the same blocks in their plans, and each block is a run of segments.
void build_outcomes(BuildFolder& place, const SievePlan& plan, unsigned all_threads,
                    std::uint64_t window_bytes, const Budget& budget);

/// Given a finished table of outcomes with the same grain.
void build_lengths(BuildFolder& place, const BuildFolder& outcomes, const Known& known, unsigned threads,
                   std::uint64_t window_bytes, const Budget& budget);

/// A thin box is solved by a line sieve, whose P-positions come in the order in which a table stores them.
/// Rank 0 does the work. It saves the sieve's state every so many seconds, or up to twice as many where
/// saving is slow.
void build_by_stream(BuildFolder& place, const Known& known, double save_seconds, const Budget& budget);
/// For the sieve alone, and never refused. Nothing if no line sieve takes the table.
std::optional<Estimate> estimate_stream(const TableSubject& subject, const Budget& budget);

}  // namespace chomp
