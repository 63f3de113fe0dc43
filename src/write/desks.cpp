#include "write/desks.hpp"

#include <algorithm>

namespace chomp {

std::list<Desk> Desks::take(const std::string& kind, const Budget& budget) {
  std::unique_lock lock(mutex_);
  while (!is_free_.wait_for(lock, std::chrono::milliseconds(100), [&] { return !free_.empty(); })) {
    lock.unlock();
    budget.check();
    budget.report({.task = "waiting for other solves", .elapsed_seconds = budget.elapsed_seconds()});
    lock.lock();
  }
  auto desk = std::ranges::find(free_, kind, &Desk::kind);
  if (desk == free_.end()) desk = std::ranges::find(free_, "", &Desk::kind);
  std::list<Desk> taken;
  taken.splice(taken.end(), free_, desk == free_.end() ? std::prev(desk) : desk);
  return taken;
}

void Desks::give_back(std::list<Desk>& desk) {
  const std::scoped_lock lock(mutex_);
  free_.splice(free_.begin(), desk);
  is_free_.notify_one();
}

std::string Desks::answer(const Question& question, const Context& context) {
  std::list<Desk> desk = take(Desk::kind_of(question), Budget(context));
  try {
    std::string reply = desk.front().answer(question, context);
    give_back(desk);
    return reply;
  } catch (...) {
    give_back(desk);
    throw;
  }
}

}  // namespace chomp
