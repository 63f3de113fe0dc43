// Vector code that turns gap lists back into marks.
#pragma once

#include <cstdint>
#include <span>

#include "sieve/gap_list.hpp"

namespace chomp {

/// Closes every slot of the lists in a tile's marks.
using CloseListed = void (*)(std::span<const GapList> lists, std::uint64_t* marks);

/// The kernel for the best instruction set that this processor has.
CloseListed close_listed_kernel();

}  // namespace chomp
