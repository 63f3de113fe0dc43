#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands/games/game.hpp"
#include "teach/skill.hpp"

namespace chomp::app {

struct MatchSetup {
  bool is_divisors = false;
  /// The board, or the number, as it was typed.
  std::string start;
  /// Nothing for a game between two people.
  std::optional<Skill> computer;
  bool computer_starts = false;
};

/// A game under way, on a finite board of any dimension or on the divisors of a number.
class Match {
 public:
  /// Throws InputError for any other game, and LimitError past 10,000 cells. The budget must outlive it.
  Match(MatchSetup setup, const Budget& budget);

  [[nodiscard]] const MatchSetup& setup() const { return setup_; }
  void set_computer(Skill skill) { setup_.computer = skill; }

  [[nodiscard]] const GamePtr& game() const { return turns_.back(); }
  [[nodiscard]] const std::vector<Cell>& moves() const { return moves_; }
  [[nodiscard]] std::vector<Cell> legal_moves() const;
  [[nodiscard]] bool is_over() const { return legal_moves().empty(); }
  [[nodiscard]] bool is_computers_turn() const;

  /// Throws InputError that says why the move is illegal, and changes nothing then.
  void play_typed(const std::string& text, BiteStyle style);
  void play(const Cell& move);
  /// There must be a move to take back.
  void undo();

 private:
  MatchSetup setup_;
  const Budget* budget_;
  std::vector<GamePtr> turns_;
  std::vector<Cell> moves_;
};

}  // namespace chomp::app
