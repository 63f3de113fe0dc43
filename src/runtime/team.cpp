#include "runtime/team.hpp"

#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace chomp {
namespace {

using Clock = std::chrono::steady_clock;

#ifdef __EMSCRIPTEN__
constexpr bool kHasThreads = false;  // They would need headers that a static host does not send.
#else
constexpr bool kHasThreads = true;
#endif

}  // namespace

void Team::run(const Budget& budget, unsigned threads, const std::string& task, std::uint64_t total,
               const std::function<void(Team&)>& work) {
  constexpr std::chrono::milliseconds kReportInterval{100};
  budget.check();
  const double start = budget.elapsed_seconds();
  const auto report = [&](double fraction) {
    budget.report({.task = task, .fraction = fraction, .elapsed_seconds = budget.elapsed_seconds() - start});
  };

  Team team;
  if (threads == 1 || !kHasThreads) {
    team.watch_ = [&, due = Clock::now() + kReportInterval]() mutable {
      if (Clock::now() < due) return;
      due = Clock::now() + kReportInterval;
      budget.check();
      report(team.share_done(total));
    };
    work(team);
    report(1);
    return;
  }

  std::mutex mutex;
  std::condition_variable worker_ended;
  unsigned ended = 0;
  std::exception_ptr failure;
  const auto guarded = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
      team.stopping_ = true;
    }
  };
  const auto all_ended = [&] {
    std::unique_lock lock(mutex);
    return worker_ended.wait_for(lock, kReportInterval, [&] { return ended == threads; });
  };

  std::vector<std::jthread> workers;
  guarded([&] {
    while (workers.size() < threads) {
      workers.emplace_back([&] {
        guarded([&] { work(team); });
        const std::scoped_lock lock(mutex);
        ++ended;
        worker_ended.notify_one();
      });
    }
    while (!all_ended()) {
      budget.check();
      report(team.share_done(total));
    }
  });
  workers.clear();
  if (failure) std::rethrow_exception(failure);
  report(1);
}

}  // namespace chomp
