// Checks that a set of linear families is closed, by the rules of the game. The library isl does the
// arithmetic, exactly. It shares no code with the finder of such sets. docs/reference/certificates.md has the
// argument.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace chomp::reference {

struct ClosureClaim {
  static constexpr int kInfinite = -1;
  struct Family {
    std::vector<int> base;
    std::vector<std::vector<int>> steps;
    /// The stacks on whose top cells a strategy may be stolen, after a bite from a member.
    std::vector<std::size_t> steals;
  };

  /// Where each stack stands, with the poison's first.
  std::vector<std::vector<std::int64_t>> stacks;
  /// This is claimed to be a member.
  std::vector<int> heights;
  /// If so, it is not that, but what is left when this stack is cut to this height.
  std::optional<std::pair<std::size_t, int>> opening;
  std::vector<Family> families;
};

/// Nothing if the claim is a proof. `tick` is called often, and may throw.
std::optional<std::string> find_gap(const ClosureClaim& claim, const std::function<void()>& tick);

}  // namespace chomp::reference
