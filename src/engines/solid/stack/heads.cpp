#include "engines/solid/stack/heads.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

namespace chomp {

HeadPlan plan_heads(const StackTree& tree, std::uint64_t most_positions, unsigned threads,
                    std::size_t depth) {
  constexpr double kMostHeads = 4e6;
  // Threads can share only heads of equally many cells, so there must be many more heads than threads.
  if (threads > 1) most_positions = std::min(most_positions, tree.size() / (16 * std::uint64_t{threads}));
  std::vector<double> ways(tree.nodes().size());
  ways.back() = 1;
  HeadPlan plan;
  for (std::size_t level = 0; level < tree.levels(); ++level) {
    HeadPlan deeper{.depth = level + 1};
    for (NodeId id = 0; id < ways.size(); ++id) {
      if (tree[id].level != level) continue;
      for (int height = 0; height <= tree[id].cap; ++height)
        ways[tree.edge(tree[id], height).child] += ways[id];
    }
    for (NodeId id = 0; id < ways.size(); ++id) {
      if (tree[id].level <= level || ways[id] == 0) continue;
      deeper.heads += ways[id];
      deeper.largest_block = std::max(deeper.largest_block, tree[id].size);
    }
    if (level > 0 && deeper.heads > kMostHeads) break;
    plan = deeper;
    if (depth > 0 ? plan.depth == depth : plan.largest_block <= most_positions) break;
  }
  return plan;
}

Heads::Heads(const StackTree& tree, std::size_t depth) : tree_(tree), depth_(depth) {
  Heights heights;
  add_heads(heights, {.child = tree.root()});
}

void Heads::add_heads(Heights& heights, StackTree::Edge place) {
  const std::size_t level = heights.size();
  if (level == depth_) {
    blocks_.push_back(place);
    for (const int height : heights) heights_.push_back(static_cast<std::uint16_t>(height));
    return;
  }
  const int cap = tree_[place.child].level == level ? tree_[place.child].cap : 0;
  for (int height = 0; height <= cap; ++height) {
    const StackTree::Edge next = tree_.step(place.child, level, height);
    heights.push_back(height);
    add_heads(heights, {.child = next.child, .offset = place.offset + next.offset});
    heights.pop_back();
  }
}

std::size_t Heads::head_of(std::uint64_t rank) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(blocks_, rank, {}, &StackTree::Edge::offset) -
                                  blocks_.begin()) -
         1;
}

std::vector<Heads::Source> Heads::sources_of(std::size_t head) const {
  const auto own = std::span(heights_).subspan(head * depth_, depth_);
  std::vector<Source> sources;
  Heights left;
  for (std::size_t level = 0; level < depth_; ++level) {
    left.assign(own.begin(), own.end());
    // Eating the poison is no move.
    for (int height = own[level]; height-- > (level == 0 ? 1 : 0);) {
      tree_.cut(left, level, height);
      sources.push_back({.level = level, .height = height, .head = head_of(tree_.locate(left).offset)});
    }
  }
  return sources;
}

void Heads::solve_all(const Budget& budget, unsigned threads, const std::string& task,
                      const std::function<Solve(Team&)>& make_solver) const {
  // A bite lowers a head's number of cells, so heads with equally many do not depend on each other.
  std::vector<std::pair<int, std::size_t>> order;
  for (std::size_t head = 1; head < size(); ++head) {
    const auto own = std::span(heights_).subspan(head * depth_, depth_);
    order.emplace_back(std::accumulate(own.begin(), own.end(), 0), head);
  }
  std::ranges::sort(order);
  std::vector<std::atomic<bool>> is_solved(size());
  std::atomic<std::size_t> taken = 0;
  Team::run(budget, threads, task, tree_.size() - 1, [&](Team& team) {
    const Solve solve = make_solver(team);
    for (std::size_t next = taken++; next < order.size(); next = taken++) {
      const std::size_t head = order[next].second;
      const std::vector<Source> sources = sources_of(head);
      for (const Source& source : sources)
        team.await([&] { return is_solved[source.head].load(std::memory_order_acquire); });
      solve(head, sources);
      is_solved[head].store(true, std::memory_order_release);
      team.add_progress(tree_[blocks_[head].child].size);
    }
  });
}

}  // namespace chomp
