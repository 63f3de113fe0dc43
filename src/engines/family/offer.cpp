// Proved families: all P-positions with two free arms, and so any board of that form, however long its arms.
#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <vector>

#include "chomp/error.hpp"
#include "engines/all.hpp"

namespace chomp {
namespace {

constexpr const char* kProvedFamily = "proved family";

GameAnalysis answer_by_family(std::span<const MemberView> views, double seconds, ProofCache& proofs,
                              const Budget& budget) {
  const double deadline = budget.elapsed_seconds() + seconds;
  for (const MemberView& view : views) {
    const auto families = proofs.prove(view.member, deadline - budget.elapsed_seconds(), budget);
    if (!families) continue;
    std::vector<Bite> wins = families->winning_bites(view.member);
    for (Bite& bite : wins) bite = view.orient(bite);
    GameAnalysis analysis = GameAnalysis::of_wins(wins);
    analysis.method = kProvedFamily;
    return analysis;
  }
  throw LimitError("no family that holds the position was proved in time");
}

class FamilyMethod final : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<BoardQuery> offer(const BoardQuery& query, const Terms& terms) const override {
    constexpr double kAlwaysWorthIt = 0.02;
    constexpr double kHopefulSeconds = 10;
    if (query.value != Value::kOutcome) return {};
    const Budget& budget = terms.budget;
    ProofCache& proofs = terms.cache.proofs();
    // The search may be in vain, so it gets half of what the other ways would take.
    const double seconds = std::isfinite(terms.seconds_to_beat)
                               ? std::max(terms.seconds_to_beat / 2, kAlwaysWorthIt)
                               : budget.seconds_left(kHopefulSeconds);
    std::vector<MemberView> views = member_views(query.position);
    Estimate estimate;
    if (const auto proved = std::ranges::find_if(
            views, [&](const MemberView& view) { return proofs.find(view.member) != nullptr; });
        proved != views.end()) {
      views = {*proved};
    } else {
      std::erase_if(views, [&](const MemberView& view) {
        return !proofs.is_worth_trying(view.member, seconds, budget);
      });
      if (views.empty()) return {};
      estimate = estimate_family(views.front().member.arms, views.front().member.fixed, budget);
    }
    estimate.method = kProvedFamily;
    return {{.estimate = estimate, .work = Work::kSearch, .run = [views, seconds, &proofs, &budget] {
               return answer_by_family(views, seconds, proofs, budget);
             }}};
  }

  [[nodiscard]] Offer<FamilyQuery> offer(const FamilyQuery& query, const Terms& terms) const override {
    return {{.estimate = estimate_family(query.arms, query.fixed, terms.budget.for_search()),
             .run = [&query, &budget = terms.budget] {
               return prove_family(query.arms, query.fixed, budget, query.last_b);
             }}};
  }

  [[nodiscard]] Offer<StackFamilyQuery> offer(const StackFamilyQuery& query,
                                              const Terms& terms) const override {
    return {{.estimate = estimate_family(query.stacks, terms.budget.for_search()),
             .run = [&query, &budget = terms.budget] {
               return prove_family(query.stacks, budget, query.last_b);
             }}};
  }
};

}  // namespace

std::unique_ptr<Method> family_method() { return std::make_unique<FamilyMethod>(); }

}  // namespace chomp
