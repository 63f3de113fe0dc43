// A solid as stacks of cells along one axis, which take the place of rows. A position is each stack's height,
// and positions are numbered in lexicographic order.
//
// A node is all the ways to fill the stacks from some level on, under the caps that the earlier ones leave.
// It is its children one after the other, by the height of its first stack. Equal caps make one node.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/solid.hpp"
#include "runtime/budget.hpp"

namespace chomp {

inline constexpr std::size_t kMaxStacks = 1024;
inline constexpr std::size_t kMaxStackedCells = 10'000;

using Heights = std::vector<int>;
using NodeId = std::uint32_t;

class StackTree {
 public:
  struct Edge {
    NodeId child = 0;
    std::uint64_t offset = 0;  ///< The positions before it in its parent.
  };
  struct Node {
    std::uint64_t size = 1;
    std::uint32_t first_edge = 0;
    std::uint16_t level = 0;  ///< Of its first stack whose cap is not 0, or levels().
    std::int16_t cap = 0;
  };

  /// The stacks run along `axis`. Throws LimitError, with `task` in its message, past the limits of size.
  StackTree(const Solid& solid, std::size_t axis, const std::string& task, const Budget& budget);

  [[nodiscard]] const Solid& solid() const { return solid_; }
  [[nodiscard]] std::size_t levels() const { return bases_.size(); }
  [[nodiscard]] std::int64_t cells() const { return cells_; }
  /// Whether a bite in one stack cuts the other.
  [[nodiscard]] bool cuts(std::size_t level, std::size_t other) const {
    return cuts_[(level * levels()) + other] != 0;
  }
  /// The bite that leaves a stack so high.
  [[nodiscard]] Cell bite(std::size_t level, int height) const;
  void cut(Heights& heights, std::size_t level, int height) const;
  /// Of a solid within this one.
  [[nodiscard]] Heights heights_of(const Solid& solid) const;

  [[nodiscard]] NodeId root() const { return static_cast<NodeId>(nodes_.size() - 1); }
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] const Node& operator[](NodeId node) const { return nodes_[node]; }
  [[nodiscard]] std::size_t edges() const { return edges_.size(); }
  [[nodiscard]] double bytes() const {
    return static_cast<double>((nodes_.size() * sizeof(Node)) + (edges_.size() * sizeof(Edge)));
  }
  /// All positions, the empty board (rank 0) among them.
  [[nodiscard]] std::uint64_t size() const { return nodes_.back().size; }

  [[nodiscard]] const Edge& edge(const Node& node, int height) const {
    return edges_[node.first_edge + static_cast<std::size_t>(height)];
  }
  /// Where a stack of this height leads, once it is cut to the node's cap. The node may start at a later
  /// level.
  [[nodiscard]] Edge step(NodeId from, std::size_t level, int height) const {
    const Node& node = nodes_[from];
    return node.level == level ? edge(node, std::min<int>(height, node.cap)) : Edge{.child = from};
  }
  [[nodiscard]] std::uint64_t rank(std::span<const int> heights) const { return locate(heights).offset; }
  /// Overwrites the heights, which are levels() many.
  void unrank(std::uint64_t rank, Heights& heights) const;
  [[nodiscard]] Heights heights_at(std::uint64_t rank) const;
  /// The node under these first stacks, and the rank of its first position.
  [[nodiscard]] Edge locate(std::span<const int> heights) const;

  /// Calls visit(index, index cut) for each position of a node in order, as it is cut to the caps of a
  /// narrower one.
  template <typename Visit>
  void for_each_cut(NodeId wide, NodeId narrow, std::uint64_t index, std::uint64_t cut_index,
                    const Visit& visit) const {
    const Node& node = nodes_[wide];
    if (wide == narrow) {
      for (std::uint64_t step = 0; step < node.size; ++step) visit(index + step, cut_index + step);
      return;
    }
    for (int height = 0; height <= node.cap; ++height) {
      const Edge to = step(narrow, node.level, height);
      for_each_cut(edge(node, height).child, to.child, index + edge(node, height).offset,
                   cut_index + to.offset, visit);
    }
  }

  /// Calls visit(parent, child) for each bite within a node.
  template <typename Visit>
  void for_each_bite(NodeId id, std::uint64_t start, const Visit& visit) const {
    const Node& node = nodes_[id];
    for (int height = 1; height <= node.cap; ++height) {
      const Edge& own = edge(node, height);
      for (int left = 0; left < height; ++left)
        for_each_cut(own.child, edge(node, left).child, start + own.offset, start + edge(node, left).offset,
                     visit);
    }
    for (int height = 0; node.cap > 0 && height <= node.cap; ++height)
      for_each_bite(edge(node, height).child, start + edge(node, height).offset, visit);
  }

 private:
  class Builder;

  Solid solid_;
  std::size_t axis_;
  std::vector<Cell> bases_;
  std::int64_t cells_ = 0;
  std::vector<char> cuts_;
  std::vector<Node> nodes_;  // Children come before their parents.
  std::vector<Edge> edges_;
};

}  // namespace chomp
