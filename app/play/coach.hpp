#pragma once

#include "options.hpp"
#include "play/game.hpp"
#include "solver/game_analyzer.hpp"
#include "teach/explainer.hpp"

namespace chomp::app {

/// All that a game asks of the solver: the computer's moves, and advice. Members may throw LimitError.
class Coach {
 public:
  Coach(const Options& options, std::uint64_t seed) : options_(options), random_(seed) {}

  /// Throws at once if the computer could not play this game at its level, and warns if it lacks lengths.
  void prepare(const Game& game);
  Cell choose(const Game& game);

  void hint(const Game& game);
  void explain(const Game& game);
  void show_values(const Game& game);

 private:
  std::vector<GameMove> moves_from(const Solid& solid);
  void explain_by_replies(const Game& game);

  const Options& options_;
  Random random_;
  GameAnalyzer analyzer_{{}, false};
  Explainer explainer_;
};

}  // namespace chomp::app
