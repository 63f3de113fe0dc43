#include "engines/board/line/three_row_lengths.hpp"

#include <algorithm>
#include <array>

#include "rules/bites.hpp"

namespace chomp {
namespace {

std::vector<std::size_t> line_starts(const Rows& shape) {
  std::vector<std::size_t> starts{0};
  for (int first = 0; first <= shape[0]; ++first)
    starts.push_back(starts.back() + static_cast<std::size_t>(std::min(first, shape[1])) + 1);
  return starts;
}

int row_or_zero(std::span<const int> rows, Level row) { return row < rows.size() ? rows[row] : 0; }

}  // namespace

ThreeRowLengths::ThreeRowLengths(const Rows& shape)
    : starts_(line_starts(shape)), lines_(starts_.back() * sizeof(Line)) {}

double ThreeRowLengths::bytes(const Rows& shape) {
  return static_cast<double>(line_starts(shape).back() * (sizeof(Line) + sizeof(TwoRows)));
}

void ThreeRowLengths::add(const Rows& loss, int length) {
  line(loss[0], loss[1]) = {.after_third = static_cast<std::uint16_t>(loss[2] + 1),
                            .half = static_cast<std::uint16_t>(length / 2)};
}

template <typename Use>
void ThreeRowLengths::for_each_loss(const Use& use) const {
  for (std::uint16_t first = 0; first + 1U < starts_.size(); ++first) {
    for (std::uint16_t second = 0; starts_[first] + second < starts_[first + 1U]; ++second) {
      if (const Line& found = line(first, second); found.after_third > 0)
        use(found.half, TwoRows{.first = first, .second = second});
    }
  }
}

void ThreeRowLengths::index_by_length() {
  std::vector<std::size_t> counts;
  for_each_loss([&](std::size_t half, TwoRows /*rows*/) {
    counts.resize(std::max(counts.size(), half + 1));
    ++counts[half];
  });
  for (const std::size_t count : counts) by_half_.emplace_back().reserve(count);
  for_each_loss([&](std::size_t half, TwoRows rows) { by_half_[half].push_back(rows); });
}

std::optional<int> ThreeRowLengths::loss(std::span<const int> rows) const {
  const Line& found = line(rows[0], row_or_zero(rows, 1));
  if (found.after_third != row_or_zero(rows, 2) + 1) return std::nullopt;
  return 2 * found.half;
}

void ThreeRowLengths::for_each_win(const Rows& rows, const Visit& visit) const {
  std::optional<int> left;
  for_each_winning_bite(
      rows, [&](const Rows& bitten) { return (left = loss(bitten)).has_value(); },
      [&](Level row, int kept) { visit(row, kept, left.value_or(0)); });
}

// The slowest bite, and the best reply to it, leave a P-position that is two shorter. So they are the two
// corners of what that position lacks.
std::set<std::pair<Level, int>> ThreeRowLengths::slow_bites(const Rows& rows) const {
  const auto half = static_cast<std::size_t>(loss(rows).value_or(0) / 2);
  if (half == 0) return {};
  std::set<std::pair<Level, int>> bites;
  for (const auto [first, second] : by_half_[half - 1]) {
    const std::array<int, 3> left{first, second, line(first, second).after_third - 1};
    std::array<Level, 3> corners{};
    std::size_t count = 0;
    bool is_below = true;
    for (Level row = 0; row < left.size(); ++row) {
      is_below = is_below && left[row] <= row_or_zero(rows, row);
      if (left[row] < row_or_zero(rows, row) && (row == 0 || left[row] < left[row - 1]))
        corners[count++] = row;
    }
    if (!is_below || count != 2) continue;
    for (const Level row : std::span(corners).first(count)) bites.emplace(row, left[row]);
  }
  return bites;
}

}  // namespace chomp
