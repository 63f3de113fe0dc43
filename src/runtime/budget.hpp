#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "chomp/context.hpp"
#include "runtime/message.hpp"

namespace chomp {

/// No analysis, search or request runs longer than this unless a time limit says so.
inline constexpr double kDefaultSeconds = 60;

/// One request's clock and memory account. It is made from the caller's Context at the boundary, and passed
/// down from there. A copy shares the clock. Workers may call only check().
class Budget {
 public:
  /// `reclaimable_bytes` is what the caller holds and would give up, and so adds to the machine's free
  /// memory.
  explicit Budget(Context context, std::uint64_t reclaimable_bytes = 0);

  [[nodiscard]] unsigned threads() const;
  /// The limit, less what the request holds.
  [[nodiscard]] std::uint64_t memory_bytes() const;
  /// Whether the limit is the caller's, and not just what the machine has free.
  [[nodiscard]] bool has_memory_limit() const { return context_.memory_bytes > 0; }
  [[nodiscard]] std::optional<double> time_limit() const { return context_.time_limit_seconds; }
  /// `usual` if there is no time limit.
  [[nodiscard]] double seconds_left(double usual) const;
  [[nodiscard]] double elapsed_seconds() const;
  [[nodiscard]] const std::stop_token& stop() const { return context_.stop; }
  [[nodiscard]] const std::shared_ptr<const Table>& table() const { return context_.table; }

  void set_table(std::shared_ptr<const Table> table) { context_.table = std::move(table); }
  void set_reclaimable(std::uint64_t bytes) { reclaimable_bytes_ = bytes; }
  /// For the next record of a file, or the next move of a game: each has the whole time limit.
  void restart_clock() { start_ = std::chrono::steady_clock::now(); }

  /// For another thread, which reports no progress.
  [[nodiscard]] Budget for_worker() const;
  /// With no more than so many seconds from now.
  [[nodiscard]] Budget for_at_most(double seconds) const;
  [[nodiscard]] Budget without_time_limit() const;
  /// With the default time limit, if it has none: for work whose length cannot be foreseen.
  [[nodiscard]] Budget for_search() const;
  /// For work that is kept when it stops: the time limit ends such work, but never refuses it.
  [[nodiscard]] Budget for_resumable_part(std::optional<std::uint64_t> memory_bytes = std::nullopt) const;

  /// Why work of this cost may not start, or nothing if it may. `work` names it: "the lengths of 20x20".
  /// The refusal names the parameter that is too low: "time-limit" or "memory".
  [[nodiscard]] std::optional<Message> refusal(const std::string& work, const Estimate& estimate) const;
  /// Throws that refusal, as a LimitError. A small cost is let through without a look at the machine.
  void require(const std::string& work, const Estimate& cost) const;
  /// Requires the bytes, and then counts them as in use until the request ends.
  void hold(const std::string& what, double bytes) const;

  /// Throws Interrupted after a stop, and LimitError once the time is up by more than `grace_seconds`.
  void check(double grace_seconds = 0) const;
  void report(const Progress& progress) const;

 private:
  [[nodiscard]] std::uint64_t memory_limit() const;

  Context context_;
  std::uint64_t reclaimable_bytes_;
  bool is_resumable_ = false;
  mutable double held_bytes_ = 0;
  // Read from the machine on first use: most answers from a cache need neither.
  mutable unsigned threads_;
  mutable std::uint64_t memory_limit_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace chomp
