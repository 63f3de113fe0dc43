#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "rules/ranking.hpp"

namespace chomp {

enum class Split : std::uint8_t { kTrain, kValidation, kTest, kLarger };
inline constexpr std::array<std::string_view, 4> kSplitNames{"train", "validation", "test", "larger"};

/// A position with more than `longest_side` rows or columns is kLarger. The rest fall 8:1:1, by a hash that a
/// position shares with its transpose. No seed or box enters it, so data sets can be joined without a leak.
Split split_of(const Rows& rows, int longest_side);

/// Holds out the positions that reach the end of the box's longer side.
inline int default_longest_side(Box box) { return static_cast<int>(std::max(box.rows, box.cols)) - 1; }

}  // namespace chomp
