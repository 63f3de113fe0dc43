// Numbers the lines below a hook. A *line* is the positions that differ in their first row alone, and at most
// one of them is P.
//
// A line's *digits* are how far the other rows, and then the columns, reach past the core. Lines are in the
// lexicographic order of their digits, as in rules/ranking.hpp, but the first column is not bound by the last
// row.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "rules/hook.hpp"

namespace chomp {

class HookLayout {
 public:
  /// The hook has a row.
  explicit HookLayout(Hook hook);

  [[nodiscard]] const Hook& hook() const { return hook_; }
  /// At least two: a hook that has fewer gets digits that are always 0.
  [[nodiscard]] Level digits() const { return caps_.size(); }
  /// The digit of the first column.
  [[nodiscard]] Level first_column() const { return hook_.rows.size() - 1; }
  /// Whether a digit is bound by the one before it.
  [[nodiscard]] bool follows(Level digit) const { return digit != first_column() && digit < digits(); }
  [[nodiscard]] int cap(Level digit) const { return digit < digits() ? caps_[digit] : 0; }
  /// The most that the next digit can be, when this one has that value.
  [[nodiscard]] int next_cap(Level digit, int value) const {
    return follows(digit + 1) ? std::min(value, cap(digit + 1)) : cap(digit + 1);
  }

  /// Among the lines that agree in all earlier digits: those in which this one is less than `value`, and
  /// those in which it is equal.
  [[nodiscard]] std::uint64_t before(Level digit, int value) const {
    return before_[digit][static_cast<std::size_t>(value)];
  }
  [[nodiscard]] std::uint64_t under(Level digit, int value) const {
    return before(digit, value + 1) - before(digit, value);
  }
  [[nodiscard]] std::uint64_t size() const { return before_.front().back(); }

  /// Of a position below the hook that has the same core. The spans may be longer than that.
  [[nodiscard]] std::uint64_t line(std::span<const int> rows, std::span<const int> columns) const;

 private:
  Hook hook_;
  std::vector<int> caps_;
  std::vector<std::vector<std::uint64_t>> before_;
};

}  // namespace chomp
