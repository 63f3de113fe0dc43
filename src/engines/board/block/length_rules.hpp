// What the length kernels look up, worked out once for a layout.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engines/bits/word.hpp"
#include "engines/board/block/layout.hpp"

namespace chomp {

class LengthRules {
 public:
  struct BoxRules {
    // As the Layout's members of these names.
    std::size_t before = 0;
    std::size_t extent = 0;
    std::size_t slots = 0;
  };
  struct LevelRules {
    int cap = 0;
    int leaf_width = 0;
    std::vector<BoxRules> boxes;  ///< By width.
    /// For each slot of the leaf, a bit for each slot that one bite joins to it: the words of its children,
    /// and then those of its parents. So its own word comes twice.
    std::vector<Word> relatives;
    std::size_t relative_words = 0;

    [[nodiscard]] const BoxRules& box(int width) const {
      return boxes[static_cast<std::size_t>(std::min(width, cap))];
    }
    /// Only the words up to the slot's own.
    [[nodiscard]] const Word* children(std::size_t slot) const { return &relatives[slot * relative_words]; }
    /// Only the words from the slot's own on.
    [[nodiscard]] const Word* parents(std::size_t slot) const { return children(slot) + 1; }
  };

  explicit LengthRules(const Layout& layout);
  static std::uint64_t bytes(const Layout& layout);

  /// The levels follow one another in memory.
  [[nodiscard]] const LevelRules& at(Level level) const { return levels_[level]; }

 private:
  std::vector<LevelRules> levels_;
};

}  // namespace chomp
