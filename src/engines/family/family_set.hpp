#pragma once

#include <vector>

#include "rules/family.hpp"

namespace chomp {

/// The patterns of a fixed part and of every smaller one: all that play can reach from its positions.
class FamilySet {
 public:
  /// The patterns come in lexicographic order of their parts.
  FamilySet(Arms arms, const Rows& fixed, std::vector<Pattern> patterns)
      : arms_(arms), parts_(fixed), patterns_(std::move(patterns)) {}

  [[nodiscard]] Arms arms() const { return arms_; }
  [[nodiscard]] const Ranking& parts() const { return parts_; }
  [[nodiscard]] bool holds(Arms arms, const Rows& fixed) const;

  [[nodiscard]] std::uint64_t bytes() const;

  // The fixed part must be held.
  [[nodiscard]] const Pattern& pattern(const Rows& fixed) const { return patterns_[parts_.rank(fixed)]; }
  [[nodiscard]] Family family(const Rows& fixed) const {
    return {.arms = arms_, .fixed = fixed, .pattern = pattern(fixed)};
  }
  [[nodiscard]] bool is_p(const Member& member) const {
    return pattern(member.fixed).a_at(member.b) == member.a;
  }
  /// All of them, in order, at any length of the arms.
  [[nodiscard]] std::vector<Bite> winning_bites(const Member& member) const;

 private:
  Arms arms_;
  Ranking parts_;
  std::vector<Pattern> patterns_;
};

/// The part, and every smaller one, in lexicographic order.
std::vector<Rows> parts_within(const Rows& fixed);

}  // namespace chomp
