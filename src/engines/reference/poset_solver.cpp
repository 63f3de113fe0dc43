#include "engines/reference/poset_solver.hpp"

#include <algorithm>
#include <optional>

namespace chomp::reference {

PosetSolver::PosetSolver(std::size_t elements, const std::function<bool(std::size_t, std::size_t)>& takes)
    : kept_(elements), related_(elements) {
  for (std::size_t low = 0; low < elements; ++low) {
    for (std::size_t high = 0; high < elements; ++high) {
      kept_[low].set(high, !takes(low, high));
      if (!kept_[low][high]) related_[low][high] = related_[high][low] = true;
    }
  }
}

PosetSolver::State PosetSolver::after(State state, std::size_t element) const {
  for (std::size_t other = 0; other < state.size(); ++other)
    state[other] = state[other] && kept_[element][other];
  return state;
}

PosetSolver::Set PosetSolver::set_of(const State& state) {
  Set set;
  for (std::size_t element = 0; element < state.size(); ++element) set[element] = state[element];
  return set;
}

PosetSolver::Set PosetSolver::first_part(const Set& set) const {
  Set part;
  for (Set before = ~part; part != before && part != set;) {
    before = part;
    for (std::size_t element = 0; element < kept_.size(); ++element) {
      if (part[element] || (set[element] && part.none())) part |= related_[element] & set;
    }
  }
  return part;
}

int PosetSolver::grundy_of(const Set& set) {
  if (const auto known = grundies_.find(set); known != grundies_.end()) return known->second;
  if (const Set part = first_part(set); part != set) return grundy_of(part) ^ grundy_of(set & ~part);
  Set reached;
  for (std::size_t element = 0; element < kept_.size(); ++element) {
    if (set[element]) reached.set(static_cast<std::size_t>(grundy_of(set & kept_[element])));
  }
  std::size_t least = 0;
  while (least < reached.size() && reached[least]) ++least;
  return grundies_[set] = static_cast<int>(least);
}

int PosetSolver::length_of(const Set& set) {
  if (const auto known = lengths_.find(set); known != lengths_.end()) return known->second;
  std::optional<int> fastest_win;
  int slowest_loss = 0;
  for (std::size_t element = 0; element < kept_.size(); ++element) {
    if (!set[element]) continue;
    const int total = length_of(set & kept_[element]) + 1;
    if (total % 2 == 1) fastest_win = std::min(total, fastest_win.value_or(total));
    slowest_loss = std::max(slowest_loss, total);
  }
  return lengths_[set] = fastest_win.value_or(slowest_loss);
}

}  // namespace chomp::reference
