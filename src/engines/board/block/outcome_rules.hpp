// What the outcome kernels look up, worked out once for a layout.
//
// Marks are bit sets in which 1 means *open*: no winning bite is known yet. Padding is 0. So marks combine
// by AND, and a position that is still open when its turn comes is P.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engines/bits/word.hpp"
#include "engines/board/block/layout.hpp"
#include "runtime/pages.hpp"

namespace chomp {

inline constexpr std::size_t kLeafWords = 16;
inline constexpr std::size_t kOutcomeLeafPositions = kLeafWords * kWordBits;
/// Slots and counts within a tile fit in 16 bits.
inline constexpr std::size_t kOutcomeTileSlots = 65536 - kWordBits;

inline void close_slot(Word* marks, std::uint64_t slot) {
  marks[slot / kWordBits] &= ~(Word{1} << (slot % kWordBits));
}

struct alignas(64) LeafBits {
  std::array<Word, kLeafWords> words;
};

/// Copies a run of bits into one word: word = (word & keep) | ((low >> shift | high << shift) & take).
struct Splice {
  Word keep = 0;
  Word take = 0;
  std::uint8_t low_word = 0;
  std::uint8_t low_shift = 0;
  std::uint8_t high_word = 0;
  std::uint8_t high_shift = 0;
  std::uint32_t to_word = 0;
};

class OutcomeRules {
 public:
  struct BoxRules {
    std::uint64_t words = 0;
    /// The rest is for a leaf: how many positions it has, their bits, and the splices that widen it.
    std::uint64_t positions = 0;
    const LeafBits* bits = nullptr;
    std::uint32_t first_splice = 0;
    std::uint32_t end_splice = 0;
  };
  struct LevelRules {
    int cap = 0;
    int leaf_width = 0;
    std::vector<BoxRules> boxes;  ///< By width.
    /// For each slot of the leaf: what stays open in the leaf if that slot is P. At -1, all of it.
    const LeafBits* survivors = nullptr;
    /// The same for the shadow of the leaf's first row, which is laid over the next level's widest leaf.
    const LeafBits* shadow_survivors = nullptr;
  };

  explicit OutcomeRules(const Layout& layout);
  static std::uint64_t bytes(const Layout& layout);

  /// Also for the level under the last, which is empty.
  [[nodiscard]] const LevelRules& at(Level level) const { return levels_[level]; }
  [[nodiscard]] const Splice* splices() const { return splices_.data(); }

 private:
  Pages tables_;
  std::vector<LevelRules> levels_;
  std::vector<Splice> splices_;
};

}  // namespace chomp
