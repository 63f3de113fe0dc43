#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "engines/family/proof.hpp"
#include "planner/solve_cache.hpp"

namespace chomp {

/// The ways to see a position as two arms and a fixed part of at most so many cells; the smallest part first.
std::vector<MemberView> member_views(const Position& position, std::int64_t most_fixed = kMaxFixedCells);

/// Keeps proofs for later questions, and remembers the searches that ran out of time.
class ProofCache final : public KeptSolve {
 public:
  /// That of a solver, which is made on first use.
  static ProofCache& in(SolveCache& cache) {
    auto* kept = cache.find<ProofCache>([](const ProofCache& /*any*/) { return true; });
    return kept != nullptr ? *kept : cache.add<ProofCache>();
  }

  /// A proof that holds the member, if there is one already.
  [[nodiscard]] std::shared_ptr<const FamilySet> find(const Member& member) const;
  /// Whether a search of so many seconds has a chance.
  [[nodiscard]] bool is_worth_trying(const Member& member, double seconds, const Budget& budget) const;
  /// Searches for at most so many seconds, and within the budget. Null if that gives no proof.
  std::shared_ptr<const FamilySet> prove(const Member& member, double seconds, const Budget& budget);

  [[nodiscard]] std::uint64_t bytes() const override { return bytes_; }
  void release() override {
    bytes_ = 0;
    proofs_.clear();
  }
  [[nodiscard]] bool is_shareable() const override { return false; }

 private:
  std::uint64_t bytes_ = 0;
  std::deque<std::shared_ptr<const FamilySet>> proofs_;  // The newest comes first.
  std::map<std::pair<Arms, Rows>, double> seconds_in_vain_;
};

}  // namespace chomp
