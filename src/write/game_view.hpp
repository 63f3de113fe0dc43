#pragma once

#include <functional>
#include <optional>
#include <string>

#include "read/divisors.hpp"
#include "solver/game_analysis.hpp"
#include "write/json.hpp"

namespace chomp {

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

GameView view_of_boards(std::span<const Solid> parts, const ReplyStyle& options);
/// The game must outlive the view.
GameView view_of_divisors(const DivisorGame& game);

std::vector<Cell> wins_in_order(const GameView& view, const GameAnalysis& analysis);
std::string moves_text(const GameView& view, std::span<const Cell> cells);
Json game_json(const GameView& view, const GameAnalysis& analysis, const ReplyStyle& options);

}  // namespace chomp
