// A thin box is solved by a line sieve, whose P-positions come in the order in which a table stores them.
#pragma once

#include <optional>

#include "chomp/known.hpp"
#include "store/table/build_folder.hpp"

namespace chomp {

/// For the sieve alone, and never refused. Nothing if no line sieve takes the table.
std::optional<Estimate> estimate_stream(const TableSubject& subject, const Budget& budget);

/// Every rank calls it, but rank 0 does the work. It saves the sieve's state every so many seconds, or up to
/// twice as many where saving is slow.
void build_by_stream(BuildFolder& place, const Known& known, double save_seconds, const Budget& budget);

}  // namespace chomp
