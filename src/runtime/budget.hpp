#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "chomp/context.hpp"

namespace chomp {

/// No analysis, search or request runs longer than this unless a time limit says so.
inline constexpr double kDefaultSeconds = 60;

/// A context with its defaults filled in and its clock running. Workers may call only check().
class Budget {
 public:
  /// `reclaimable_bytes` is what the caller holds and would give up, and so adds to the machine's free
  /// memory.
  explicit Budget(Context context, std::uint64_t reclaimable_bytes = 0);

  [[nodiscard]] unsigned threads() const;
  [[nodiscard]] std::uint64_t memory_bytes() const;
  [[nodiscard]] std::optional<double> time_limit() const { return context_.time_limit_seconds; }
  [[nodiscard]] double elapsed_seconds() const;
  [[nodiscard]] const Context& context() const { return context_; }

  /// The same clock with other memory, for work that is kept when it stops: the time limit ends such work,
  /// but never refuses it.
  [[nodiscard]] Budget for_resumable_part(std::uint64_t memory_bytes) const;

  /// Why work of this cost may not start, or nothing if it may. `work` names it: "the lengths of 20x20".
  [[nodiscard]] std::optional<std::string> refusal(const std::string& work, const Estimate& estimate) const;
  /// Throws Interrupted after a stop, and LimitError once the time is up.
  void check() const;
  void report(const Progress& progress) const;

 private:
  Context context_;
  std::uint64_t reclaimable_bytes_;
  bool is_resumable_ = false;
  // Read from the machine on first use: most answers from a cache need neither.
  mutable unsigned threads_;
  mutable std::uint64_t memory_bytes_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Whether one method is the better choice: it is allowed and the other is not, or it is quicker. Of two that
/// are refused, the better comes nearer to fitting.
bool is_preferred(const Estimate& one, const Estimate& other);

}  // namespace chomp
