#pragma once

#include <memory>
#include <string>

#include "engines/solid/stack/heads.hpp"
#include "rules/value.hpp"

namespace chomp {

/// What one kept cut takes: an entry of a map, and two bytes for each position of its leaf.
inline double bytes_of_cut(std::uint64_t positions) { return 80 + (2 * static_cast<double>(positions)); }

struct SolidPlan {
  Value value = Value::kOutcome;
  std::string task;
  std::shared_ptr<const StackTree> tree;  ///< A refused plan may lack it.
  HeadPlan heads;
  unsigned threads = 1;
  std::uint64_t leaf_size = 768;
  /// How much each thread of the stack table may keep of where bites cut its leaves.
  double cut_bytes = 0;
  Estimate estimate;
};

/// For all positions within a finite solid, whose stacks run along its last axis. Messages call it by `name`.
/// A checkpoint may demand the `depth` of the heads.
SolidPlan plan_solid(Value value, const Solid& solid, const std::string& name, const Budget& budget,
                     std::size_t depth = 0);
/// The plan's tree. Throws LimitError if the plan is refused.
std::shared_ptr<const StackTree> approved_tree(const SolidPlan& plan);
/// The order of the long axes in which a solve is quickest.
std::vector<std::size_t> best_axes(const Solid& solid);

}  // namespace chomp
