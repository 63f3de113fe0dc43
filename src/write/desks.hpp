#pragma once

#include <condition_variable>
#include <list>
#include <mutex>

#include "write/desk.hpp"

namespace chomp {

/// A few desks that any number of threads share. A question gets a free one, by choice one that has the
/// solves of its kind; or it waits, within its context's time limit.
class Desks {
 public:
  explicit Desks(std::size_t count) : free_(count) {}

  std::string answer(const Question& question, const Context& context);

 private:
  std::list<Desk> take(const std::string& kind, const Budget& budget);
  void give_back(std::list<Desk>& desk);

  std::mutex mutex_;
  std::condition_variable is_free_;
  std::list<Desk> free_;  // The most recently used comes first.
};

}  // namespace chomp
