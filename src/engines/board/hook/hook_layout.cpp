#include "engines/board/hook/hook_layout.hpp"

namespace chomp {

HookLayout::HookLayout(Hook hook) : hook_(std::move(hook)) {
  const Box core = hook_.core();
  for (const int length : std::span(hook_.rows).subspan(1))
    caps_.push_back(length - static_cast<int>(core.cols));
  for (const int height : hook_.columns) caps_.push_back(height - static_cast<int>(core.rows));
  caps_.resize(std::max<std::size_t>(caps_.size(), 2));
  before_.assign(digits(), {0});
  for (Level digit = digits(); digit-- > 0;) {
    for (int value = 0; value <= cap(digit); ++value) {
      const std::uint64_t lines = digit + 1 < digits() ? before(digit + 1, next_cap(digit, value) + 1) : 1;
      before_[digit].push_back(checked_sum(before_[digit].back(), lines));
    }
  }
}

std::uint64_t HookLayout::line(std::span<const int> rows, std::span<const int> columns) const {
  const Box core = hook_.core();
  std::uint64_t number = 0;
  Level digit = 0;
  for (const int length : rows.first(hook_.rows.size()).subspan(1))
    number += before(digit++, length - static_cast<int>(core.cols));
  for (const int height : columns.first(hook_.columns.size()))
    number += before(digit++, height - static_cast<int>(core.rows));
  return number;
}

}  // namespace chomp
