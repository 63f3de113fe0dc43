#include "rules/family.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// The cell of the board at which the fixed part starts.
Bite corner_of(Arms arms) {
  return arms == Arms::kTwoRows ? Bite{.row = 3, .column = 1} : Bite{.row = 2, .column = 2};
}

int width_of(const Rows& fixed) { return fixed.empty() ? 0 : fixed.front(); }

}  // namespace

int least_b(Arms arms, const Rows& fixed) {
  return arms == Arms::kTwoRows ? width_of(fixed) : static_cast<int>(fixed.size()) + 1;
}

int least_a(Arms arms, const Rows& fixed, int b) {
  return arms == Arms::kTwoRows ? std::max(b, 1) : width_of(fixed) + 1;
}

Position Member::position() const {
  std::vector<std::int64_t> rows{a};
  if (arms == Arms::kTwoRows) rows.push_back(b);
  for (const int length : fixed) rows.push_back(length + corner_of(arms).column - 1);
  if (arms == Arms::kRowAndColumn) {
    require_representable({.rows = b, .cols = a});
    rows.resize(static_cast<std::size_t>(b), 1);
  }
  return Position(std::move(rows));
}

Bite Member::cut_b(std::int64_t length) const {
  return arms == Arms::kTwoRows ? Bite{.row = 2, .column = length + 1} : Bite{.row = length + 1, .column = 1};
}

bool Member::allows(Bite bite) const {
  if (bite.row < 1 || bite.column < 1) return false;
  if (bite.row == 1) return bite.column > 1 && bite.column <= a;
  const Bite corner = corner_of(arms);
  if (bite.row < corner.row) return bite.column <= b;
  if (bite.column < corner.column) return bite.row <= b;
  const auto row = static_cast<std::size_t>(bite.row - corner.row);
  return row < fixed.size() && bite.column - corner.column < fixed[row];
}

Member Member::after(Bite bite) const {
  Member left = *this;
  const Bite corner = corner_of(arms);
  if (bite.row == 1) left.a = bite.column - 1;
  if (bite.row < corner.row && arms == Arms::kTwoRows) left.b = std::min(b, bite.column - 1);
  if (bite.column < corner.column) left.b = bite.row - 1;
  const std::int64_t length = std::max<std::int64_t>(bite.column - corner.column, 0);
  for (auto row = static_cast<std::size_t>(std::max<std::int64_t>(bite.row - corner.row, 0));
       row < fixed.size(); ++row)
    left.fixed[row] = static_cast<int>(std::min<std::int64_t>(fixed[row], length));
  std::erase(left.fixed, 0);
  return left;
}

std::vector<Bite> Member::fixed_cells() const {
  std::vector<Bite> cells;
  Bite start = corner_of(arms);
  for (const int length : fixed) {
    for (int column = 0; column < length; ++column)
      cells.push_back({.row = start.row, .column = start.column + column});
    ++start.row;
  }
  return cells;
}

Bite MemberView::orient(Bite bite) const { return turned ? transposed(bite) : bite; }

std::optional<MemberView> view_as(const Position& position, Arms arms, bool turned, std::int64_t most_fixed) {
  const auto line = [&](std::int64_t index) {
    return turned ? column_height(position, index) : row_length(position, index);
  };
  MemberView view{.member = {.arms = arms, .a = line(1), .b = line(2)}, .turned = turned};
  if (arms == Arms::kRowAndColumn) view.member.b = turned ? position.cols() : position.rows();
  const Bite corner = corner_of(arms);
  for (std::int64_t row = corner.row; line(row) >= corner.column; ++row) {
    const std::int64_t length = line(row) - corner.column + 1;
    most_fixed -= length;
    if (most_fixed < 0) return std::nullopt;
    view.member.fixed.push_back(static_cast<int>(length));
  }
  return view;
}

std::optional<std::int64_t> Pattern::b_at(std::int64_t a) const {
  if (const auto found = std::ranges::find(before, a); found != before.end())
    return first_b + (found - before.begin());
  for (const int offset : offsets) {
    if (repeats_at(a - offset) && a_at(a - offset) == a) return a - offset;
  }
  return std::nullopt;
}

bool Family::has(const Position& position) const {
  return std::ranges::any_of(std::array{false, true}, [&](bool turned) {
    const auto view = view_as(position, arms, turned, std::reduce(fixed.begin(), fixed.end()));
    return view && view->member.fixed == fixed && pattern.a_at(view->member.b) == view->member.a;
  });
}

std::vector<Position> Family::members_below(const Position& shape, std::int64_t longest) const {
  std::vector<Position> members;
  const auto add_if_below = [&](const Member& member, bool turned) {
    const std::int64_t rows = arms == Arms::kTwoRows ? std::min<std::int64_t>(member.b, 1) + 1 : member.b;
    const Box bounds{.rows = rows, .cols = member.a};
    if (const Box box = turned ? transposed(bounds) : bounds;
        box.rows > shape.rows() || box.cols > shape.cols())
      return;
    Position position = turned ? member.position().transposed() : member.position();
    if (contains(shape, position)) members.push_back(std::move(position));
  };
  for (std::int64_t b = pattern.first_b; b <= std::min(longest, std::max(shape.rows(), shape.cols())); ++b) {
    if (const Member lost = member(b); lost.a > 0) {
      add_if_below(lost, false);
      add_if_below(lost, true);
    }
  }
  return members;
}

}  // namespace chomp
