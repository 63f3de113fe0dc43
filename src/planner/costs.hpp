// What each step of the work takes, in seconds on one thread.
#pragma once

namespace chomp::cost {

inline constexpr double kBlockLeastPosition = 9e-11;
inline constexpr double kBlockLookUpRow = 1e-8;
inline constexpr double kLineBestPlay = 5e-9;
inline constexpr double kPosetPosition = 1e-5;
inline constexpr double kOpening = 3e-7;
inline constexpr double kCensusPosition = 2e-10;
inline constexpr double kCountedPosition = 3e-9;
inline constexpr double kWalkedPosition = 8e-9;

}  // namespace chomp::cost
