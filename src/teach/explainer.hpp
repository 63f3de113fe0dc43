// Says how to win, in words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "questions/analysis/analyze.hpp"
#include "teach/wording.hpp"

namespace chomp {

/// Why a P-position is lost.
struct LossExplanation {
  struct Answer {
    Bite bite;
    Bite reply;
    std::string reason;
  };
  Position position;
  /// The name of the infinite family that it belongs to, if one is found.
  std::optional<std::string> family;
  std::string reason;
  std::optional<std::vector<Advice>> rules;
  /// The position is its own transpose, and the rules leave out the bites below the diagonal.
  bool is_mirrored = false;
  /// In the order of the bites.
  std::optional<std::vector<Answer>> replies;
  /// Reasons for what is absent, by the member's name.
  Reasons unknown;
};

struct Explanation {
  GameAnalysis analysis;  ///< Outcomes alone.
  std::string reason;
  /// The winning bite that is easiest to follow up.
  std::optional<Bite> bite;
  /// For the position itself if it is P, and otherwise for what that bite leaves.
  std::optional<LossExplanation> loss;
};

struct ExplainOptions {
  /// Replies return to these where they can.
  SharedKnown known = nothing_known();
  /// Otherwise single replies are listed up to 10,000 cells.
  bool all_replies = false;
  Search search = Search::kNone;
};

Explanation explain(Solver& solver, const Position& position, const ExplainOptions& options,
                    const Budget& budget);
Plans plan_explanation(Solver& solver, const Position& position, const Budget& budget);

}  // namespace chomp
