#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "chomp/context.hpp"

namespace chomp {

/// A context with its defaults filled in and its clock running.
class Budget {
 public:
  explicit Budget(Context context);

  [[nodiscard]] unsigned threads() const { return context_.threads; }
  [[nodiscard]] std::uint64_t memory_bytes() const { return context_.memory_bytes; }
  [[nodiscard]] bool has_time_limit() const { return context_.time_limit_seconds.has_value(); }
  [[nodiscard]] double elapsed_seconds() const;

  /// Why work of this cost may not start, or nothing if it may. `work` names it: "the lengths of 20x20".
  [[nodiscard]] std::optional<std::string> refusal(const std::string& work, const Estimate& estimate) const;
  /// Throws LimitError with the refusal, if there is one.
  void require(const std::string& work, const Estimate& estimate) const;
  /// Throws Interrupted after a stop, and LimitError once the time is up.
  void check() const;
  void report(const Progress& progress) const;

 private:
  Context context_;
  bool memory_was_given_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace chomp
