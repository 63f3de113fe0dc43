#pragma once

#include <cstdint>

namespace chomp {

/// The unit in which the sieves hold bits, lowest bit first.
using Word = std::uint64_t;

}  // namespace chomp
