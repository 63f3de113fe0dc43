// How a data set keeps positions apart. docs/reference/data.md says what that promises.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "rules/ranking.hpp"

namespace chomp {

/// A row shows no value of a position in a later split than its own.
enum class Split : std::uint8_t { kTrain, kValidation, kTest, kLarger };
inline constexpr std::array<std::string_view, 4> kSplitNames{"train", "validation", "test", "larger"};

/// Those that a hash decides, whatever the size of the position.
inline constexpr std::span kHashedSplitNames = std::span(kSplitNames).first<3>();

/// Throws InputError for any other name.
Split parse_hashed_split(std::string_view name);

/// Beside the values of SolvedBox::bite_values(), where -1 is an illegal bite.
inline constexpr int kHiddenBite = -2;

/// A position with more than `longest_side` rows or columns is kLarger. The rest fall 8:1:1, by a hash that a
/// position shares with its transpose. No seed or box enters it, so data sets can be joined without a leak.
Split split_of(const Rows& rows, std::optional<int> longest_side);

/// Overwrites with kHiddenBite each bite that leaves a position of a later split. If those all leave the same
/// one, the row's own value could give it away, so every bite is hidden. `values` has an entry for each cell
/// of a box as high as `rows`, row by row. None is read, so what is hidden says nothing of them.
void hide_held_out_bites(const Rows& rows, std::optional<int> longest_side, std::span<int> values);

}  // namespace chomp
