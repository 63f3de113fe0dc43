#pragma once

#include <cstddef>
#include <cstdint>

namespace chomp {

/// The unit in which the sieves hold bits, lowest bit first.
using Word = std::uint64_t;
inline constexpr std::size_t kWordBits = 64;

}  // namespace chomp
