#include "engines/solid/stack/solid_plan.hpp"

#include <algorithm>
#include <array>

#include "chomp/error.hpp"
#include "planner/costs.hpp"
#include "planner/plan.hpp"
#include "rules/solid_count.hpp"

namespace chomp {
namespace {

void price(SolidPlan& plan, double positions, double cells, const Budget& budget) {
  // Past the nine stacks of 3x3xn, leaves are smaller and more of their positions are P.
  const double seconds_per_outcome = plan.tree && plan.tree->levels() <= 9
                                         ? cost::stack_sieve::kPositionOfFewStacks
                                         : cost::stack_sieve::kPosition;
  // The share of P-positions is observed to be 3 to 5 divided by the cells, and each takes just over a byte.
  constexpr double kStoredBytesTimesCells = 4.5;
  const bool is_sieve = plan.value == Value::kOutcome;
  // The bites are read again for every 256 Grundy values, and a value is about as large as its position.
  const double per_bite =
      cost::stack_table::kBite * (plan.value == Value::kGrundy ? 1 + (cells / 256) : 1.0 / 3);
  const double seconds =
      positions * (is_sieve ? seconds_per_outcome : cost::stack_table::kValue + (cells / 2 * per_bite));
  plan.threads = threads_worth(seconds, budget.threads());
  plan.estimate = {
      .method = is_sieve ? "stack sieve" : "stack table",
      .positions = positions,
      .memory_bytes = positions * (is_sieve ? (kStoredBytesTimesCells / cells) + (1.0 / 512) : 2),
      .seconds = seconds / plan.threads};
}

double working_bytes(const SolidPlan& plan) {
  constexpr double kBytesPerHead = 100;
  constexpr double kBuffersPerThread = 10;
  constexpr double kBytesPerLeafPosition = 40;
  double leaf_positions = 0;
  for (const StackTree::Node& node : plan.tree->nodes())
    leaf_positions += node.size <= plan.leaf_size ? static_cast<double>(node.size) : 0;
  return (3 * plan.tree->bytes()) + (plan.heads.heads * kBytesPerHead) +
         (leaf_positions * kBytesPerLeafPosition) +
         (plan.threads * kBuffersPerThread * static_cast<double>(plan.heads.largest_block) / 8);
}

/// A leaf can be cut to any narrower one. The cuts are only kept for speed, so they take what memory is
/// spare.
void allow_cuts(SolidPlan& plan, const Budget& budget) {
  constexpr double kMostBytes = 32e6;
  double leaves = 0;
  double bytes = 0;
  for (const StackTree::Node& node : plan.tree->nodes()) {
    if (node.size > plan.leaf_size) continue;
    ++leaves;
    bytes += bytes_of_cut(node.size);
  }
  const double spare = std::max(0.0, static_cast<double>(budget.memory_bytes()) - plan.estimate.memory_bytes);
  plan.cut_bytes = std::min({bytes * leaves / 2, kMostBytes, spare / 2 / plan.threads});
  plan.estimate.memory_bytes += plan.cut_bytes * plan.threads;
}

}  // namespace

std::shared_ptr<const StackTree> approved_tree(const SolidPlan& plan) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  return plan.tree;
}

std::vector<std::size_t> best_axes(const Solid& solid) {
  // The longest side makes the fewest stacks. The next longest comes first, so that few caps matter at a
  // time.
  std::vector<std::size_t> axes = solid.long_axes(2);
  std::ranges::sort(axes, std::greater{}, [&](std::size_t axis) {
    return std::pair(axis < solid.axes() ? solid.sides()[axis] : 1, axis);
  });
  std::ranges::rotate(axes, axes.begin() + 1);
  return axes;
}

SolidPlan plan_solid(Value value, const Solid& solid, const std::string& name, const Budget& budget,
                     std::size_t depth) {
  constexpr std::array kWhat{"outcomes of ", "lengths of ", "Grundy values of ", "winning moves of "};
  constexpr std::uint64_t kMostInBlock = 1 << 25;
  SolidPlan plan{.value = value, .task = kWhat.at(static_cast<std::size_t>(value)) + name};
  double cells = 1;
  for (const std::int64_t side : solid.sides()) cells *= static_cast<double>(side);
  // The index of a hopeless solid is not worth building.
  if (!solid.corners().empty()) cells = 1e3;
  price(plan, least_positions(solid), cells, budget);
  std::optional<Message> past_the_index;
  try {
    if (plan.estimate.memory_bytes <= 4 * static_cast<double>(budget.memory_bytes()))
      plan.tree = std::make_shared<const StackTree>(solid, solid.axes() - 1, plan.task, budget);
  } catch (const LimitError& limit) {
    past_the_index = limit.message();
  }
  if (!plan.tree) {
    const std::optional<double> likely = likely_positions(solid);
    if (likely) price(plan, *likely, cells, budget);
    plan.estimate.refusal =
        past_the_index.value_or(budget.refusal("the " + plan.task, plan.estimate).value_or("")) +
        (likely ? "" : "; the true need is higher still");
    return plan;
  }
  price(plan, static_cast<double>(plan.tree->size() - 1), static_cast<double>(plan.tree->cells()), budget);
  plan.heads = plan_heads(*plan.tree, kMostInBlock, plan.threads, depth);
  plan.estimate.memory_bytes += working_bytes(plan);
  if (value != Value::kOutcome) allow_cuts(plan, budget);
  plan.estimate.refusal = budget.refusal("the " + plan.task, plan.estimate);
  return plan;
}

}  // namespace chomp
