// Positions as two free arms, a and b, and a fixed part.
//
//   two rows      a a a a a a a      row and column      a a a a a a a
//                 b b b b b                              b F F F
//                 F F F                                  b F
//                 F                                      b
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/ranking.hpp"

namespace chomp {

enum class Arms : std::uint8_t { kTwoRows, kRowAndColumn };

/// A fixed part has no zeros, and may be empty. Both arms count the poison, if they hold it.
struct Member {
  Arms arms = Arms::kTwoRows;
  Rows fixed;
  std::int64_t a = 1;
  std::int64_t b = 0;

  [[nodiscard]] Position position() const;
  [[nodiscard]] bool allows(Bite bite) const;
  /// The bite must be allowed.
  [[nodiscard]] Member after(Bite bite) const;
  /// The bites that leave an arm so long.
  [[nodiscard]] static Bite cut_a(std::int64_t length) { return {.row = 1, .column = length + 1}; }
  [[nodiscard]] Bite cut_b(std::int64_t length) const;
  [[nodiscard]] std::vector<Bite> fixed_cells() const;
  friend auto operator<=>(const Member&, const Member&) = default;
};

/// The shortest arms that reach as far as the fixed part does.
int least_b(Arms arms, const Rows& fixed);
int least_a(Arms arms, const Rows& fixed, int b);
/// The shortest that a bite can leave the second arm.
inline int shortest_cut_b(Arms arms) { return arms == Arms::kTwoRows ? 0 : 1; }

/// A position seen as a member, perhaps with rows and columns exchanged.
struct MemberView {
  Member member;
  bool turned = false;

  /// From the position's bites to the member's, or back.
  [[nodiscard]] Bite orient(Bite bite) const;
};

/// Nothing if the fixed part would have more cells than `most_fixed`.
std::optional<MemberView> view_as(const Position& position, Arms arms, bool turned, std::int64_t most_fixed);

/// The P-positions over one fixed part. For each b at most one a is P.
struct Pattern {
  int first_b = 0;
  std::vector<int> before;   ///< The a of each b from `first_b` up to start(), or 0 if it has none.
  std::vector<int> offsets;  ///< From start() on, a - b runs through these. Empty if the family is finite.

  [[nodiscard]] int start() const { return first_b + static_cast<int>(before.size()); }
  [[nodiscard]] bool repeats_at(std::int64_t b) const { return !offsets.empty() && b >= start(); }
  /// 0 if there is none. `b` is at least `first_b`.
  [[nodiscard]] std::int64_t a_at(std::int64_t b) const {
    if (b < start()) return before[static_cast<std::size_t>(b - first_b)];
    if (offsets.empty()) return 0;
    return b + offsets[static_cast<std::size_t>(b - start()) % offsets.size()];
  }
  [[nodiscard]] std::optional<std::int64_t> b_at(std::int64_t a) const;
};

struct Family {
  Arms arms = Arms::kTwoRows;
  Rows fixed;
  Pattern pattern;

  /// With an a of 0 if this b has no P-position.
  [[nodiscard]] Member member(std::int64_t b) const {
    return {.arms = arms, .fixed = fixed, .a = pattern.a_at(b), .b = b};
  }
  /// These count transposes as members.
  [[nodiscard]] bool has(const Position& position) const;
  /// Those below the shape, with a b of at most `longest`.
  [[nodiscard]] std::vector<Position> members_below(const Position& shape, std::int64_t longest) const;
};

}  // namespace chomp
