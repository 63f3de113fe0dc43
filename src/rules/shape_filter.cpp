#include "rules/shape_filter.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// The height of a column, counted from 1.
int height_of(std::span<const int> rows, int column) {
  return static_cast<int>(std::ranges::upper_bound(rows, column, std::greater{}) - rows.begin());
}

/// Against its transpose, in lexicographic order.
std::strong_ordering compare_with_transpose(std::span<const int> rows) {
  std::size_t height = rows.size();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    while (height > 0 && std::cmp_less_equal(rows[height - 1], row)) --height;
    if (std::cmp_not_equal(rows[row], height)) return rows[row] <=> static_cast<int>(height);
  }
  return std::strong_ordering::equal;
}

}  // namespace

ShapeFilter::ShapeFilter(const PositionSet& set, ShapeRules rules, bool up_to_transpose)
    : rules_(std::move(rules)), up_to_transpose_(up_to_transpose) {
  if (up_to_transpose) shape_ = rules_.asked.value_or(set).shape();
  if (rules_.symmetric && set.is_solid())
    bases_ = set.whole().line_starts(set.sides.size() - 1, std::numeric_limits<std::size_t>::max());
}

bool ShapeFilter::may_start(std::span<const int> rows, std::size_t most_rows) const {
  if (rules_.pattern && !rules_.pattern->may_start(rows)) return false;
  if (!rules_.symmetric) return true;
  // The last row is as long as its column is high, and the rows above tell that unless they all reach it.
  const auto above = static_cast<int>(rows.size()) - 1;
  const int height = height_of(rows.first(rows.size() - 1), above + 1);
  return std::cmp_less_equal(rows.front(), most_rows) &&
         (height < above ? rows.back() == height : rows.back() >= above);
}

bool ShapeFilter::has_few_enough_cells(std::span<const int> rows) const {
  return !rules_.asked || !rules_.asked->sides.empty() ||
         std::reduce(rows.begin(), rows.end()) <= rules_.asked->cells;
}

bool ShapeFilter::is_symmetric(std::span<const int> rows) const {
  if (bases_.empty()) return std::is_eq(compare_with_transpose(rows));
  for (std::size_t stack = 0; stack < rows.size(); ++stack) {
    for (std::size_t axis = bases_[stack].size() - 1; rows[stack] > 0 && axis > 0; --axis) {
      Cell top = bases_[stack];
      top.back() = rows[stack];
      std::swap(top[axis - 1], top[axis]);
      if (!has_cell(rows, std::move(top))) return false;
    }
  }
  return true;
}

bool ShapeFilter::has_cell(std::span<const int> heights, Cell cell) const {
  const std::int64_t height = std::exchange(cell.back(), 1);
  const auto base = std::ranges::lower_bound(bases_, cell);
  return base != bases_.end() && *base == cell &&
         heights[static_cast<std::size_t>(base - bases_.begin())] >= height;
}

bool ShapeFilter::stands_for_both(std::span<const int> rows) const {
  if (std::is_gteq(compare_with_transpose(rows))) return true;
  if (!shape_) return false;
  // The smaller stands for both if the larger lies outside the set: one of its columns is too high.
  const std::size_t to_check = is_rectangle(*shape_) ? 1 : rows.size();
  for (std::size_t row = 0; row < to_check; ++row) {
    if (row_length(*shape_, rows[row]) <= static_cast<std::int64_t>(row)) return true;
  }
  return std::ssize(rows) > shape_->cols();
}

}  // namespace chomp
