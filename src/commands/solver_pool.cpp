#include "commands/solver_pool.hpp"

#include <chrono>
#include <memory>

namespace chomp {

std::list<Solver> SolverPool::take(const Budget& budget) {
  Waiter waiter;
  std::unique_lock lock(mutex_);
  if (!free_.empty()) {
    waiter.solver.splice(waiter.solver.end(), free_, free_.begin());
    return std::move(waiter.solver);
  }
  waiting_.push_back(&waiter);
  while (!waiter.is_served.wait_for(lock, std::chrono::milliseconds(100),
                                    [&] { return !waiter.solver.empty(); })) {
    lock.unlock();
    try {
      budget.check();
      budget.report({.task = "waiting for other solves", .elapsed_seconds = budget.elapsed_seconds()});
    } catch (...) {
      lock.lock();
      std::erase(waiting_, &waiter);
      if (!waiter.solver.empty()) pass_on(waiter.solver);
      throw;
    }
    lock.lock();
  }
  return std::move(waiter.solver);
}

void SolverPool::pass_on(std::list<Solver>& solver) {
  if (waiting_.empty()) {
    free_.splice(free_.begin(), solver);
    return;
  }
  Waiter& next = *waiting_.front();
  waiting_.pop_front();
  next.solver = std::move(solver);
  next.is_served.notify_one();
}

Ending SolverPool::run(const Arguments& arguments, const FrontEnd& front_end, const Budget& budget) {
  std::list<Solver> solver = take(budget);
  const auto give_back = [this](std::list<Solver>* taken) {
    const std::scoped_lock lock(mutex_);
    pass_on(*taken);
  };
  const std::unique_ptr<std::list<Solver>, decltype(give_back)> lease(&solver, give_back);
  // A dry run tells the whole cost, whatever this solver happens to have kept.
  Solver fresh;
  return Request::run(arguments, front_end, arguments.has("dry-run") ? fresh : solver.front(), budget);
}

}  // namespace chomp
