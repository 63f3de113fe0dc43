// Finds how to win a board: a bite, and the reply to every bite after it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "questions/analysis/analyze.hpp"
#include "teach/wording.hpp"

namespace chomp {

/// How the winner answers every bite from a P-position.
struct LossExplanation {
  struct Answer {
    Cell bite;
    Cell reply;
    std::string reason;
  };
  /// The name of the infinite family that it belongs to, if one is found.
  std::optional<std::string> family;
  std::optional<std::vector<Advice>> rules;
  /// In the order of the bites.
  std::optional<std::vector<Answer>> replies;
  /// Reasons for what is absent, by the member's name.
  Reasons unknown;
};

struct Explanation {
  GameAnalysis analysis;  ///< Outcomes alone.
  /// The winning bite that is easiest to follow up.
  std::optional<Cell> bite;
  /// For the position itself if it is P, and otherwise for what that bite leaves.
  std::optional<LossExplanation> loss;
};

/// Replies that are solved one by one get a minute, unless there is a time limit.
class ReplyDeadline {
 public:
  explicit ReplyDeadline(const Budget& budget)
      : budget_(budget), end_(budget.elapsed_seconds() + kDefaultSeconds) {}
  /// Throws LimitError.
  void check() const;

 private:
  const Budget& budget_;
  double end_;
};

struct ExplainOptions {
  /// Replies return to these where they can.
  SharedKnown known = nothing_known();
  /// Otherwise single replies are listed up to 10,000 cells.
  bool all_replies = false;
  Search search = Search::kNone;
};

/// A small board follows its book.
Explanation explain(Solver& solver, const Position& position, const ExplainOptions& options,
                    const Budget& budget);
Plans plan_explanation(Solver& solver, const Position& position, const Budget& budget);

}  // namespace chomp
