// What the analyses of an infinite solid share.
#pragma once

#include <string>
#include <vector>

#include "questions/analysis/analyze.hpp"

namespace chomp {

inline constexpr std::size_t kManyLines = 3;

std::vector<std::size_t> infinite_axes(const Solid& solid);

GameAnalysis won_by(const std::vector<Cell>& bites, std::string method);
/// All of them. Throws LimitError if they are not known.
std::vector<Cell> all_wins(Solver& solver, const Solid& solid, const Budget& budget);

}  // namespace chomp
