#include "solver/family_answers.hpp"

#include <algorithm>

#include "solver/closed_forms.hpp"

namespace chomp {
namespace {

constexpr const char* kMethod = "proved family";

}  // namespace

bool FamilyAnswers::has_answer(const Position& position) const {
  return std::ranges::any_of(member_views(position),
                             [&](const MemberView& view) { return proofs_.find(view.member) != nullptr; });
}

std::optional<Estimate> FamilyAnswers::estimate(const Position& position, double seconds,
                                                const Budget& budget) const {
  if (has_answer(position)) return Estimate{.method = kMethod};
  for (const MemberView& view : member_views(position)) {
    if (!proofs_.is_worth_trying(view.member, seconds, budget)) continue;
    Estimate estimate = estimate_family(view.member.arms, view.member.fixed, budget);
    estimate.method = kMethod;
    return estimate;
  }
  return std::nullopt;
}

std::optional<Analysis> FamilyAnswers::answer(const Position& position, double seconds,
                                              const Budget& budget) {
  const double deadline = budget.elapsed_seconds() + seconds;
  const bool is_proved = has_answer(position);
  for (const MemberView& view : member_views(position)) {
    const auto families = is_proved ? proofs_.find(view.member)
                                    : proofs_.prove(view.member, deadline - budget.elapsed_seconds(), budget);
    if (!families) continue;
    std::vector<Bite> wins = families->winning_bites(view.member);
    for (Bite& bite : wins) bite = view.orient(bite);
    Analysis analysis = with_winning_moves(std::move(wins));
    analysis.method = kMethod;
    return analysis;
  }
  return std::nullopt;
}

}  // namespace chomp
