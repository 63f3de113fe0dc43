#include "rules/hook.hpp"

#include <algorithm>

#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// Cuts each line of an arm to each length down to the core's edge, and calls visit(line, length).
template <typename Visit>
bool for_each_cut(Rows& arm, int core, const Visit& visit) {
  const Rows whole = arm;
  for (Level line = 0; line < arm.size(); ++line) {
    for (int length = whole[line]; length-- > std::max(core, line == 0 ? 1 : 0);) {
      cut(arm, line, length);
      if (!visit(static_cast<std::int64_t>(line), length)) return false;
    }
    arm = whole;
  }
  return true;
}

}  // namespace

Hook Hook::after(Box board, Bite bite) {
  return {.rows = Rows(static_cast<std::size_t>(bite.row - 1), static_cast<int>(board.cols)),
          .columns = Rows(static_cast<std::size_t>(bite.column - 1), static_cast<int>(board.rows))};
}

Hook Hook::of(const Position& position, Box core) {
  while (core.rows > 0 && row_length(position, core.rows) < core.cols) {
    --core.rows;
    --core.cols;
  }
  Hook hook;
  for (std::int64_t row = 1; row <= core.rows; ++row)
    hook.rows.push_back(static_cast<int>(row_length(position, row)));
  for (std::int64_t column = 1; column <= core.cols; ++column)
    hook.columns.push_back(static_cast<int>(column_height(position, column)));
  return hook;
}

Hook Hook::inner(std::size_t row_count, std::size_t column_count) const {
  Hook part = *this;
  part.rows.resize(row_count);
  part.columns.resize(column_count);
  return part;
}

Rows Hook::all_rows() const {
  Rows all = rows;
  for (std::size_t width = columns.size(); width > 0; --width)
    all.resize(static_cast<std::size_t>(columns[width - 1]), static_cast<int>(width));
  std::erase(all, 0);
  return all;
}

bool Hook::for_each_bite(const std::function<bool(Bite, const Hook&)>& visit) const {
  Hook left = *this;
  const auto in_row = [&](std::int64_t row, int length) {
    return visit({.row = row + 1, .column = length + 1}, left);
  };
  const auto in_column = [&](std::int64_t column, int height) {
    return visit({.row = height + 1, .column = column + 1}, left);
  };
  if (!for_each_cut(left.rows, static_cast<int>(columns.size()), in_row) ||
      !for_each_cut(left.columns, static_cast<int>(rows.size()), in_column))
    return false;
  for (; !left.rows.empty() && !columns.empty(); left.columns = columns) {
    left.rows.pop_back();
    while (left.columns.size() > (left.rows.empty() ? 1 : 0)) {
      left.columns.pop_back();
      if (!visit({.row = std::ssize(left.rows) + 1, .column = std::ssize(left.columns) + 1}, left))
        return false;
    }
  }
  return true;
}

}  // namespace chomp
