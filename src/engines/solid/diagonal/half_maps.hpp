// Where the bites of a block lead, by rows or by columns. The states of a half may be in any order in which a
// bite within a block leads backwards.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/solid/diagonal/block_atlas.hpp"
#include "engines/solid/diagonal/strip_kernels.hpp"

namespace chomp {

/// Where the bites to one source take each row, or each column. The first map is for the bite on the
/// diagonal, and the others for those in that half. These do to the other half what the bite on the diagonal
/// does.
using BiteMaps = std::vector<std::vector<std::uint32_t>>;

/// The rows of a block, or its columns.
struct BlockHalf {
  const Half& half;
  const CellSet& diagonal;
  const std::vector<StateId>& states;
};

/// One for each thread.
class HalfMapper {
 public:
  explicit HalfMapper(const BlockAtlas& atlas) : numbers_(atlas.most_states()) {}

  BiteMaps to_source(const BlockHalf& own, const BlockAtlas::Source& source,
                     std::span<const StateId> source_states);
  /// For each state, those that a bite within the block leaves.
  IndexLists children(const BlockHalf& own);

 private:
  const std::uint32_t* number(std::span<const StateId> states);

  std::vector<std::uint32_t> numbers_;  // By state: its row or column.
};

}  // namespace chomp
