// The game on any finite partial order, by its rules and a memo: a move takes an element and all above it,
// and whoever cannot move loses. It shares no code with the fast solvers, which are tested against it.
#pragma once

#include <bitset>
#include <cstddef>
#include <functional>
#include <unordered_map>
#include <vector>

namespace chomp::reference {

class PosetSolver {
 public:
  /// Which elements are left.
  using State = std::vector<bool>;

  /// `takes(i, j)`: whether j is i, or above it. Throws std::out_of_range past 256 elements.
  PosetSolver(std::size_t elements, const std::function<bool(std::size_t, std::size_t)>& takes);

  [[nodiscard]] State after(State state, std::size_t element) const;
  /// Parts that no relation joins are solved apart.
  int grundy(const State& state) { return grundy_of(set_of(state)); }
  /// The winner hurries and the loser stalls. Lengths do not add up over parts, so this reaches less far.
  int length(const State& state) { return length_of(set_of(state)); }

 private:
  using Set = std::bitset<256>;

  static Set set_of(const State& state);
  /// All that relations join to the first element.
  [[nodiscard]] Set first_part(const Set& set) const;
  int grundy_of(const Set& set);
  int length_of(const Set& set);

  std::vector<Set> kept_;  // By the element that is taken.
  std::vector<Set> related_;
  std::unordered_map<Set, int> grundies_;
  std::unordered_map<Set, int> lengths_;
};

}  // namespace chomp::reference
