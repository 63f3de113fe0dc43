#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "chomp/analysis.hpp"
#include "rules/solid.hpp"

namespace chomp {

struct GameMove {
  Cell cell;
  // Of what it leaves:
  Outcome outcome = Outcome::kN;
  std::optional<std::int64_t> length;
  std::optional<std::int64_t> grundy;
};

/// As Analysis, for any of the games. A move is a cell; in a sum, the part's number and then its cell; in a
/// poset, the element's index.
struct GameAnalysis {
  std::optional<Outcome> outcome;
  std::optional<std::vector<Cell>> winning_moves;
  bool winning_moves_complete = false;
  std::optional<std::int64_t> length;
  std::optional<std::vector<GameMove>> moves;
  std::optional<std::vector<Cell>> line;
  std::optional<std::int64_t> grundy;
  std::string method;
  std::map<std::string, std::string> unknown;

  /// Sets the moves, best first, and with them the outcome, the winning moves, and what else they all tell.
  void settle(std::vector<GameMove> all);
  /// Gives this reason to each value that is absent and has none yet, and drops those of values that are
  /// there.
  void explain_gaps(const std::string& reason, bool wants_grundy);
  /// For every move, keeping the lists in order.
  void rename_moves(const std::function<Cell(const Cell&)>& rename);
};

GameAnalysis as_game_analysis(const Analysis& analysis);

/// Fastest win first, then slowest loss, then by cell.
bool is_better(const GameMove& first, const GameMove& second);

}  // namespace chomp
