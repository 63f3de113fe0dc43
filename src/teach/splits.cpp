#include "teach/splits.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "read/text.hpp"

namespace chomp {
namespace {

/// One step of SplitMix64.
std::uint64_t mixed(std::uint64_t bits) {
  bits += 0x9E3779B97F4A7C15U;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

std::uint64_t with_line(std::uint64_t hash, int length) {
  return mixed(hash + static_cast<std::uint64_t>(length));
}

/// The hash of a position's rows, or of its columns, after a bite. That leaves the lines before it alone.
class BittenLines {
 public:
  explicit BittenLines(std::size_t most) { lines_.reserve(most); }

  void add(int length) {
    lines_.push_back({.length = length, .hash_before = hash_});
    hash_ = with_line(hash_, length);
  }
  /// With the lines from `first` on cut to at most `kept` cells.
  [[nodiscard]] std::uint64_t hash(std::size_t first, std::size_t kept) const {
    std::uint64_t left = lines_[first].hash_before;
    if (kept == 0) return left;
    for (const Line& line : std::span(lines_).subspan(first))
      left = with_line(left, std::min(line.length, static_cast<int>(kept)));
    return left;
  }

 private:
  struct Line {
    int length = 0;
    std::uint64_t hash_before = 0;
  };
  std::vector<Line> lines_;
  std::uint64_t hash_ = 0;
};

int height_of(const Rows& rows) { return static_cast<int>(std::ranges::find(rows, 0) - rows.begin()); }

void for_each_line(const Rows& rows, const auto& add_row, const auto& add_column) {
  auto height = static_cast<std::size_t>(height_of(rows));
  for (Level row = 0; row < height; ++row) add_row(rows[row]);
  for (int column = 0; column < rows.front(); ++column) {
    while (rows[height - 1] <= column) --height;
    add_column(static_cast<int>(height));
  }
}

/// Of the sum of the hashes of the rows and of the columns, which a position shares with its transpose.
Split split_by(std::uint64_t hash) {
  const std::uint64_t tenth = mixed(hash) % 10;
  if (tenth < 8) return Split::kTrain;
  return tenth == 8 ? Split::kValidation : Split::kTest;
}

}  // namespace

Split parse_hashed_split(std::string_view name) {
  return static_cast<Split>(place_of_name(name, kHashedSplitNames, "the split"));
}

Split split_of(const Rows& rows, std::optional<int> longest_side) {
  if (longest_side && std::max(rows.front(), height_of(rows)) > *longest_side) return Split::kLarger;
  std::uint64_t of_rows = 0;
  std::uint64_t of_columns = 0;
  for_each_line(
      rows, [&](int length) { of_rows = with_line(of_rows, length); },
      [&](int length) { of_columns = with_line(of_columns, length); });
  return split_by(of_rows + of_columns);
}

void hide_held_out_bites(const Rows& rows, std::optional<int> longest_side, std::span<int> values) {
  const Split own = split_of(rows, longest_side);
  // No bite makes a position larger.
  if (own >= Split::kTest) return;
  const std::size_t cols = values.size() / rows.size();
  BittenLines by_row(rows.size());
  BittenLines by_column(cols);
  for_each_line(rows, [&](int length) { by_row.add(length); }, [&](int length) { by_column.add(length); });
  const auto for_each_bite = [&](const auto& visit) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t column = row == 0 ? 1 : 0; std::cmp_less(column, rows[row]); ++column)
        visit(row, column, values[(row * cols) + column]);
    }
  };
  std::optional<std::uint64_t> last_hidden;
  bool hides_several = false;
  for_each_bite([&](std::size_t row, std::size_t column, int& value) {
    const std::uint64_t left = by_row.hash(row, column) + by_column.hash(column, row);
    if (split_by(left) <= own) return;
    value = kHiddenBite;
    hides_several = hides_several || (last_hidden && last_hidden != left);
    last_hidden = left;
  });
  if (last_hidden && !hides_several)
    for_each_bite([](std::size_t /*row*/, std::size_t /*column*/, int& value) { value = kHiddenBite; });
}

}  // namespace chomp
