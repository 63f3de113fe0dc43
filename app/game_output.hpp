// The replies of `analyze` and `divisors` for games other than one finite board.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "games/game_analysis.hpp"
#include "json.hpp"

namespace chomp::app {

/// How a game and its moves are shown.
struct GameView {
  std::string title;
  /// The first keys of its JSON, and its cell in TSV or CSV.
  Json about;
  std::string name;
  std::optional<Position> board;  ///< To draw.
  std::string drawing;            ///< Otherwise.
  std::string_view move_word = "bite";
  std::string lengths_note;
  std::function<Json(const Cell&)> move_json;
  std::function<std::string(const Cell&)> move_text;
  /// The order of the winning moves, if it is not that of their cells.
  std::function<bool(const Cell&, const Cell&)> comes_first;
};

GameView view_of_boards(std::span<const Solid> parts, const Options& options);

Json game_json(const GameView& view, const GameAnalysis& analysis, const Options& options);
void print_game_row(const GameView& view, const GameAnalysis& analysis, const Options& options);
/// The verdict alone, on one line.
void print_game_line(const GameView& view, const GameAnalysis& analysis, const Options& options);
/// In the format that is asked for. Throws LimitError afterwards if the outcome is unknown.
void print_game(const GameView& view, const GameAnalysis& analysis, const Options& options);

}  // namespace chomp::app
