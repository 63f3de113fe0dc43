#include "engines/block/length_rules.hpp"

#include <algorithm>
#include <utility>

#include "engines/block/leaf_graph.hpp"

namespace chomp {
namespace {

void add_relatives(const LeafGraph& graph, LengthRules::LevelRules& rules) {
  const std::size_t size = graph.children.size();
  std::vector<std::uint32_t> parents(size);
  for (const auto& children : graph.children) {
    for (const std::uint16_t child : children) ++parents[child];
  }
  std::uint32_t next = 0;
  for (std::size_t slot = 0; slot < size; ++slot) {
    const auto first_parent = static_cast<std::uint32_t>(next + graph.children[slot].size());
    rules.relatives.push_back({.children = next, .parents = first_parent});
    next = first_parent + std::exchange(parents[slot], first_parent);
  }
  rules.relatives.push_back({.children = next});
  rules.relative_slots.resize(next);
  for (std::size_t slot = 0; slot < size; ++slot) {
    std::ranges::copy(graph.children[slot], rules.relative_slots.data() + rules.relatives[slot].children);
    for (const std::uint16_t child : graph.children[slot])
      rules.relative_slots[parents[child]++] = static_cast<std::uint16_t>(slot);
  }
}

}  // namespace

LengthRules::LengthRules(const Layout& layout) : levels_(layout.ranking().levels() + 1) {
  const Level tabled_levels = leaf_levels(layout);
  for (Level level = 0; level < levels_.size(); ++level) {
    LevelRules& rules = levels_[level];
    rules.cap = layout.ranking().cap(level);
    rules.leaf_width = layout.leaves().width(level);
    for (int width = 0; width <= rules.cap; ++width) {
      rules.boxes.push_back({.before = layout.before(level, width),
                             .extent = layout.extent(level, width),
                             .slots = layout.slots(level, width)});
    }
    if (level < tabled_levels) add_relatives(leaf_graph(layout, level), rules);
  }
}

std::uint64_t LengthRules::bytes(const Layout& layout) {
  const Ranking& ranking = layout.ranking();
  std::uint64_t bytes = 0;
  for (Level level = leaf_levels(layout); level-- > 0;) {
    std::uint64_t cells = 0;
    for (Level row = level; row < ranking.levels(); ++row)
      cells += static_cast<std::uint64_t>(std::min(ranking.cap(row), layout.leaves().width(level)));
    // A position has about half of the cells, and each is a bite that is listed twice.
    bytes += leaf_size(layout, level) * (sizeof(Relatives) + (cells * sizeof(std::uint16_t)));
  }
  for (const int cap : ranking.shape()) bytes += (static_cast<std::uint64_t>(cap) + 1) * sizeof(BoxRules);
  return bytes;
}

}  // namespace chomp
