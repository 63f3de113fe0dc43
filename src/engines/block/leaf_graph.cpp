#include "engines/block/leaf_graph.hpp"

namespace chomp {

LeafGraph leaf_graph(const Layout& layout, Level level) {
  const Ranking& ranking = layout.ranking();
  const std::uint64_t size = leaf_size(layout, level);
  LeafGraph graph;
  graph.children.resize(size);
  graph.shortened.resize(size);
  Rows rows(ranking.levels());
  for (std::uint64_t self = 1; self < size; ++self) {
    ranking.advance(rows, level);
    Level bottom = ranking.levels();
    for (int length = 0; length < rows[level]; ++length) {
      while (rows[bottom - 1] <= length) --bottom;
      std::uint64_t child = self;
      for (Level row = bottom; row-- > level;) {
        child -= ranking.before(row, rows[row]) - ranking.before(row, length);
        graph.children[self].push_back(static_cast<std::uint16_t>(child));
      }
    }
    graph.shortened[self] = graph.children[self].back();
  }
  return graph;
}

Level leaf_levels(const Layout& layout) {
  Level level = 0;
  while (!layout.is_leaf(level, layout.ranking().cap(level))) ++level;
  return level + 1;
}

}  // namespace chomp
