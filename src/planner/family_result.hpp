#pragma once

#include <memory>
#include <optional>

#include "chomp/message.hpp"
#include "rules/closed_set.hpp"
#include "rules/family.hpp"
#include "rules/two_stacks.hpp"

namespace chomp {

class FamilySet;
struct StackFamilies;

inline constexpr int kMaxFixedCells = 100'000;
inline constexpr int kMaxFamilyB = 500'000'000;

struct FamilyResult {
  [[nodiscard]] bool is_proved() const { return proof || stack_proof || closed_set; }

  Family family;
  /// Only if the checker has accepted it.
  std::shared_ptr<const FamilySet> proof;
  /// In a solid these two stand in place of `proof`, and only the pattern of `family` counts.
  std::optional<TwoStacks> stacks;
  std::shared_ptr<const StackFamilies> stack_proof;

  /// The proof of one position's outcome. If it has no families, `stack_proof` shows that its opening wins.
  std::shared_ptr<const ClosedSet> closed_set;

  // Without a proof:
  Message why_not_proved;
  int observed_to = 0;      ///< The family is exact up to this b.
  bool has_pattern = true;  ///< If not, it says nothing of any longer b.
};

}  // namespace chomp
