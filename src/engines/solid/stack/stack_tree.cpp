#include "engines/solid/stack/stack_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <unordered_map>

#include "chomp/error.hpp"
#include "rules/ranking.hpp"

namespace chomp {
namespace {

constexpr std::int64_t kMaxCells = kMaxStackedCells;
constexpr std::size_t kMaxNodes = 500'000;
constexpr std::size_t kMaxEdges = 20'000'000;

}  // namespace

class StackTree::Builder {
 public:
  Builder(StackTree& tree, const std::string& task, const Budget& budget)
      : tree_(tree), task_(task), index_name_("an index for the " + task), budget_(budget) {}

  /// The caps are those of the last stacks.
  NodeId node_of(std::u16string caps) {
    caps.erase(0, caps.find_first_not_of(u'\0'));
    if (const auto found = ids_.find(caps); found != ids_.end()) return found->second;
    const std::size_t level = tree_.levels() - caps.size();
    Node node{.level = static_cast<std::uint16_t>(level),
              .cap = static_cast<std::int16_t>(caps.empty() ? 0 : caps.front())};
    Making making;
    if (!caps.empty()) {
      // All but its last child are those of the node whose first stack is one lower.
      std::u16string lower = caps;
      for (std::size_t index = 0; index < lower.size(); ++index) {
        if (tree_.cuts(level, level + index))
          lower[index] = std::min(lower[index], static_cast<char16_t>(node.cap - 1));
      }
      making.lower = node_of(std::move(lower));
      making.last_child = node_of(caps.substr(1));
      node.size = checked_sum(tree_[making.lower].size, tree_[making.last_child].size);
    }
    budget_.check();
    if (makings_.size() == kMaxNodes) refuse();
    constexpr std::size_t kBytesPerNode = 150;
    bytes_ += static_cast<double>(kBytesPerNode + (sizeof(char16_t) * caps.capacity()));
    budget_.require(index_name_, {.memory_bytes = bytes_});
    makings_.push_back(making);
    tree_.nodes_.push_back(node);
    return ids_[std::move(caps)] = tree_.root();
  }

  /// A node's edges are the first of a higher node's, where there is one.
  void lay_edges() {
    std::vector<bool> is_laid(makings_.size());
    for (NodeId top = tree_.root(); top > 0; --top) {
      if (is_laid[top]) continue;
      const auto first = static_cast<std::uint32_t>(tree_.edges_.size());
      if (first > kMaxEdges) refuse();
      budget_.require(index_name_, {.memory_bytes = bytes_ + (3 * tree_.bytes())});
      const auto cap = static_cast<std::uint32_t>(tree_[top].cap);
      tree_.edges_.resize(first + cap + 1);
      NodeId id = top;
      for (std::uint32_t height = cap; height > 0; --height, id = makings_[id].lower) {
        tree_.edges_[first + height] = {.child = makings_[id].last_child,
                                        .offset = tree_[makings_[id].lower].size};
        if (!is_laid[id]) tree_.nodes_[id].first_edge = first;
        is_laid[id] = true;
      }
      tree_.edges_[first] = {.child = id};
    }
  }

 private:
  struct Making {
    NodeId lower = 0;
    NodeId last_child = 0;
  };

  [[noreturn]] void refuse() const {
    throw LimitError(
        fmt::format("the {} are past the solver, whose index of the positions may have {} nodes and {} links",
                    task_, kMaxNodes, kMaxEdges));
  }

  StackTree& tree_;
  const std::string& task_;
  std::string index_name_;
  double bytes_ = 0;
  const Budget& budget_;
  std::unordered_map<std::u16string, NodeId> ids_;
  std::vector<Making> makings_;
};

StackTree::StackTree(const Solid& solid, std::size_t axis, const std::string& task, const Budget& budget)
    : solid_(solid), axis_(axis), bases_(solid.line_starts(axis, kMaxStacks + 1)) {
  std::u16string caps;
  for (const Cell& base : bases_) {
    const std::int64_t height = solid.line_length(base, axis);
    cells_ += std::min(height, kMaxCells + 1);
    caps += static_cast<char16_t>(height);
  }
  if (levels() > kMaxStacks || cells_ > kMaxCells)
    throw LimitError(fmt::format("the {} are past the solver, which takes {} cells in at most {} lines", task,
                                 kMaxCells, kMaxStacks));
  for (const Cell& base : bases_) {
    for (const Cell& other : bases_) cuts_.push_back(takes(base, other) ? 1 : 0);
  }
  Builder builder(*this, task, budget);
  builder.node_of(caps);
  builder.lay_edges();
}

Cell StackTree::bite(std::size_t level, int height) const {
  Cell cell = bases_[level];
  cell[axis_] = height + 1;
  return cell;
}

void StackTree::cut(Heights& heights, std::size_t level, int height) const {
  for (std::size_t other = level; other < heights.size(); ++other) {
    if (cuts(level, other)) heights[other] = std::min(heights[other], height);
  }
}

Heights StackTree::heights_of(const Solid& solid) const {
  Heights heights;
  for (const Cell& base : bases_) heights.push_back(static_cast<int>(solid.line_length(base, axis_)));
  return heights;
}

Heights StackTree::heights_at(std::uint64_t rank) const {
  Heights heights(levels());
  unrank(rank, heights);
  return heights;
}

void StackTree::unrank(std::uint64_t rank, Heights& heights) const {
  std::ranges::fill(heights, 0);
  for (const Node* node = &nodes_[root()]; node->cap > 0;) {
    const auto edges = std::span(edges_).subspan(node->first_edge, static_cast<std::size_t>(node->cap) + 1);
    const auto taken = std::ranges::upper_bound(edges, rank, {}, &Edge::offset) - 1;
    heights[node->level] = static_cast<int>(taken - edges.begin());
    rank -= taken->offset;
    node = &nodes_[taken->child];
  }
}

StackTree::Edge StackTree::locate(std::span<const int> heights) const {
  Edge place{.child = root()};
  for (std::size_t level = 0; level < heights.size(); ++level) {
    const Edge next = step(place.child, level, heights[level]);
    place = {.child = next.child, .offset = place.offset + next.offset};
  }
  return place;
}

}  // namespace chomp
