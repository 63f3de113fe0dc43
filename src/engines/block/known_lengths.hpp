#pragma once

#include <memory>

#include "chomp/known.hpp"
#include "engines/block/length_table.hpp"

namespace chomp {

/// Plans and solves, and does so again with wider scores if a game is too long for narrow ones.
std::unique_ptr<LengthTable> solve_known_lengths(const Position& shape, const Known& known,
                                                 const Budget& budget, Resumable resumable = {},
                                                 ScoreKeeper* keeper = nullptr);

}  // namespace chomp
