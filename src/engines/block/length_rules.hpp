// What the length kernels look up, worked out once for a layout.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engines/bits/score.hpp"
#include "engines/block/leaf_graph.hpp"

namespace chomp {

inline constexpr std::size_t kLengthLeafPositions = 256;
inline constexpr std::size_t kLengthTileSlots = 16384;

template <typename Score>
class LengthRules {
 public:
  /// All ones in the slots that one bite joins to a position.
  struct alignas(64) Relatives {
    std::array<Score, kLengthLeafPositions> children{};
    std::array<Score, kLengthLeafPositions> parents{};
  };
  struct LevelRules {
    int cap = 0;
    int leaf_width = 0;
    std::vector<std::uint64_t> sizes;  ///< Of the boxes, by width.
    std::vector<Relatives> relatives;  ///< By slot of the leaf.
    std::vector<std::uint16_t> shortened;
  };

  explicit LengthRules(const Layout& layout) : levels_(layout.ranking().levels() + 1) {
    const Level tabled_levels = leaf_levels(layout);
    for (Level level = 0; level < levels_.size(); ++level) {
      LevelRules& rules = levels_[level];
      rules.cap = layout.ranking().cap(level);
      rules.leaf_width = layout.leaves().width(level);
      for (int width = 0; width <= rules.cap; ++width) rules.sizes.push_back(layout.slots(level, width));
      if (level < tabled_levels) add_tables(leaf_graph(layout, level), rules);
    }
  }

  static std::uint64_t bytes(const Layout& layout) {
    std::uint64_t slots = 0;
    for (Level level = leaf_levels(layout); level-- > 0;) slots += leaf_size(layout, level);
    return slots * sizeof(Relatives);
  }

  [[nodiscard]] const LevelRules& at(Level level) const { return levels_[level]; }

 private:
  static void add_tables(const LeafGraph& graph, LevelRules& rules) {
    rules.shortened = graph.shortened;
    rules.relatives.resize(graph.children.size());
    for (std::size_t parent = 0; parent < graph.children.size(); ++parent) {
      for (const std::uint16_t child : graph.children[parent]) {
        rules.relatives[parent].children[child] = kLostAtOnce<Score>;
        rules.relatives[child].parents[parent] = kLostAtOnce<Score>;
      }
    }
  }

  std::vector<LevelRules> levels_;
};

}  // namespace chomp
