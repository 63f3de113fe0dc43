// Counts of positions in groups, by some of their properties.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "rules/set_totals.hpp"

namespace chomp {

enum class GroupKey : std::uint8_t { kCells, kRows, kCols, kLength, kGrundy, kWinningMoves };
inline constexpr std::size_t kGroupKeys = 6;

/// A value for each key.
struct KeyValues {
  BoardSize size;
  int length = 0;
  int grundy = 0;
  int winning_moves = 0;
};

struct GroupCounts {
  std::uint64_t positions = 0;
  std::uint64_t p_positions = 0;
};

struct CountedGroup : GroupCounts {
  std::array<int, kGroupKeys> values{};  ///< In the order of the keys that were asked for.
};

/// One thread's counts.
class GroupTally {
 public:
  static constexpr double kBytesPerGroup = 160;

  /// No position is larger than `largest`. Throws LimitError if the groups are too many to number, or come to
  /// take more than `most_bytes`.
  GroupTally(std::span<const GroupKey> keys, BoardSize largest, double most_bytes);

  GroupCounts& at(const KeyValues& values) {
    const std::array all{values.size.cells, values.size.rows, values.size.cols,
                         values.length,     values.grundy,    values.winning_moves};
    std::uint64_t code = 0;
    for (std::size_t key = 0; key < kGroupKeys; ++key)
      code += steps_[key] * static_cast<std::uint64_t>(all[key]);
    return at_code(code);
  }
  /// The other has the same keys.
  void add(const GroupTally& other);
  /// In the order of their values. Those that have no position are left out.
  [[nodiscard]] std::vector<CountedGroup> groups() const;

 private:
  GroupCounts& at_code(std::uint64_t code) {
    return few_.empty() ? among_many(code) : few_[static_cast<std::size_t>(code)];
  }
  GroupCounts& among_many(std::uint64_t code);
  template <typename Visit>
  void for_each(const Visit& visit) const;

  std::vector<GroupKey> keys_;
  std::array<std::uint64_t, kGroupKeys>
      steps_{};  // A group's code is its values as digits. 0 if it is no key.
  double most_bytes_;
  std::vector<GroupCounts> few_;
  std::unordered_map<std::uint64_t, GroupCounts> many_;
};

}  // namespace chomp
