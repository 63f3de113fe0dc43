#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

#include "runtime/team.hpp"

namespace chomp {

/// Numbered stages that overlap: each takes one thread, and follows the stage before it step by step. They
/// start in order and end in order.
class Pipeline {
 public:
  class Stage {
   public:
    [[nodiscard]] int number() const { return number_; }
    /// Waits until the stage before has reached this step, or ended.
    void await(int step) const;
    void await_end() const;
    /// Lets the next stage see all that was written so far. Steps only rise.
    void reach(int step) const;

   private:
    friend Pipeline;
    Stage(Pipeline& pipeline, int number) : pipeline_(&pipeline), number_(number) {}

    Pipeline* pipeline_;
    int number_;
  };

  /// For the stages from `first` up to `end`, which is left out.
  Pipeline(int first, int end, unsigned threads);

  /// Each of the team's threads calls this. Once the team is stopping no stage starts, but those under way go
  /// on, unless one of them throws.
  void work(Team& team, const std::function<void(const Stage&)>& solve);
  /// Whether some stage was left half done.
  [[nodiscard]] bool is_broken() const { return broken_; }

 private:
  struct alignas(64) Mark {
    std::atomic<std::uint64_t> reached = 0;
  };
  std::atomic<std::uint64_t>& mark_of(int stage);

  int first_;
  int end_;
  std::atomic<int> next_;
  std::atomic<bool> broken_ = false;
  std::vector<Mark> marks_;  // A ring: no more stages are under way than there are threads.
};

}  // namespace chomp
