#pragma once

#include "chomp/analysis.hpp"

namespace chomp {

/// All that is known about a position without a solve; docs/game.md has the arguments. `method` is empty if
/// that is nothing. `moves` is left unsorted, and `unknown` empty.
Analysis closed_form_analysis(const Position& position, const Known& known, bool with_moves);

/// An analysis with these, which are all the winning bites, and the outcome that follows.
Analysis with_winning_moves(std::vector<Bite> bites);

/// A move for every legal bite, with its outcome alone, given all the winning bites in order.
std::vector<Move> moves_by_outcome(const Position& position, const std::vector<Bite>& winning_moves);

}  // namespace chomp
