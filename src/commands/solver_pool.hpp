#pragma once

#include <condition_variable>
#include <deque>
#include <list>
#include <mutex>

#include "commands/request.hpp"

namespace chomp {

/// A few solvers that any number of threads share. Requests get them in the order in which they came, and
/// their wait counts against their time limit.
class SolverPool {
 public:
  explicit SolverPool(std::size_t count) : free_(count) {}

  /// As Request::run().
  Ending run(const Arguments& arguments, const FrontEnd& front_end, const Budget& budget);

 private:
  /// It is handed a solver directly, so that no later request can slip in first.
  struct Waiter {
    std::list<Solver> solver;
    std::condition_variable is_served;
  };

  std::list<Solver> take(const Budget& budget);
  /// The mutex must be held.
  void pass_on(std::list<Solver>& solver);

  std::mutex mutex_;
  std::list<Solver> free_;  // The most recently used comes first.
  std::deque<Waiter*> waiting_;
};

}  // namespace chomp
