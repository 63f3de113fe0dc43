#include "engines/family/family_set.hpp"

#include <algorithm>

namespace chomp {

bool FamilySet::holds(Arms arms, const Rows& fixed) const {
  return arms == arms_ && fixed.size() <= parts_.levels() &&
         std::equal(fixed.begin(), fixed.end(), parts_.shape().begin(), std::less_equal{});
}

std::uint64_t FamilySet::bytes() const {
  std::uint64_t sum = 0;
  for (const Pattern& pattern : patterns_)
    sum += sizeof pattern + (sizeof(int) * (pattern.before.size() + pattern.offsets.size()));
  return sum;
}

std::vector<Bite> FamilySet::winning_bites(const Member& member) const {
  // A bite that leaves the fixed part whole wins only where the pattern says, so the candidates are few.
  const Pattern& own = pattern(member.fixed);
  std::vector<Bite> bites = member.fixed_cells();
  bites.push_back(Member::cut_a(own.a_at(member.b)));
  if (const auto b = own.b_at(member.a)) bites.push_back(member.cut_b(*b));
  // Two rows may be cut at once, to the last of a finite family.
  if (arms_ == Arms::kTwoRows && own.offsets.empty()) bites.push_back(Member::cut_a(own.start() - 1));
  for (int a = 1; a < least_a(arms_, member.fixed, own.first_b); ++a) bites.push_back(Member::cut_a(a));
  for (int b = shortest_cut_b(arms_); b < own.first_b; ++b) bites.push_back(member.cut_b(b));

  std::erase_if(bites, [&](Bite bite) { return !member.allows(bite) || !is_p(member.after(bite)); });
  std::ranges::sort(bites);
  bites.erase(std::ranges::unique(bites).begin(), bites.end());
  return bites;
}

std::vector<Rows> parts_within(const Rows& fixed) {
  const Ranking ranking(fixed);
  std::vector<Rows> parts{{}};
  for (Rows rows(fixed.size()); ranking.advance(rows);)
    parts.emplace_back(rows.begin(), std::ranges::find(rows, 0));
  return parts;
}

}  // namespace chomp
