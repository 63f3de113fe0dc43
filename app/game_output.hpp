// The replies of `analyze` and `divisors` for games other than one finite board.
#pragma once

#include "json.hpp"
#include "write/game_view.hpp"

namespace chomp::app {

/// There must be some.
void print_game_moves(const GameView& view, std::span<const GameMove> moves, bool with_grundy);
void print_game_row(const GameView& view, const GameAnalysis& analysis, const Options& options);
/// The verdict alone, on one line.
void print_game_line(const GameView& view, const GameAnalysis& analysis, const Options& options);
/// In the format that is asked for. Throws LimitError afterwards if the outcome is unknown.
void print_game(const GameView& view, const GameAnalysis& analysis, const Options& options);

}  // namespace chomp::app
