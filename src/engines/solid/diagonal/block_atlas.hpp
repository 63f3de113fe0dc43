// A block is all the positions with one state of the diagonal. Of the blocks that the turns of a solid take
// into each other, only the first is solved.
//
// A bite below a cell leaves the same whether that cell is there or not. So a block need not read the sources
// of such bites, if it inherits their marks from its *parent*: the block that lacks just its *top*, which is
// the outermost cell of its diagonal with the most below it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engines/solid/diagonal/half.hpp"

namespace chomp {

/// The blocks of a cut solid, and where each position lies among them.
class BlockAtlas {
 public:
  /// The block that stands for a state of the diagonal, and the turn that takes the state there.
  struct Image {
    std::uint32_t block = 0;
    std::uint32_t turn = 0;
  };
  /// What the bites that take this cell of the diagonal first leave.
  struct Source {
    std::uint32_t cell = 0;
    Image image;
  };
  struct Block {
    CellSet diagonal;
    std::uint32_t copies = 0;  ///< The states of the diagonal that it stands for.
    /// Those up to the top come first, and the parent is the last of them.
    std::vector<Source> sources;
    std::uint32_t sources_to_top = 0;
    /// The first few, which lie up to the parent's top, if that is below this one's.
    std::uint32_t inherited_sources = 0;
    std::uint32_t heirs = 0;

    [[nodiscard]] const Source& parent() const { return sources[sources_to_top - 1]; }
  };
  /// A position, by the states of its halves.
  struct Place {
    std::uint32_t block = 0;
    std::array<StateId, 2> halves{};
  };
  /// The same before it is turned.
  struct States {
    CellSet diagonal;
    std::array<StateId, 2> halves{};
  };

  BlockAtlas(CutParts parts, const Budget& budget);

  [[nodiscard]] bool is_mirrored() const { return parts_.is_mirrored; }
  [[nodiscard]] const Half& half(std::size_t half) const { return *halves_[half]; }
  [[nodiscard]] std::size_t most_states() const {
    return std::max(half(kRowHalf).states().size(), half(kColumnHalf).states().size());
  }
  /// Most of its memory is the maps of its halves.
  [[nodiscard]] std::uint64_t bytes() const {
    return std::uint64_t{most_states()} * (parts_.cells() + parts_.turns.size()) * sizeof(StateId);
  }
  [[nodiscard]] const PartStates& diagonals() const { return diagonal_; }
  /// By state of the diagonal.
  [[nodiscard]] std::span<const Image> images() const { return images_; }
  /// By rising number of cells in the diagonal, so each comes after its sources.
  [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }

  /// For a position within the solid.
  [[nodiscard]] States states_of(const Solid& position) const;
  [[nodiscard]] Place place_of(const States& position) const;
  /// The cells that a position lacks, given the states that its halves have once it is turned.
  [[nodiscard]] std::vector<Cell> eaten(StateId diagonal, std::array<StateId, 2> halves) const;
  /// Calls visit(bite, place) with what each bite leaves.
  void for_each_bite(const States& position,
                     const std::function<void(const Cell&, const Place&)>& visit) const;

 private:
  void find_blocks(const Budget& budget);
  void find_sources(Block& block);
  [[nodiscard]] Image image_of(const CellSet& diagonal) const {
    return images_[diagonal_.state_of(diagonal)];
  }

  CutParts parts_;
  PartStates diagonal_;
  std::vector<CellSet> taken_;  // By cell of the diagonal: those that a bite there takes.
  std::vector<CellSet> up_to_;  // Likewise: itself, and those below it.
  std::array<std::shared_ptr<const Half>, 2> halves_;
  std::vector<Image> images_;  // By state of the diagonal.
  std::vector<Block> blocks_;
};

}  // namespace chomp
