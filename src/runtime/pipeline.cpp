#include "runtime/pipeline.hpp"

#include <chrono>
#include <limits>
#include <thread>

namespace chomp {
namespace {

constexpr int kEnd = std::numeric_limits<int>::max();

/// Ends a stage that waits for one which has thrown. That one's exception is the one to report.
class Abandoned : public std::exception {};

std::uint64_t mark(int stage, int step) {
  return (static_cast<std::uint64_t>(stage + 1) << 32) | static_cast<std::uint64_t>(step);
}

}  // namespace

Pipeline::Pipeline(int first, int end, unsigned threads)
    : first_(first), end_(end), next_(first), marks_(std::size_t{threads} + 1) {}

std::atomic<std::uint64_t>& Pipeline::mark_of(int stage) {
  return marks_[static_cast<std::size_t>(stage) % marks_.size()].reached;
}

void Pipeline::work(Team& team, const std::function<void(const Stage&)>& solve) {
  while (!broken_) {
    team.check();
    const Stage stage(*this, next_++);
    if (stage.number() >= end_) return;
    try {
      solve(stage);
      stage.await_end();
      stage.reach(kEnd);
    } catch (const Abandoned&) {
      return;
    } catch (...) {
      broken_ = true;
      throw;
    }
  }
}

void Pipeline::Stage::await(int step) const {
  constexpr int kTriesBeforeSleep = 2000;
  if (number_ == pipeline_->first_) return;
  const std::atomic<std::uint64_t>& before = pipeline_->mark_of(number_ - 1);
  for (int tries = 0; before.load(std::memory_order_acquire) < mark(number_ - 1, step);) {
    if (pipeline_->broken_) throw Abandoned();
    if (tries < kTriesBeforeSleep) {
      ++tries;
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
  }
}

void Pipeline::Stage::await_end() const { await(kEnd); }

void Pipeline::Stage::reach(int step) const {
  pipeline_->mark_of(number_).store(mark(number_, step), std::memory_order_release);
}

}  // namespace chomp
