#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <ranges>

#include "runtime/budget.hpp"

namespace chomp {

/// Something that an engine keeps for later questions.
class KeptSolve {
 public:
  virtual ~KeptSolve() = default;
  [[nodiscard]] virtual std::uint64_t bytes() const = 0;
  /// Gives up its memory. It may remember what it was, to be solved again.
  virtual void release() = 0;
  /// Whether several threads may read it at once.
  [[nodiscard]] virtual bool is_shareable() const { return true; }
};

/// All that one solver keeps, so that one memory limit covers it. The least recently used goes first.
class SolveCache {
 public:
  /// The most recently used one of this type that `suits`, or null. It is valid until the next is added.
  template <typename Kept, typename Suits>
  Kept* find(const Suits& suits) {
    for (auto entry = kept_.begin(); entry != kept_.end(); ++entry) {
      if (auto* kept = dynamic_cast<Kept*>(entry->get()); kept != nullptr && suits(*kept)) {
        kept_.splice(kept_.begin(), kept_, entry);
        return kept;
      }
    }
    return nullptr;
  }

  template <typename Kept, typename... Arguments>
  Kept& add(Arguments&&... arguments) {
    constexpr std::size_t kMostKept = 64;
    if (kept_.size() >= kMostKept) kept_.pop_back();
    const auto kept = std::make_shared<Kept>(std::forward<Arguments>(arguments)...);
    kept_.push_front(kept);
    return *kept;
  }

  template <typename Kept, typename Goes>
  void remove_if(const Goes& goes) {
    kept_.remove_if([&](const auto& entry) {
      auto* kept = dynamic_cast<Kept*>(entry.get());
      return kept != nullptr && goes(*kept);
    });
  }

  [[nodiscard]] std::uint64_t bytes() const {
    std::uint64_t sum = 0;
    for (const auto& kept : kept_) sum += kept->bytes();
    return sum;
  }
  /// Releases what it must, for a solve with this estimate to fit beside the rest.
  void make_room(const Estimate& solve, const Budget& budget) {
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
  /// Takes the other's shareable solves in place of its own.
  void share(const SolveCache& other) {
    kept_.remove_if([](const auto& kept) { return kept->is_shareable(); });
    for (const auto& kept : other.kept_) {
      if (kept->is_shareable()) kept_.push_back(kept);
    }
  }

 private:
  std::list<std::shared_ptr<KeptSolve>> kept_;
};

}  // namespace chomp
