// What an analysis leaves out, and why.
#pragma once

#include "questions/analysis/analyze.hpp"

namespace chomp {

inline constexpr const char* kOnlyOutcomes = "only outcomes were asked for";
/// A move, a bite of the line, and room to write them.
inline constexpr double kBytesPerMove = 400;

/// Empty if the moves are to be listed.
Message why_no_moves(std::int64_t cells, const Wanted& wanted, const Budget& budget);

/// Without what is not wanted, and with a reason for all that is missing.
GameAnalysis finished(GameAnalysis analysis, const Gaps& gaps, const Wanted& wanted);

}  // namespace chomp
