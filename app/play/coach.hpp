#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "play/match.hpp"

namespace chomp::app {

/// All that a match asks of the solver: the computer's moves, and advice. Members may throw LimitError.
class Coach {
 public:
  Coach(Request& request, std::uint64_t seed) : request_(request), out_(request.out), random_(seed) {}

  /// Throws at once if the computer could not play this match at its level, and warns of what it lacks.
  void prepare(const Match& match);
  Cell choose(const Match& match);

  void hint(const Game& game);
  void explain(const GamePtr& game);
  void show_values(const Game& game);

 private:
  /// Each analysis has the whole time limit.
  GameAnalysis analysis_of(const Game& game, Search search = Search::kNone);
  [[nodiscard]] Search search() const;
  Cell guess(const Match& match, const GameAnalysis& analysis);
  std::vector<GameMove> moves_from(const Game& game);
  [[nodiscard]] std::string text_of(const Game& game, const Cell& move) const {
    return game.move_text(move, request_.style.bite_style);
  }

  Request& request_;
  Output& out_;
  Random random_;
};

}  // namespace chomp::app
