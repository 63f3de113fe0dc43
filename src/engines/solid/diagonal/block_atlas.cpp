#include "engines/solid/diagonal/block_atlas.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace chomp {

BlockAtlas::BlockAtlas(CutParts parts, const Budget& budget)
    : parts_(std::move(parts)), diagonal_(parts_.diagonal, budget) {
  for (const Cell& own : parts_.diagonal) {
    taken_.push_back(cells_that(parts_.diagonal, [&](const Cell& cell) { return takes(own, cell); }));
    up_to_.push_back(cells_that(parts_.diagonal, [&](const Cell& cell) { return takes(cell, own); }));
  }
  halves_[kRowHalf] = std::make_shared<const Half>(parts_, kRowHalf, budget);
  halves_[kColumnHalf] =
      is_mirrored() ? halves_[kRowHalf] : std::make_shared<const Half>(parts_, kColumnHalf, budget);
  find_blocks(budget);
}

void BlockAtlas::find_blocks(const Budget& budget) {
  constexpr std::uint32_t kNoBlock = std::numeric_limits<std::uint32_t>::max();
  // By turn: where its inverse takes each cell.
  std::vector<std::vector<std::size_t>> back;
  for (const AxisTurn& turn : parts_.turns) {
    AxisTurn inverse(turn.size());
    for (std::size_t axis = 0; axis < turn.size(); ++axis) inverse[turn[axis]] = axis;
    back.push_back(diagonal_.images_of_cells(inverse));
  }
  std::vector<std::vector<StateId>> by_cells(parts_.diagonal.size() + 1);
  for (StateId state = 0; state < diagonal_.size(); ++state)
    by_cells[static_cast<std::size_t>(diagonal_[state].size())].push_back(state);
  images_.assign(diagonal_.size(), {.block = kNoBlock});
  for (const std::vector<StateId>& states : by_cells) {
    for (const StateId state : states) {
      if (images_[state].block != kNoBlock) continue;
      budget.check();
      Block block{.diagonal = diagonal_[state]};
      for (std::uint32_t turn = 0; turn < back.size(); ++turn) {
        Image& copy = images_[diagonal_.image(state, back[turn])];
        if (copy.block != kNoBlock) continue;
        copy = {.block = static_cast<std::uint32_t>(blocks_.size()), .turn = turn};
        ++block.copies;
      }
      find_sources(block);
      blocks_.push_back(std::move(block));
    }
  }
}

void BlockAtlas::find_sources(Block& block) {
  const auto add = [&](const CellSet& cells) {
    cells.for_each([&](std::size_t cell) {
      block.sources.push_back({.cell = static_cast<std::uint32_t>(cell),
                               .image = image_of(block.diagonal.without(taken_[cell]))});
    });
    return static_cast<std::uint32_t>(block.sources.size());
  };
  std::optional<std::size_t> top;
  block.diagonal.for_each([&](std::size_t cell) {
    if (!top || up_to_[cell].size() >= up_to_[*top].size()) top = cell;
  });
  if (!top) return;
  const Image parent = image_of(block.diagonal.without(taken_[*top]));
  Block& before = blocks_[parent.block];
  CellSet inherited;
  // Only a mirrored block's marks serve as they stand.
  if (is_mirrored() && parent.turn == 0 && !before.sources.empty() &&
      up_to_[*top].has(before.parent().cell)) {
    inherited = up_to_[before.parent().cell];
    ++before.heirs;
  }
  block.inherited_sources = add(inherited);
  block.sources_to_top = add(up_to_[*top].without(inherited));
  add(block.diagonal.without(up_to_[*top]));
}

BlockAtlas::States BlockAtlas::states_of(const Solid& position) const {
  const auto is_there = [&](const Cell& cell) { return cell[0] <= position.line_length(cell, 0); };
  States states{.diagonal = cells_that(parts_.diagonal, is_there)};
  for (const std::size_t side : {kRowHalf, kColumnHalf})
    states.halves[side] = half(side).states().state_of(cells_that(parts_.halves[side], is_there));
  return states;
}

BlockAtlas::Place BlockAtlas::place_of(const States& position) const {
  const Image image = image_of(position.diagonal);
  return {.block = image.block,
          .halves = {half(kRowHalf).image(position.halves[kRowHalf], image.turn),
                     half(kColumnHalf).image(position.halves[kColumnHalf], image.turn)}};
}

std::vector<Cell> BlockAtlas::eaten(StateId diagonal, std::array<StateId, 2> halves) const {
  const Image image = images_[diagonal];
  std::vector<Cell> cells;
  const auto add_missing = [&](const std::vector<Cell>& part, const CellSet& there) {
    for (std::size_t cell = 0; cell < part.size(); ++cell) {
      if (!there.has(cell)) cells.push_back(widened(part[cell], parts_.turns[image.turn], part[cell].size()));
    }
  };
  add_missing(parts_.diagonal, blocks_[image.block].diagonal);
  for (const std::size_t side : {kRowHalf, kColumnHalf})
    add_missing(parts_.halves[side], half(side).states()[halves[side]]);
  return cells;
}

void BlockAtlas::for_each_bite(const States& position,
                               const std::function<void(const Cell&, const Place&)>& visit) const {
  const CellSet& diagonal = position.diagonal;
  const std::array<StateId, 2>& whole = position.halves;
  const auto leaves = [&](const Cell& bite, const CellSet& left, std::array<StateId, 2> states) {
    if (std::ranges::max(bite) > 1) visit(bite, place_of({.diagonal = left, .halves = states}));
  };
  const auto after_diagonal = [&](std::size_t cell) {
    return std::array{half(kRowHalf).after_diagonal(cell)[whole[kRowHalf]],
                      half(kColumnHalf).after_diagonal(cell)[whole[kColumnHalf]]};
  };
  diagonal.for_each([&](std::size_t cell) {
    leaves(parts_.diagonal[cell], diagonal.without(taken_[cell]), after_diagonal(cell));
  });
  for (const std::size_t side : {kRowHalf, kColumnHalf}) {
    half(side).states()[whole[side]].for_each([&](std::size_t cell) {
      const auto above = half(side).diagonal_taken_by(cell);
      std::array<StateId, 2> states = above ? after_diagonal(*above) : whole;
      states[side] = half(side).after_own(cell)[whole[side]];
      leaves(parts_.halves[side][cell], above ? diagonal.without(taken_[*above]) : diagonal, states);
    });
  }
}

}  // namespace chomp
