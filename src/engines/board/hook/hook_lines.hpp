#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "engines/board/hook/hook_layout.hpp"
#include "runtime/pages.hpp"

namespace chomp {

/// The first row of a line's P-position, or 0 if it has none below the hook.
using FirstRow = std::uint16_t;
inline constexpr std::int64_t kLongestHookArm = std::numeric_limits<FirstRow>::max();

/// What a solve keeps of the lines below one hook.
struct HookLines {
  HookLayout layout;
  /// The numbers of the lines that are kept, in order. Without it, all are.
  std::optional<std::vector<std::uint64_t>> chosen;
  Pages first_rows{bytes()};

  [[nodiscard]] std::size_t bytes() const {
    return sizeof(FirstRow) * std::max<std::size_t>(chosen ? chosen->size() : layout.size(), 1);
  }
  [[nodiscard]] FirstRow* data() const { return first_rows.as<FirstRow>(); }
};

/// By the size of the core. A hook of columns alone is held as its transpose.
using LinesByCore = std::map<Box, HookLines>;

}  // namespace chomp
