#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engines/board/block/layout.hpp"
#include "runtime/pages.hpp"

namespace chomp {

/// Kernels read and write whole vectors, up to this far past the end of their data.
inline constexpr std::uint64_t kSlackBytes = 1024;

/// One thread's marks, with a buffer for each level.
template <typename Unit, std::uint64_t kSlotsPerUnit>
class LevelBuffers {
 public:
  /// For the shadow of each row of a block that is Box(top, width).
  static std::vector<std::uint64_t> shadow_slots(const Layout& layout, Level top, int width) {
    std::vector<std::uint64_t> slots(layout.ranking().levels() + 1);
    for (Level level = top; level + 1 < slots.size(); ++level) slots[level] = layout.slots(level + 1, width);
    return slots;
  }
  /// For the block whose shadows take the most.
  static std::vector<std::uint64_t> largest_shadow_slots(const Layout& layout) {
    std::vector<std::uint64_t> largest;
    for (Level top = 0;; ++top) {
      std::vector<std::uint64_t> slots = shadow_slots(layout, top, layout.blocks().width(top));
      if (bytes(slots) > bytes(largest)) largest = std::move(slots);
      if (layout.blocks().width(top) == layout.ranking().cap(top)) return largest;
    }
  }
  /// For the widest tile of each level.
  static std::vector<std::uint64_t> tile_slots(const Layout& layout) {
    std::vector<std::uint64_t> slots(layout.ranking().levels() + 1);
    for (Level level = 0; level < slots.size(); ++level)
      slots[level] = layout.slots(level, layout.tiles().width(level));
    return slots;
  }
  static std::uint64_t bytes(const std::vector<std::uint64_t>& slots) {
    std::uint64_t sum = 0;
    for (const std::uint64_t size : slots) sum += buffer_bytes(size);
    return sum;
  }

  explicit LevelBuffers(const std::vector<std::uint64_t>& slots)
      : LevelBuffers(slots, std::make_shared<Pages>(bytes(slots))) {}
  /// In memory that is large enough, and that others may use in turn.
  LevelBuffers(const std::vector<std::uint64_t>& slots, std::shared_ptr<Pages> pages)
      : pages_(std::move(pages)) {
    divide(slots);
  }
  /// Shares the same memory out anew, among buffers that take no more.
  void divide(const std::vector<std::uint64_t>& slots) {
    levels_.clear();
    auto* next = pages_->as<std::uint8_t>();
    for (const std::uint64_t size : slots) {
      levels_.push_back(reinterpret_cast<Unit*>(next));
      next += buffer_bytes(size);
    }
  }
  Unit* operator[](Level level) const { return levels_[level]; }
  [[nodiscard]] Unit* const* data() const { return levels_.data(); }

 private:
  static std::uint64_t buffer_bytes(std::uint64_t slots) {
    return round_up(slots / kSlotsPerUnit * sizeof(Unit), 64) + kSlackBytes;
  }

  std::shared_ptr<Pages> pages_;
  std::vector<Unit*> levels_;
};

}  // namespace chomp
