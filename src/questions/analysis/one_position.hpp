// What the analysis of one position asks of the engines: its moves, from one that knows them, or else the
// values of all that lies below it.
#pragma once

#include <optional>

#include "planner/engine.hpp"

namespace chomp {

/// For the outcomes or the lengths of a finite board.
class BoardRequests {
 public:
  BoardRequests(const Position& position, const SharedKnown& known);

  /// Sets what is asked for.
  const BoardRequests& of(Value value, Detail detail);
  Offer<GameAnalysis> operator()(const Engine& engine, const Terms& terms) const;

 private:
  Moves moves_;
  Values values_;
};

/// For any value of a finite solid of three long axes or more, or the Grundy value of a board.
class SolidRequests {
 public:
  /// An engine may leave out the moves if there are more than `most_moves`. The solid outlives this.
  SolidRequests(const Solid& solid, Value value, std::size_t most_moves = 0,
                const Checkpoint& checkpoint = {});

  Offer<GameAnalysis> operator()(const Engine& engine, const Terms& terms) const;

 private:
  [[nodiscard]] GameAnalysis read_grundy_of_board(const LookUps& look_ups) const;

  Moves moves_;
  Values values_;
  // If it is a board that a sieve could take: the board lying flat, and its axes then.
  std::optional<Values> board_;
  std::vector<std::size_t> axes_;
};

}  // namespace chomp
