#pragma once

#include <cstdint>

namespace chomp {

/// What a solve finds for a position. The last two are 0 for a P-position.
enum class Value : std::uint8_t { kOutcome, kLength, kGrundy, kWinningMoves };

}  // namespace chomp
