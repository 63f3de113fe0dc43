#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <thread>

#include "chomp/error.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// Threads that work on one task, while the calling thread watches the budget and reports progress.
class Team {
 public:
  /// Runs `work` on each of `threads` threads. The first exception stops them all and is rethrown.
  /// `total` is the sum that calls of add_progress() will reach.
  static void run(const Budget& budget, unsigned threads, const std::string& task, std::uint64_t total,
                  const std::function<void(Team&)>& work);

  /// Workers call this every few milliseconds. It throws once the team is stopping.
  void check() const {
    if (stopping_.load(std::memory_order_relaxed)) throw Interrupted();
    if (watch_) watch_();
  }
  /// Waits for what another worker is about to do.
  template <typename IsDone>
  void await(const IsDone& is_done) const {
    for (check(); !is_done(); check()) std::this_thread::sleep_for(std::chrono::microseconds(20));
  }
  void add_progress(std::uint64_t amount) { done_.fetch_add(amount, std::memory_order_relaxed); }

 private:
  [[nodiscard]] double share_done(std::uint64_t total) const {
    return static_cast<double>(std::min(done_.load(), total)) /
           static_cast<double>(std::max<std::uint64_t>(total, 1));
  }

  // Apart, so that writing the one does not slow the threads that read the other.
  alignas(64) std::atomic<bool> stopping_ = false;
  /// A worker that is alone runs on the calling thread, and does the watching itself.
  std::function<void()> watch_;
  alignas(64) std::atomic<std::uint64_t> done_ = 0;
};

}  // namespace chomp
