// Checks a claim about all P-positions with two free arms, by the rules of the game. It shares no code with
// the finder of such claims. docs/reference/certificates.md has the argument, whose names this follows.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace chomp::reference {

/// For one fixed part.
struct Claim {
  std::vector<int> shape;
  /// The a of each b from the least up to `start`, or 0 for none.
  std::vector<int> before;
  int period = 0;
  std::optional<int> start;
  std::vector<int> offsets;
  /// In a solid: whether the position is P when both free stacks are infinite.
  bool is_lost_when_infinite = false;
};

struct Certificate {
  bool is_core = false;
  /// In a solid: where each stack stands, with the two free ones first. A shape then has the heights of the
  /// others.
  std::vector<std::vector<int>> stacks;
  std::vector<int> shape;
  /// Each after all that a bite makes of it, and that of `shape` last.
  std::vector<Claim> parts;
};

/// Nothing if the certificate is a proof. `tick` is called often, with the number of parts that are done.
std::optional<std::string> find_fault(const Certificate& certificate,
                                      const std::function<void(std::size_t)>& tick);

}  // namespace chomp::reference
