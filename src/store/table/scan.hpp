// The P-positions of a box that lies within a table.
#pragma once

#include <cstdint>
#include <functional>

#include "runtime/budget.hpp"
#include "store/table/reader.hpp"

namespace chomp {

/// Gets a P-position's rows, padded with zeros to the box's height, and its length, which is 0 in a table
/// without lengths. Returns false to stop.
using LossVisit = std::function<bool(const Rows& rows, int length)>;

/// In lexicographic order. The table must hold the box either way round, or for outcomes alone its
/// sieved_box(). Returns false if it was stopped. A box that it does not hold as it stands is sorted, in as
/// many passes over the table as the memory demands.
bool for_each_stored_loss(TableReader& reader, Box box, const Budget& budget, const LossVisit& visit);

/// The table must hold the box as it stands.
std::uint64_t count_stored_losses(TableReader& reader, Box box, const Budget& budget);

}  // namespace chomp
