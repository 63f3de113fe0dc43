// A solid as stacks of cells, and a proof about it. A set of positions is *closed* if every bite from a
// member has a reply that leaves a member, or is shown to lose in another way. Every game ends, even on
// infinite stacks, so all members are P.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rules/ranking.hpp"
#include "rules/solid.hpp"

namespace chomp {

/// The height of an infinite stack.
inline constexpr int kEndless = -1;

struct StackCut {
  std::size_t stack = 0;
  int height = 0;  ///< What the bite leaves of it.
};

struct Stacks {
  static constexpr std::size_t kMost = 16;
  static constexpr int kTallest = 1000;

  /// Along its one infinite side. Nothing if it has another number of those, or too many stacks, or too tall
  /// a finite one.
  static std::optional<Stacks> of(const Solid& solid);

  [[nodiscard]] Cell bite(StackCut cut) const;
  /// The bite must be legal.
  [[nodiscard]] StackCut cut_by(Cell bite) const;
  [[nodiscard]] Stacks after(StackCut cut) const;
  [[nodiscard]] Solid solid() const;

  std::size_t axis = 0;  ///< Along which the stacks run.
  /// Where each stack stands on the other axes, in lexicographic order.
  std::vector<Cell> bases;
  Rows heights;
};

/// The heights of its base, plus any whole numbers of each step. A step is 0 on an infinite stack.
struct LinearFamily {
  Rows base;
  std::vector<Rows> steps;
  /// Some bites from its members have no reply in the set, and lose by strategy stealing on one of these
  /// stacks.
  std::vector<std::size_t> steals;
};

struct ClosedSet {
  Stacks position;
  /// What this leaves is a member. With none, the position itself is.
  std::optional<StackCut> opening;
  std::vector<LinearFamily> families;
};

/// Nothing if the set is a proof, and otherwise why not. It calls its second argument often, which may throw.
using ClosureCheck = std::optional<std::string> (*)(const ClosedSet&, const std::function<void()>&);

}  // namespace chomp
