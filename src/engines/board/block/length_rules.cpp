#include "engines/board/block/length_rules.hpp"

#include "engines/board/block/leaf_graph.hpp"

namespace chomp {
namespace {

std::size_t relative_words(const Layout& layout, Level level) {
  return (round_up(leaf_size(layout, level), kWordBits) / kWordBits) + 1;
}

void add_relatives(const Layout& layout, Level level, LengthRules::LevelRules& rules) {
  const std::size_t words = rules.relative_words = relative_words(layout, level);
  rules.relatives.resize(leaf_size(layout, level) * words);
  const auto set = [&](std::size_t row, std::size_t bit) {
    rules.relatives[row + (bit / kWordBits)] |= Word{1} << (bit % kWordBits);
  };
  for_each_leaf_bite(layout, level, [&](std::size_t parent, std::size_t child) {
    set(parent * words, child);
    set((child * words) + 1, parent);
  });
}

}  // namespace

LengthRules::LengthRules(const Layout& layout) : levels_(layout.ranking().levels() + 1) {
  const Level tabled_levels = leaf_levels(layout);
  for (Level level = 0; level < levels_.size(); ++level) {
    LevelRules& rules = levels_[level];
    rules.cap = layout.ranking().cap(level);
    rules.leaf_width = layout.leaves().width(level);
    for (int width = 0; width <= rules.cap; ++width) {
      rules.boxes.push_back({.before = static_cast<std::size_t>(layout.before(level, width)),
                             .extent = static_cast<std::size_t>(layout.extent(level, width)),
                             .slots = static_cast<std::size_t>(layout.slots(level, width))});
    }
    if (level < tabled_levels) add_relatives(layout, level, rules);
  }
}

std::uint64_t LengthRules::bytes(const Layout& layout) {
  std::uint64_t bytes = 0;
  for (Level level = leaf_levels(layout); level-- > 0;)
    bytes += leaf_size(layout, level) * relative_words(layout, level) * sizeof(Word);
  for (const int cap : layout.ranking().shape())
    bytes += (static_cast<std::uint64_t>(cap) + 1) * sizeof(BoxRules);
  return bytes;
}

}  // namespace chomp
