// The outcome and winning bites of a position with two long arms, from a proved family.
#pragma once

#include "chomp/analysis.hpp"
#include "engines/family/proof_cache.hpp"

namespace chomp {

class FamilyAnswers {
 public:
  /// The search for a proof may take so many seconds. Nothing if it has no chance in those.
  [[nodiscard]] std::optional<Estimate> estimate(const Position& position, double seconds,
                                                 const Budget& budget) const;
  /// Nothing if it finds no proof in so many seconds.
  std::optional<Analysis> answer(const Position& position, double seconds, const Budget& budget);
  /// Whether a proof that is there already gives the answer.
  [[nodiscard]] bool has_answer(const Position& position) const;

 private:
  ProofCache proofs_;
};

}  // namespace chomp
