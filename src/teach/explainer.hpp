// Says how to win, in words.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "chomp/analysis.hpp"
#include "engines/family/proof_cache.hpp"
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
  /// Whether a rule for the few last cells of an arm overrules others.
  bool has_overruling = false;
  /// In the order of the bites.
  std::optional<std::vector<Answer>> replies;
  /// Reasons for what is absent, by the member's name.
  std::map<std::string, std::string> unknown;
};

struct Explanation {
  Analysis analysis;  ///< Outcomes alone.
  std::string reason;
  /// The winning bite that is easiest to follow up.
  std::optional<Bite> bite;
  /// For the position itself if it is P, and otherwise for what that bite leaves.
  std::optional<LossExplanation> loss;
};

/// Keeps its solves and proofs for later questions. One thread at a time.
class Explainer {
 public:
  /// Single replies are listed up to 10,000 cells, or with `all_replies` at any size.
  explicit Explainer(bool all_replies = false);

  Explanation explain(const Position& position, const Context& context);
  [[nodiscard]] Estimate estimate(const Position& position, const Context& context) const {
    return analyzer_.estimate(position, context);
  }

 private:
  struct Membership {
    MemberView view;
    std::shared_ptr<const FamilySet> families;
  };
  /// In the repeating part of a family with at most so many fixed cells.
  std::optional<Membership> membership(const Position& loss, std::int64_t most_fixed, const Budget& budget);
  /// Of its family, if that is small enough to know by heart.
  std::string name_of_loss(const Position& loss, const Budget& budget);
  LossExplanation explain_loss(const Position& position, const Budget& budget);
  std::vector<Bite> replies_to(const Position& loss, Bite bite, const Budget& budget);
  void answer_one_by_one(LossExplanation& loss, const Budget& budget);
  [[nodiscard]] std::string why_no_replies(const Position& position, const Budget& budget) const;

  bool all_replies_;
  Analyzer analyzer_;
  ProofCache proofs_;
};

/// How a teacher would put it, for the three classic families. Empty for any other.
std::string classic_idea(const Family& family, bool turned);

}  // namespace chomp
