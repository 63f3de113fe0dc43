// What the length kernels look up, worked out once for a layout.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/block/layout.hpp"

namespace chomp {

class LengthRules {
 public:
  struct BoxRules {
    // As the Layout's members of these names.
    std::size_t before = 0;
    std::size_t extent = 0;
    std::size_t slots = 0;
  };
  /// Where the slots that one bite joins to a slot of the leaf are listed.
  struct Relatives {
    std::uint32_t children = 0;
    std::uint32_t parents = 0;  ///< In rising order. They end where the next slot's children start.
  };
  struct LevelRules {
    int cap = 0;
    int leaf_width = 0;
    std::vector<BoxRules> boxes;  ///< By width.
    std::vector<Relatives> relatives;
    std::vector<std::uint16_t> relative_slots;

    [[nodiscard]] const BoxRules& box(int width) const {
      return boxes[static_cast<std::size_t>(std::min(width, cap))];
    }
    [[nodiscard]] std::span<const std::uint16_t> children(std::size_t slot) const {
      return {relative_slots.data() + relatives[slot].children,
              relative_slots.data() + relatives[slot].parents};
    }
    [[nodiscard]] std::span<const std::uint16_t> parents(std::size_t slot) const {
      return {relative_slots.data() + relatives[slot].parents,
              relative_slots.data() + relatives[slot + 1].children};
    }
  };

  explicit LengthRules(const Layout& layout);
  static std::uint64_t bytes(const Layout& layout);

  /// The levels follow one another in memory.
  [[nodiscard]] const LevelRules& at(Level level) const { return levels_[level]; }

 private:
  std::vector<LevelRules> levels_;
};

}  // namespace chomp
