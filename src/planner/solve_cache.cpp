#include "planner/solve_cache.hpp"

#include <ranges>

namespace chomp {

std::uint64_t SolveCache::bytes() const {
  std::uint64_t sum = 0;
  for (const auto& kept : kept_) sum += kept->bytes();
  return sum;
}

void SolveCache::make_room(const Estimate& solve, const Budget& budget) {
  // Twice the estimate, since lengths may need wider scores and outcomes more room.
  const auto fits = [&] {
    return static_cast<double>(bytes()) + (2 * solve.memory_bytes) <=
           static_cast<double>(budget.memory_bytes());
  };
  for (const auto& kept : kept_ | std::views::reverse) {
    if (fits()) return;
    kept->release();
  }
}

void SolveCache::share(const SolveCache& other) {
  kept_.remove_if([](const auto& kept) { return kept->is_shareable(); });
  for (const auto& kept : other.kept_) {
    if (kept->is_shareable()) kept_.push_back(kept);
  }
}

}  // namespace chomp
