#include "engines/solid/diagonal/half_maps.hpp"

namespace chomp {

const std::uint32_t* HalfMapper::number(std::span<const StateId> states) {
  for (std::uint32_t index = 0; index < states.size(); ++index) numbers_[states[index]] = index;
  return numbers_.data();
}

BiteMaps HalfMapper::to_source(const BlockHalf& own, const BlockAtlas::Source& source,
                               std::span<const StateId> source_states) {
  const std::uint32_t* const numbers = number(source_states);
  BiteMaps maps;
  const auto add_map = [&](const StateMap& after) {
    std::vector<std::uint32_t>& map = maps.emplace_back(own.states);
    if (source.image.turn == 0) {
      for (std::uint32_t& state : map) state = numbers[after[state]];
    } else {
      for (std::uint32_t& state : map) state = numbers[own.half.image(after[state], source.image.turn)];
    }
  };
  add_map(own.half.after_diagonal(source.cell));
  own.half.held_up_by(own.diagonal).for_each([&](std::size_t cell) {
    if (own.half.diagonal_taken_by(cell) == source.cell) add_map(own.half.after_own(cell));
  });
  return maps;
}

IndexLists HalfMapper::children(const BlockHalf& own) {
  const std::uint32_t* const numbers = number(own.states);
  const CellSet held = own.half.held_up_by(own.diagonal);
  IndexLists children;
  for (const StateId state : own.states)
    children.starts.push_back(children.starts.back() +
                              static_cast<std::size_t>(own.half.states()[state].without(held).size()));
  children.indices.resize(children.starts.back());
  std::uint32_t* child = children.indices.data();
  for (const StateId state : own.states)
    own.half.states()[state].without(held).for_each(
        [&](std::size_t cell) { *child++ = numbers[own.half.after_own(cell)[state]]; });
  return children;
}

}  // namespace chomp
