// A head is the heights of the first few stacks, and its block is all positions that have it: one thread's
// job.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engines/solid/stack/stack_tree.hpp"
#include "runtime/team.hpp"

namespace chomp {

struct HeadPlan {
  std::size_t depth = 1;  ///< The stacks in a head.
  double heads = 0;
  std::uint64_t largest_block = 0;
};

/// The shortest heads that give small enough blocks, and enough of them for the threads.
/// A `depth` other than 0 is taken as it is.
HeadPlan plan_heads(const StackTree& tree, std::uint64_t most_positions, unsigned threads,
                    std::size_t depth = 0);

class Heads {
 public:
  /// What a bite in a head leaves.
  struct Source {
    std::size_t level = 0;
    int height = 0;
    std::size_t head = 0;
  };

  Heads(const StackTree& tree, std::size_t depth);

  [[nodiscard]] std::size_t size() const { return blocks_.size(); }
  /// Its node, and the rank of its first position. Heads are in order of rank.
  [[nodiscard]] const StackTree::Edge& block(std::size_t head) const { return blocks_[head]; }
  [[nodiscard]] std::size_t head_of(std::uint64_t rank) const;

  using Solve = std::function<void(std::size_t head, std::span<const Source> sources)>;
  /// Solves each block after its sources, but for that of the empty board. Each thread makes a solver of its
  /// own.
  void solve_all(const Budget& budget, unsigned threads, const std::string& task,
                 const std::function<Solve(Team&)>& make_solver) const;

 private:
  void add_heads(Heights& heights, StackTree::Edge place);
  [[nodiscard]] std::vector<Source> sources_of(std::size_t head) const;

  const StackTree& tree_;
  std::size_t depth_;
  std::vector<StackTree::Edge> blocks_;
  std::vector<std::uint16_t> heights_;  // `depth_` for each head.
};

}  // namespace chomp
