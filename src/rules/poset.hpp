#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace chomp {

inline constexpr std::size_t kMaxPosetElements = 2048;

/// A finite partial order. A move takes an element and all above it, and whoever cannot move loses.
struct Poset {
  std::vector<std::string> names;
  /// By element: whether each other one is that element, or above it.
  std::vector<std::vector<bool>> takes;
};

/// About the memory of a poset of so many elements.
inline double bytes_of_poset(std::size_t elements) {
  return static_cast<double>(elements) * (100 + (static_cast<double>(elements) / 8));
}

struct ColouredGraph {
  std::vector<int> colours;  ///< By vertex. They never fall.
  std::vector<std::pair<int, int>> edges;
};

struct Labelling {
  /// The vertices in an order that makes isomorphic graphs equal. If it is empty, they stay as they are.
  std::vector<int> order;
  /// Some symmetries, each as the image of every vertex. With an order, they generate all.
  std::vector<std::vector<int>> symmetries;
};

/// Gives the canonical form of a graph.
using Labeller = Labelling (*)(const ColouredGraph& graph);

}  // namespace chomp
