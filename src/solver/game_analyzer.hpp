// Picks the method for a board of any dimension, finite or not, and for sums of boards.
#pragma once

#include <span>

#include "solver/solid_solves.hpp"

namespace chomp {

class GameAnalyzer {
 public:
  GameAnalyzer(AnalysisOptions options, bool wants_grundy);

  GameAnalysis analyze(const Solid& solid, const Context& context);
  /// Each part keeps its own poison.
  GameAnalysis analyze_sum(std::span<const Solid> parts, const Context& context);
  /// They are a sum unless there is one.
  GameAnalysis analyze_parts(std::span<const Solid> parts, const Context& context) {
    return parts.size() == 1 ? analyze(parts.front(), context) : analyze_sum(parts, context);
  }
  /// For the dearest solve of these, which are a sum unless there is one.
  [[nodiscard]] Estimate estimate(std::span<const Solid> parts, const Context& context) const;

 private:
  /// The Grundy value, and the moves with theirs, unless a formula gives it and they pass `most_moves`.
  /// Throws LimitError.
  GameAnalysis grundy_values(const Solid& solid, std::size_t most_moves, const Budget& budget);
  GameAnalysis analyze_finite_solid(const Solid& solid, const Budget& budget);
  void add_grundy_values(const Solid& solid, GameAnalysis& analysis, const Budget& budget);
  void drop_unwanted(GameAnalysis& analysis) const;

  AnalysisOptions options_;
  bool wants_grundy_;
  Analyzer boards_;
  SolidSolves solves_;
  SolidSolves grundy_solves_;
};

}  // namespace chomp
