// What is known about one position of any game. The library's Analysis is made from it at the boundary.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "chomp/position.hpp"
#include "rules/solid.hpp"
#include "runtime/message.hpp"

namespace chomp {

struct FamilyResult;

/// The method that shows a whole box to be N, and names no move.
inline constexpr const char* kStrategyStealingMethod = "strategy stealing";

/// A move, and the values of what it leaves. It is a cell; in a sum, the part's number and then its cell; in
/// a poset, the element's index.
struct GameMove {
  Cell cell;
  Outcome outcome = Outcome::kN;
  Computed<std::int64_t> length;
  Computed<std::int64_t> grundy;
};

/// The bites that a search has neither found to win nor ruled out.
struct OpenBites {
  /// The cells of the board that lie between two corners.
  struct Range {
    Cell first;
    Cell last;
  };
  std::int64_t count = 0;
  std::vector<Range> ranges;

  [[nodiscard]] bool contains(const Cell& bite) const;
};

/// Nothing is guessed: a value that is absent has its reason in `unknown`, under its name in a reply.
struct GameAnalysis {
  std::optional<Outcome> outcome;
  /// In the order of their cells.
  Computed<std::vector<GameMove>> winning_moves;
  bool winning_moves_complete = false;
  Computed<std::int64_t> length;
  /// Best first.
  Computed<std::vector<GameMove>> moves;
  std::optional<std::vector<Cell>> line;
  Computed<std::int64_t> grundy;
  std::string method;
  Reasons unknown;
  /// Only after a search that left some.
  std::optional<OpenBites> open_bites;
  /// Only for an infinite solid whose outcome this has proved.
  std::shared_ptr<const FamilyResult> proof;

  /// From every move, in any order: it has the outcome, the winning moves, and what else they all tell.
  static GameAnalysis of_moves(std::vector<GameMove> all);
  /// From all the winning moves, in any order.
  static GameAnalysis of_wins(std::vector<GameMove> wins);
  static GameAnalysis of_wins(std::span<const Bite> wins);

  /// Those that are known so far. An empty list says nothing of the outcome.
  [[nodiscard]] std::vector<GameMove> wins_found() const;
  /// The same, for a board.
  [[nodiscard]] std::vector<Bite> winning_bites() const;
  /// The names must keep their order.
  void rename_moves(const std::function<Cell(const Cell&)>& rename);
};

/// Why each part of an analysis would be missing.
struct Gaps {
  Message outcomes;
  Message lengths;
  Message line;   ///< If there are lengths, but no best play.
  Message moves;  ///< Empty if the moves are wanted.
  Message grundy;
};

/// Fastest win first, then slowest loss, then by cell. Unknown lengths tie.
bool is_better(const GameMove& first, const GameMove& second);

inline GameMove move_by_grundy(Cell cell, std::int64_t left) {
  return {.cell = std::move(cell), .outcome = left == 0 ? Outcome::kP : Outcome::kN, .grundy = left};
}

}  // namespace chomp
