#include "engines/solid/diagonal/loss_matrix.hpp"

#include <numeric>
#include <utility>

namespace chomp {
namespace {

/// The order of rows, and of columns.
auto by_cells(const Half& half) {
  return [&half](StateId state) { return std::pair(half.states()[state].size(), state); };
}

/// Sorts the states, and gives the new place of each.
std::vector<std::uint32_t> sort_by_cells(const Half& half, std::vector<StateId>& states) {
  std::vector<std::uint32_t> places(states.size());
  std::vector<std::uint32_t> next(CellSet::kMostCells + 2);
  for (std::size_t old = 0; old < states.size(); ++old)
    ++next[(places[old] = static_cast<std::uint32_t>(half.states()[states[old]].size())) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  const std::vector<StateId> unsorted = states;
  for (std::size_t old = 0; old < states.size(); ++old)
    states[places[old] = next[places[old]]++] = unsorted[old];
  return places;
}

/// Lists for each key, from pairs that for_each(visit) gives twice over. Each list keeps their order.
template <typename ForEach>
IndexLists grouped(std::size_t keys, const ForEach& for_each) {
  IndexLists lists{.starts = std::vector<std::size_t>(keys + 2)};
  for_each([&](std::size_t key, std::uint32_t /*item*/) { ++lists.starts[key + 2]; });
  std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
  lists.indices.resize(lists.starts.back());
  for_each([&](std::size_t key, std::uint32_t item) { lists.indices[lists.starts[key + 1]++] = item; });
  lists.starts.pop_back();
  return lists;
}

std::vector<LossMatrix::Band> bands_of(const BlockAtlas& atlas, const std::vector<StateId>& columns,
                                       std::uint32_t rows) {
  const auto cells = [&](std::uint32_t column) {
    return atlas.half(kColumnHalf).states()[columns[column]].size();
  };
  std::vector<LossMatrix::Band> bands;
  std::uint64_t start = 0;
  for (std::uint32_t first = 0, end = 0; first < columns.size(); first = end) {
    while (end < columns.size() && cells(end) == cells(first)) ++end;
    for (std::uint32_t column = first; column < end; column += kBandWidth) {
      bands.push_back({.first = column,
                       .width = std::min<std::uint32_t>(kBandWidth, end - column),
                       .rows = atlas.is_mirrored() ? end : rows,
                       .lower_rows = atlas.is_mirrored() ? first : rows,
                       .start = start});
      start += kBandWidth * bands.back().rows;
    }
  }
  return bands;
}

}  // namespace

LossMatrix::LossMatrix(const BlockAtlas& atlas, const Matrix& solved) : states(solved.states) {
  const std::vector<std::uint32_t> rows = sort_by_cells(atlas.half(kRowHalf), states[kRowHalf]);
  const std::vector<std::uint32_t> columns = sort_by_cells(atlas.half(kColumnHalf), states[kColumnHalf]);
  bands = bands_of(atlas, states[kColumnHalf], static_cast<std::uint32_t>(rows.size()));
  // By way of the rows, so that each column comes out in order.
  const IndexLists by_row = grouped(rows.size(), [&](const auto& visit) {
    for (std::size_t column = 0; column < columns.size(); ++column) {
      std::size_t row = 0;
      for (const std::uint8_t gap : solved.strips[column / kStripWidth].gaps(column % kStripWidth)) {
        row += gap;
        if (gap == kSkipGap) continue;
        visit(rows[row], columns[column]);
        if (atlas.is_mirrored() && row != column) visit(columns[column], rows[row]);
      }
    }
  });
  IndexLists by_column = grouped(columns.size(), [&](const auto& visit) {
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
      for (const std::uint32_t column : by_row[row]) visit(column, loss_at(row));
    }
  });
  starts = std::move(by_column.starts);
  losses = std::move(by_column.indices);
}

std::uint64_t LossMatrix::bytes() const {
  return (sizeof(Loss) * losses.size()) + (sizeof(std::size_t) * starts.size()) +
         (sizeof(Band) * bands.size()) +
         (sizeof(StateId) * (states[kRowHalf].size() + states[kColumnHalf].size()));
}

std::array<std::uint32_t, 2> LossMatrix::find(const BlockAtlas& atlas, std::array<StateId, 2> halves) const {
  for (const std::size_t side : {kRowHalf, kColumnHalf}) {
    const auto order = by_cells(atlas.half(side));
    halves[side] = static_cast<std::uint32_t>(
        std::ranges::lower_bound(states[side], order(halves[side]), {}, order) - states[side].begin());
  }
  return halves;
}

}  // namespace chomp
