// The game on any finite partial order, by its rules and a memo: a move takes an element and all above it,
// and whoever cannot move loses. It shares no code with the fast solvers, which are tested against it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

namespace chomp::reference {

inline constexpr std::size_t kMaxPosetElements = 2048;

class PosetSolver {
 public:
  /// Which elements are left.
  using State = std::vector<bool>;
  /// Is called often, with the bytes that the memo takes. It may throw.
  using Watch = std::function<void(double bytes)>;

  /// `takes(i, j)`: whether j is i, or above it.
  static std::unique_ptr<PosetSolver> make(std::size_t elements,
                                           const std::function<bool(std::size_t, std::size_t)>& takes,
                                           Watch watch = nullptr);
  virtual ~PosetSolver() = default;

  [[nodiscard]] virtual State after(const State& state, std::size_t element) const = 0;
  /// Parts that no relation joins are solved apart.
  virtual int grundy(const State& state) = 0;
  /// The winner hurries and the loser stalls. Lengths do not add up over parts, so this reaches less far.
  virtual int length(const State& state) = 0;
};

}  // namespace chomp::reference
