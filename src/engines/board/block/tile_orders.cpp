#include "engines/board/block/tile_orders.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace chomp {
namespace {

std::size_t rows_of_tile(const Ranking& ranking, Level level, int width) {
  return width == 0 ? 1 : ranking.levels() - level;
}

TileOrder order_of_tile(const Ranking& ranking, Level level, int width) {
  TileOrder order{.rows = rows_of_tile(ranking, level, width)};
  if (width == 0) return {.steps = {0, 0}};
  std::vector<std::pair<int, std::vector<std::uint16_t>>> by_cells;
  Rows rows(ranking.levels());
  Rows left;
  for (std::size_t slot = 0; slot < ranking.count(level, width); ++slot, ranking.advance(rows, level)) {
    auto& [cells, step] = by_cells.emplace_back(std::reduce(rows.begin(), rows.end()), order.rows + 1);
    step.front() = static_cast<std::uint16_t>(slot);
    for (std::size_t row = 0; row < order.rows && rows[level + row] > 0; ++row) {
      left = rows;
      cut(left, level + row, rows[level + row] - 1);
      step[row + 1] =
          static_cast<std::uint16_t>(order.mark(static_cast<std::size_t>(ranking.rank(left, level)), row));
    }
  }
  std::ranges::sort(by_cells);
  for (const auto& [cells, step] : by_cells) order.steps.insert(order.steps.end(), step.begin(), step.end());
  return order;
}

/// Calls visit(level, width) for each box that can be a tile.
template <typename Visit>
void for_each_tile_form(const Layout& layout, const Visit& visit) {
  for (Level level = 0; level <= layout.ranking().levels(); ++level) {
    for (int width = 0; width <= layout.tiles().width(level); ++width) visit(level, width);
    if (layout.tiles().width(level) == layout.ranking().cap(level)) return;
  }
}

}  // namespace

BoxTable<TileOrder> tile_orders(const Layout& layout) {
  BoxTable<TileOrder> orders(layout.ranking().shape());
  for_each_tile_form(layout, [&](Level level, int width) {
    orders(level, width) = order_of_tile(layout.ranking(), level, width);
  });
  return orders;
}

double bytes_of_tile_orders(const Layout& layout) {
  const Ranking& ranking = layout.ranking();
  double steps = 0;
  for_each_tile_form(layout, [&](Level level, int width) {
    steps += static_cast<double>(ranking.count(level, width) * (rows_of_tile(ranking, level, width) + 1));
  });
  return (2 * steps * sizeof(std::uint16_t)) +
         (std::reduce(ranking.shape().begin(), ranking.shape().end(), 0.0) * sizeof(TileOrder));
}

}  // namespace chomp
