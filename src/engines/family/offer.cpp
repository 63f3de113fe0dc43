// Proved families: all P-positions with two free arms, and so any board of that form, however long its arms.
#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "chomp/error.hpp"
#include "engines/all.hpp"
#include "engines/family/proof_cache.hpp"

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

Offer<GameAnalysis> moves_by_family(const Moves& request, const Terms& terms) {
  constexpr double kAlwaysWorthIt = 0.02;
  constexpr double kHopefulSeconds = 10;
  if (request.board == nullptr || request.is_at_once || request.value != Value::kOutcome) return {};
  const Budget& budget = terms.budget;
  ProofCache& proofs = ProofCache::in(terms.cache);
  // The search may be in vain, so it gets half of what the other ways would take.
  const double seconds = std::isfinite(terms.seconds_to_beat)
                             ? std::max(terms.seconds_to_beat / 2, kAlwaysWorthIt)
                             : budget.seconds_left(kHopefulSeconds);
  std::vector<MemberView> views = member_views(*request.board);
  Estimate estimate;
  if (const auto proved = std::ranges::find_if(
          views, [&](const MemberView& view) { return proofs.find(view.member) != nullptr; });
      proved != views.end()) {
    views = {*proved};
  } else {
    std::erase_if(
        views, [&](const MemberView& view) { return !proofs.is_worth_trying(view.member, seconds, budget); });
    if (views.empty()) return {};
    estimate = estimate_family({views.front().member.arms, views.front().member.fixed}, budget);
  }
  estimate.method = kProvedFamily;
  return {{.plan = {.estimate = estimate, .work = Work::kSearch}, .run = [views, seconds, &proofs, &budget] {
             return answer_by_family(views, seconds, proofs, budget);
           }}};
}

Offer<FamilyResult> brief_proof(const Prove& request, double seconds, const Terms& terms) {
  const Member member{.arms = request.arms, .fixed = request.fixed};
  const ProofCache& proofs = ProofCache::in(terms.cache);
  if (auto kept = proofs.find(member))
    return {{.plan = {.work = Work::kLookUp}, .run = [kept] { return FamilyResult{.proof = kept}; }}};
  if (seconds <= 0 || !proofs.is_worth_trying(member, seconds, terms.budget)) return {};
  return {{.plan = {.estimate = estimate_family(request, terms.budget), .work = Work::kSearch},
           .run = [member, seconds, &cache = terms.cache, &budget = terms.budget] {
             return FamilyResult{.proof = ProofCache::in(cache).prove(member, seconds, budget)};
           }}};
}

Offer<FamilyResult> proof_of_family(const Prove& request, const Terms& terms) {
  if (request.only_observes || request.verdict) return {};
  if (request.brief_seconds) return brief_proof(request, *request.brief_seconds, terms);
  const Budget& budget = terms.budget;
  return {{.plan = {estimate_family(request, budget.for_search())},
           .run = [&request, &budget] { return prove_family(request, budget); }}};
}

}  // namespace

Engine proved_families() { return {.moves = moves_by_family, .prove = proof_of_family}; }

}  // namespace chomp
