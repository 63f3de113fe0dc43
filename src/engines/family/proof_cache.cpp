#include "engines/family/proof_cache.hpp"

#include <algorithm>
#include <numeric>

#include "chomp/error.hpp"

namespace chomp {

std::vector<MemberView> member_views(const Position& position, std::int64_t most_fixed) {
  std::vector<MemberView> views;
  for (const auto& [arms, turned] : {std::pair(Arms::kTwoRows, false), std::pair(Arms::kTwoRows, true),
                                     std::pair(Arms::kRowAndColumn, false)}) {
    auto view = view_as(position, arms, turned, most_fixed);
    if (!view) continue;
    const auto cells = [](const MemberView& of) {
      return std::reduce(of.member.fixed.begin(), of.member.fixed.end());
    };
    const auto place = std::ranges::upper_bound(views, cells(*view), {}, cells);
    views.insert(place, std::move(*view));
  }
  return views;
}

std::shared_ptr<const FamilySet> ProofCache::find(const Member& member) const {
  const auto found = std::ranges::find_if(
      proofs_, [&](const auto& families) { return families->holds(member.arms, member.fixed); });
  return found == proofs_.end() ? nullptr : *found;
}

bool ProofCache::is_worth_trying(const Member& member, double seconds, const Budget& budget) const {
  if (const auto tried = seconds_in_vain_.find({member.arms, member.fixed});
      tried != seconds_in_vain_.end() && seconds < 2 * tried->second)
    return false;
  const Estimate estimate = estimate_family({member.arms, member.fixed}, budget);
  return !estimate.refusal && estimate.seconds <= seconds;
}

std::shared_ptr<const FamilySet> ProofCache::prove(const Member& member, double seconds,
                                                   const Budget& budget) {
  constexpr std::size_t kMostProofs = 256;
  if (auto families = find(member)) return families;
  seconds = std::min(seconds, budget.seconds_left(seconds));
  if (!is_worth_trying(member, seconds, budget)) return nullptr;

  std::shared_ptr<const FamilySet> families;
  try {
    families = prove_family({member.arms, member.fixed}, budget.for_at_most(seconds)).proof;
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): as if it had ended with no proof
  }
  if (!families) {
    seconds_in_vain_[{member.arms, member.fixed}] = seconds;
    return nullptr;
  }
  seconds_in_vain_.erase({member.arms, member.fixed});
  proofs_.push_front(families);
  bytes_ += families->bytes();
  if (proofs_.size() > kMostProofs) {
    bytes_ -= proofs_.back()->bytes();
    proofs_.pop_back();
  }
  return families;
}

}  // namespace chomp
