// The length, the Grundy value or the winning moves of every position within a solid, from all its bites.
#pragma once

#include <cstdint>
#include <span>

#include "engines/solid/stack/solid_plan.hpp"
#include "runtime/pages.hpp"

namespace chomp {

class SolidValues {
 public:
  /// Solves. Throws LimitError if the plan is refused.
  SolidValues(const SolidPlan& plan, const Budget& budget);

  [[nodiscard]] const StackTree& tree() const { return *tree_; }
  [[nodiscard]] int at_rank(std::uint64_t rank) const;
  [[nodiscard]] int at(const Heights& heights) const { return at_rank(tree_->locate(heights).offset); }

 private:
  std::shared_ptr<const StackTree> tree_;
  Value kind_;
  Pages values_;
};

}  // namespace chomp
