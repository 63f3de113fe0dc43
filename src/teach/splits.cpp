#include "teach/splits.hpp"

#include <algorithm>

namespace chomp {
namespace {

/// One step of SplitMix64.
std::uint64_t mixed(std::uint64_t bits) {
  bits += 0x9E3779B97F4A7C15U;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

}  // namespace

Split split_of(const Rows& rows, int longest_side) {
  auto height = static_cast<std::size_t>(std::ranges::find(rows, 0) - rows.begin());
  if (std::max(rows.front(), static_cast<int>(height)) > longest_side) return Split::kLarger;
  std::uint64_t of_rows = 0;
  for (Level row = 0; row < height; ++row) of_rows = mixed(of_rows + static_cast<std::uint64_t>(rows[row]));
  std::uint64_t of_columns = 0;
  for (int column = 0; column < rows.front(); ++column) {
    while (rows[height - 1] <= column) --height;
    of_columns = mixed(of_columns + height);
  }
  const std::uint64_t tenth = mixed(of_rows + of_columns) % 10;
  if (tenth < 8) return Split::kTrain;
  return tenth == 8 ? Split::kValidation : Split::kTest;
}

}  // namespace chomp
